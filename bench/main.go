// Command bench measures kubedrome through its own interfaces, and its peers in the
// same run. It reads /proc, so it needs Linux. docs/performance.md has the method.
package main

import (
	"context"
	"flag"
	"fmt"
	"maps"
	"os"
	"os/signal"
	"slices"
	"time"

	"github.com/kubedrome/kubedrome/internal/drive"
)

// bench is one run.
type bench struct {
	report
	program       string
	peer, kubectl string
	runs          int
	// The size of the load.
	learners, capacity int
	span               time.Duration
}

var parts = map[string]func(*bench, context.Context) error{
	"footprint": (*bench).footprint,
	"pool":      (*bench).pool,
	"kubectl":   (*bench).kubectls,
	"mission":   (*bench).sizes,
	"commands":  (*bench).commands,
	"exam":      (*bench).exams,
	"kind":      (*bench).kind,
	"rush":      (*bench).rush,
	"crowd":     (*bench).crowd,
	"records":   (*bench).records,
	"chaos":     (*bench).chaos,
	"leaks":     (*bench).leaks,
}

func main() {
	var b bench
	flag.StringVar(&b.peer, "peer", "", "a shell `command` that prints a peer's footprint as one JSON line")
	flag.StringVar(&b.kubectl, "kubectl", "", "a stock kubectl's `file`, to compare ours with")
	flag.StringVar(&b.program, "program", "", "measure this `file`, and build none")
	flag.IntVar(&b.runs, "runs", 5, "how often to measure what starts a server of its own, and the hundreds of starts that leaks makes")
	flag.IntVar(&b.learners, "learners", 100, "the size of the crowd")
	flag.IntVar(&b.capacity, "capacity", 0, "the seats for the crowd (default: the server's own)")
	flag.DurationVar(&b.span, "for", 10*time.Minute, "how long the crowd works")
	figures := flag.String("json", "", "also write the figures to this `file`")
	flag.Parse()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := b.run(ctx, flag.Args())
	if stop(); err == nil && *figures != "" {
		err = b.save(*figures)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func (b *bench) run(ctx context.Context, names []string) (err error) {
	if len(names) == 0 || slices.ContainsFunc(names, func(name string) bool { return parts[name] == nil }) {
		return fmt.Errorf("name some of the parts %v", slices.Sorted(maps.Keys(parts)))
	} else if b.runs < 1 || b.learners < 1 {
		return fmt.Errorf("-runs %d and -learners %d must both be at least 1", b.runs, b.learners)
	}
	if b.program == "" {
		if b.program, err = drive.Build(ctx); err != nil {
			return err
		}
	}
	for _, name := range names {
		printed := len(b.Tables)
		err := parts[name](b, ctx)
		for _, t := range b.Tables[printed:] {
			t.print()
		}
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	return nil
}
