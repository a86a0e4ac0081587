package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

// kubectls has the learner's shell time ours and a stock one in turns.
func (b *bench) kubectls(ctx context.Context) error {
	return b.withServer(ctx, func(ctx context.Context, s *subject) error {
		if _, err := s.Start(ctx, "playground"); err != nil {
			return err
		}
		tools := []string{"kubectl"}
		if b.kubectl != "" {
			program, err := os.ReadFile(b.kubectl)
			if err != nil {
				return err
			} else if err := os.WriteFile(filepath.Join(s.owners(), "home", "kubectl"), program, 0o700); err != nil { //nolint:gosec // It is a program.
				return err
			}
			tools = append(tools, "./kubectl")
		}
		output, err := run(ctx, s.Server, fmt.Sprintf(`(%s) >/dev/null; for _ in $(seq %d); do for tool in %s; do
			began=${EPOCHREALTIME/.}; $tool get pods >/dev/null && echo $((${EPOCHREALTIME/.} - began)); done; done`, deploy, samples, strings.Join(tools, " ")))
		if err != nil {
			return err
		}
		times := make([][]time.Duration, len(tools))
		for i, word := range strings.Fields(output) {
			micros, err := strconv.Atoi(word)
			if err != nil {
				return fmt.Errorf("kubectl said: %s", output)
			}
			times[i%len(tools)] = append(times[i%len(tools)], time.Duration(micros)*time.Microsecond)
		}
		t, ours := b.table(fmt.Sprint("In the learner's shell, medians of ", samples), "kubedrome", "stock", "ratio"), ms(quantile(times[0], 0.5))
		if stock := ms(quantile(times[len(tools)-1], 0.5)); b.kubectl != "" {
			t.add("kubectl get pods, ms", ours, stock, ours/stock)
		} else {
			t.add("kubectl get pods, ms", ours)
		}
		return nil
	}, "--pool", "0")
}
