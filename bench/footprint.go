package main

import (
	"context"
	"fmt"
	"io"
	"time"

	"github.com/prometheus/procfs"

	"github.com/kubedrome/kubedrome/internal/drive"
)

const settleTime, idleTime = 10 * time.Second, 20 * time.Second

// footprint is what it costs to go from nothing to three nodes with a Ready Deployment, and to keep them.
type footprint struct {
	ReadyMS        float64 `json:"ready_ms"`
	StartCPUMS     float64 `json:"start_cpu_ms"`
	PrivateMiB     float64 `json:"private_mib"`
	IdleCPUPercent float64 `json:"idle_cpu_percent"`
}

func (f *footprint) measure(ctx context.Context, s subject) error {
	if _, err := s.Start(ctx, "playground"); err != nil {
		return err
	}
	terminal, err := s.Terminal(ctx)
	if err != nil {
		return err
	}
	defer terminal.Close()
	if _, err := terminal.Run(ctx, "kubectl create deployment web --image nginx --replicas 3 && kubectl rollout status deployment/web --timeout 60s"); err != nil {
		return err
	}
	f.ReadyMS = float64(time.Since(s.Began).Milliseconds())
	return f.idle(ctx, s.PID())
}

// idle takes the CPU so far, and then the cost of doing nothing.
func (f *footprint) idle(ctx context.Context, pid int) (err error) {
	var samples [3]usage
	for i, wait := range []time.Duration{0, settleTime, idleTime} {
		select {
		case <-time.After(wait):
		case <-ctx.Done():
		}
		if samples[i], err = usageOf(ctx, pid); err != nil {
			return err
		}
	}
	f.StartCPUMS = 1000 * samples[0].cpuSeconds
	f.IdleCPUPercent = 100 * (samples[2].cpuSeconds - samples[1].cpuSeconds) / idleTime.Seconds()
	f.PrivateMiB = float64(samples[2].privateBytes) / (1 << 20)
	return nil
}

type usage struct {
	cpuSeconds   float64
	privateBytes uint64
}

// usageOf sums a process and its descendants.
func usageOf(ctx context.Context, pid int) (total usage, err error) {
	family, err := drive.Family(ctx, pid)
	if err != nil {
		return total, err
	}
	for _, member := range family {
		process, err := procfs.NewProc(member.PID)
		if err != nil {
			return total, err
		}
		stat, err := process.Stat()
		if err != nil {
			return total, err
		}
		status, err := process.NewStatus()
		if err != nil {
			return total, err
		}
		total.cpuSeconds += stat.CPUTime()
		total.privateBytes += status.RssAnon
	}
	return total, nil
}

func printFootprints(table io.Writer, ours, theirs []footprint) {
	fmt.Fprintf(table, "Median of %d\tkubedrome\tpeer\tpeer / kubedrome\n", len(ours))
	for _, figure := range []struct {
		name string
		of   func(footprint) float64
	}{
		{"Time to a Ready Deployment, ms", func(f footprint) float64 { return f.ReadyMS }},
		{"CPU until then, ms", func(f footprint) float64 { return f.StartCPUMS }},
		{"Private memory, MiB", func(f footprint) float64 { return f.PrivateMiB }},
		{"Idle CPU, % of a core", func(f footprint) float64 { return f.IdleCPUPercent }},
	} {
		median := func(runs []footprint) float64 {
			var values []float64
			for _, run := range runs {
				values = append(values, figure.of(run))
			}
			return quantile(values, 0.5)
		}
		if len(theirs) == 0 {
			fmt.Fprintf(table, "%s\t%.4g\t-\t-\n", figure.name, median(ours))
		} else {
			fmt.Fprintf(table, "%s\t%.4g\t%.4g\t%.2f\n", figure.name, median(ours), median(theirs), median(theirs)/median(ours))
		}
	}
}
