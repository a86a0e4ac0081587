package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"time"

	"github.com/kubedrome/kubedrome/internal/drive"
)

const deploy = "kubectl create deployment web --image nginx --replicas 3 && kubectl rollout status deployment/web --timeout 60s"

// aMissionsWorth has the commands that cost a control plane most: those that need its schemas, and a custom resource.
const aMissionsWorth = `(set -e
for look in nodes 'pods -A -o wide' 'deployments -o yaml' events all; do kubectl get $look; done
kubectl describe nodes; kubectl describe pods; kubectl api-resources
kubectl explain pod.spec.tolerations; kubectl explain deployment.spec.strategy
kubectl create namespace shop; kubectl taint node worker-2 dedicated=batch:NoSchedule; kubectl label node worker-2 pool=batch
kubectl create deployment api -n shop --image nginx --replicas 2 --dry-run=client -o yaml >api.yaml; kubectl apply -f api.yaml
sed -i 's/replicas: 2/replicas: 4/' api.yaml; kubectl apply -f api.yaml; kubectl expose deployment api -n shop --port 80
kubectl set image deployment/api -n shop nginx=nginx:1.27; kubectl rollout status deployment/api -n shop
kubectl logs -n shop deployment/api; kubectl top nodes; kubectl auth can-i --list; kubectl delete -f api.yaml
) >/dev/null`

// footprint is what it costs to go from nothing to three nodes with a Ready Deployment, and to keep them.
type footprint struct {
	ReadyMS        float64 `json:"ready_ms"`
	StartCPUMS     float64 `json:"start_cpu_ms"`
	PrivateMiB     float64 `json:"private_mib"`
	IdleCPUPercent float64 `json:"idle_cpu_percent"`

	// The rest is ours alone.
	commandsCPUMS, serverMiB, wakeMS, asleepMB float64
}

func (b *bench) footprint(ctx context.Context) error {
	// In turns, so that a change in the machine's load falls on both.
	var ours, theirs []footprint
	for range b.runs {
		var our, their footprint
		if err := b.withServer(ctx, our.measure, "--pool", "0", "--sleep-after", "1s"); err != nil {
			return err
		}
		ours = append(ours, our)
		if b.peer != "" {
			if err := their.ask(ctx, b.peer); err != nil {
				return err
			}
			theirs = append(theirs, their)
		}
	}
	type figure func(footprint) float64
	median := func(runs []footprint, of figure) float64 {
		var values []float64
		for _, run := range runs {
			values = append(values, of(run))
		}
		return quantile(values, 0.5)
	}
	ready, cpu := func(f footprint) float64 { return f.ReadyMS }, func(f footprint) float64 { return f.StartCPUMS }
	memory, rest := func(f footprint) float64 { return f.PrivateMiB }, func(f footprint) float64 { return f.IdleCPUPercent }
	t := b.table(fmt.Sprint("Footprint, medians of ", b.runs), "kubedrome", "peer", "ratio")
	for _, row := range []struct {
		name         string
		ours, theirs figure
	}{
		{"Cold sandbox to a Ready Deployment, ms", ready, ready},
		{"CPU spent on that, ms", cpu, cpu},
		{"The shell's two kubectl besides, ms", func(f footprint) float64 { return f.commandsCPUMS }, nil},
		{"Private memory after a mission's worth, MiB", memory, memory},
		{"The server's besides, MiB", func(f footprint) float64 { return f.serverMiB }, nil},
		{"Idle CPU, % of a core", rest, rest},
		{"Waking, against the peer's start, ms", func(f footprint) float64 { return f.wakeMS }, ready},
		{"Disk when asleep, MB", func(f footprint) float64 { return f.asleepMB }, nil},
	} {
		if our := median(ours, row.ours); row.theirs == nil || len(theirs) == 0 {
			t.add(row.name, our)
		} else {
			t.add(row.name, our, median(theirs, row.theirs), our/median(theirs, row.theirs))
		}
	}
	return nil
}

// ask takes a footprint from a command's output.
func (f *footprint) ask(ctx context.Context, command string) error {
	cmd := exec.CommandContext(ctx, "sh", "-c", command)
	cmd.Stderr = os.Stderr
	line, err := cmd.Output()
	if err != nil {
		return fmt.Errorf("the peer: %w", err)
	}
	return json.Unmarshal(line, f)
}

func (f *footprint) measure(ctx context.Context, s *subject) error {
	before, err := usageOf(ctx, s.PID())
	if err != nil {
		return err
	}
	began := time.Now()
	attempt, err := s.Start(ctx, "playground")
	if err != nil {
		return err
	}
	page, leave := context.WithCancel(ctx)
	defer leave()
	go keepPageOpen(page, s.Server, attempt)
	if _, err := run(ctx, s.Server, deploy); err != nil {
		return err
	}
	f.ReadyMS = ms(time.Since(began))
	after, err := usageOf(ctx, s.PID())
	if err != nil {
		return err
	}
	f.StartCPUMS, f.commandsCPUMS = ms(after.sandboxes.cpu+after.server.cpu-before.server.cpu), ms(after.sandboxes.ended)

	if _, err := run(ctx, s.Server, aMissionsWorth); err != nil {
		return err
	}
	rest, err := idle(ctx, s.PID())
	if err != nil {
		return err
	}
	f.IdleCPUPercent, f.PrivateMiB, f.serverMiB = rest.sandboxes+rest.server, rest.last.sandboxes.privateMiB, rest.last.server.privateMiB
	leave()
	return f.sleepAndWake(ctx, s, attempt)
}

func (f *footprint) sleepAndWake(ctx context.Context, s *subject, attempt string) (err error) {
	if err := drive.Until(ctx, func() error {
		if now, err := usageOf(ctx, s.PID()); err != nil || now.sandboxes.processes > 0 {
			return errors.Join(err, errors.New("the sandbox is still awake"))
		}
		return nil
	}); err != nil {
		return err
	} else if f.asleepMB, err = diskMB(s.owners()); err != nil {
		return err
	}
	began := time.Now()
	if _, err := s.Await(ctx, attempt, drive.Ready); err != nil {
		return err
	}
	_, err = run(ctx, s.Server, "kubectl get deployment web")
	f.wakeMS = ms(time.Since(began))
	return err
}

// keepPageOpen reads the events of the workspace, with its map, until they end.
func keepPageOpen(ctx context.Context, browser *drive.Server, attempt string) {
	_ = browser.Follow(ctx, attempt+"/events?map") // It is only load.
}
