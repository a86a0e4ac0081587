// Command bench measures kubedrome through its own interfaces, and a peer in the
// same run. It reads /proc, so it needs Linux. docs/performance.md has the method.
package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"slices"
	"text/tabwriter"

	"sigs.k8s.io/kind/pkg/apis/config/defaults"

	"github.com/kubedrome/kubedrome/internal/drive"
)

func main() {
	peer := flag.String("peer", "", "a shell `command` that prints a peer's footprint as one JSON line")
	runs := flag.Int("runs", 3, "how often to measure the footprint")
	onKind := flag.Bool("kind", false, "measure only a start from kind's warm pool, on $KIND_NODE_IMAGE if that is set")
	class := flag.Int("class", 0, "measure only a class of this many `learners`")
	exams := flag.Bool("exam", false, "measure only a full exam")
	flag.Parse()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, *peer, *onKind, *exams, *class, max(*runs, 1))
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, peer string, onKind, exams bool, class, runs int) error {
	program, err := drive.Build(ctx)
	if err != nil {
		return err
	}
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 3, ' ', 0)
	defer table.Flush()
	if class > 0 {
		return measureClass(ctx, program, class, table)
	} else if exams {
		return measureExams(ctx, program, runs, table)
	} else if onKind {
		return measureKind(ctx, program, cmp.Or(os.Getenv("KIND_NODE_IMAGE"), defaults.Image), runs, table)
	}
	// In turns, so that a change in the machine's load falls on both.
	var ours, theirs []footprint
	for i := range runs {
		fmt.Fprintf(os.Stderr, "run %d of %d\n", i+1, runs)
		var our, their footprint
		if err := withServer(ctx, program, our.measure, "--engine", "embedded"); err != nil {
			return err
		}
		ours = append(ours, our)
		if peer != "" {
			if err := their.ask(ctx, peer); err != nil {
				return err
			}
			theirs = append(theirs, their)
		}
	}
	printFootprints(table, ours, theirs)
	return measureSizes(ctx, program, table)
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

// subject is a server on an empty data folder.
type subject struct {
	*drive.Server
	program, data string
}

func withServer(ctx context.Context, program string, measure func(context.Context, subject) error, flags ...string) error {
	data, err := os.MkdirTemp("", "kubedrome-bench-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(data)
	server, err := drive.Serve(ctx, exec.Command(program, append(flags, "--listen", "127.0.0.1:0", "--data", data)...), nil) //nolint:noctx // A kill would leave its sandbox running.
	if err != nil {
		return err
	}
	return errors.Join(measure(ctx, subject{server, program, data}), server.End(os.Interrupt))
}

// quantile returns the value that the given share of the values lies below.
func quantile[Value cmp.Ordered](values []Value, share float64) Value {
	return slices.Sorted(slices.Values(values))[int(share*float64(len(values)))]
}
