package main

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"net/url"
	"os"
	"time"

	"github.com/kubedrome/kubedrome/internal/drive"
	"github.com/kubedrome/kubedrome/internal/exam"
	"github.com/kubedrome/kubedrome/internal/pause"
)

// reading is how long a quick learner stays at a task.
const reading = 5 * time.Second

// examTimes each end when kubectl has answered on the task's host, but for grading.
type examTimes struct{ first, next, back, grading []time.Duration }

func measureExams(ctx context.Context, program string, runs int, table io.Writer) error {
	var times examTimes
	for i := range runs {
		fmt.Fprintf(os.Stderr, "exam %d of %d\n", i+1, runs)
		if err := withServer(ctx, program, times.measure, "--engine", "embedded"); err != nil {
			return err
		}
	}
	fmt.Fprintln(table, "A full exam, in seconds\tcount\tmedian\tslowest")
	for _, row := range []struct {
		name  string
		times []time.Duration
	}{{"Start, to the first task", times.first}, {"On to the next task", times.next}, {"Back to any task", times.back}, {"Finish, to the report", times.grading}} {
		fmt.Fprintf(table, "%s\t%d\t%.2f\t%.2f\n", row.name, len(row.times), quantile(row.times, 0.5).Seconds(), quantile(row.times, 0.999).Seconds())
	}
	return nil
}

func (t *examTimes) measure(ctx context.Context, s subject) error {
	began := time.Now()
	page, err := s.Post(ctx, "/exams", url.Values{"form": {exam.Full.ID}})
	if err != nil {
		return err
	} else if _, err := s.Await(ctx, page.Path, drive.Ready); err != nil {
		return err
	}
	terminal, err := s.Terminal(ctx)
	if err != nil {
		return err
	}
	defer terminal.Close()
	visit := func(task int, times *[]time.Duration) error {
		host, err := s.Turn(ctx, page.Path, task)
		if err == nil {
			_, err = terminal.Run(ctx, drive.Over(host, "kubectl get nodes"))
		}
		*times = append(*times, time.Since(began))
		pause.For(ctx, reading)
		began = time.Now()
		return err
	}

	if err := visit(1, &t.first); err != nil {
		return err
	}
	for task := 2; task <= exam.Full.Tasks; task++ {
		if err := visit(task, &t.next); err != nil {
			return err
		}
	}
	for _, i := range rand.Perm(exam.Full.Tasks)[:8] {
		if err := visit(i+1, &t.back); err != nil {
			return err
		}
	}
	if _, err := s.Post(ctx, page.Path+"/finish", nil); err != nil {
		return err
	}
	_, err = s.Report(ctx, page.Path)
	t.grading = append(t.grading, time.Since(began))
	return err
}
