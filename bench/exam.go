package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"net/url"
	"time"

	"github.com/kubedrome/kubedrome/internal/drive"
	"github.com/kubedrome/kubedrome/internal/exam"
	"github.com/kubedrome/kubedrome/internal/pause"
)

// reading is how long a quick learner stays at a task.
const reading = 5 * time.Second

// examTimes each end when kubectl has answered on the task's host, but for grading.
type examTimes struct {
	form                       exam.Form
	first, next, back, grading []time.Duration
}

func (b *bench) exams(ctx context.Context) error {
	for _, form := range []exam.Form{exam.Short, exam.Full} {
		times := examTimes{form: form}
		if err := b.withServer(ctx, times.measure); err != nil {
			return err
		}
		t := b.timesTable(fmt.Sprint("An exam of ", form.Tasks, " tasks"))
		t.addTimes("Start, to the first task", times.first)
		t.addTimes("On to the next task", times.next)
		t.addTimes("Back to any task", times.back)
		t.addTimes("Finish, to the report", times.grading)
	}
	return nil
}

func (t *examTimes) measure(ctx context.Context, s *subject) error {
	if err := s.awaitSpares(ctx, 1); err != nil {
		return err
	}
	began := time.Now()
	page, err := s.Post(ctx, "/exams", url.Values{"form": {t.form.ID}})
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
	for task := 2; task <= t.form.Tasks; task++ {
		if err := visit(task, &t.next); err != nil {
			return err
		}
	}
	for _, i := range rand.Perm(t.form.Tasks)[:t.form.Tasks/2] {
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
