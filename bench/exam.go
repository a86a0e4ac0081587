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
	// These are first visits in any order. The hurried begin at the exam's first moment, and leave no time to read.
	roaming, hurried []time.Duration
}

func (b *bench) exams(ctx context.Context) error {
	for _, form := range []exam.Form{exam.Short, exam.Full} {
		times := examTimes{form: form}
		if err := b.withServer(ctx, times.measure); err != nil {
			return err
		}
		for range b.runs {
			if err := b.withServer(ctx, times.roam(reading, &times.roaming)); err != nil {
				return err
			} else if err := b.withServer(ctx, times.roam(0, &times.hurried)); err != nil {
				return err
			}
		}
		t := b.timesTable(fmt.Sprint("An exam of ", form.Tasks, " tasks"))
		t.addTimes("Start, to the first task", times.first)
		t.addTimes("On to the next task", times.next)
		t.addTimes("On to any new task", times.roaming)
		t.addTimes("Back to any task", times.back)
		t.addTimes("At once to any task", times.hurried)
		t.addTimes("Finish, to the report", times.grading)
	}
	return nil
}

// sitter is a learner in an exam.
type sitter struct {
	*subject
	path     string
	terminal *drive.Terminal
}

// begin starts an exam and visits its first task. The caller closes the terminal.
func (t *examTimes) begin(ctx context.Context, s *subject) (sitter, error) {
	if err := s.awaitSpares(ctx, 1); err != nil {
		return sitter{}, err
	}
	began := time.Now()
	page, err := s.Post(ctx, "/exams", url.Values{"form": {t.form.ID}})
	if err != nil {
		return sitter{}, err
	} else if _, err := s.Await(ctx, page.Path, drive.Ready); err != nil {
		return sitter{}, err
	}
	terminal, err := s.Terminal(ctx)
	if err != nil {
		return sitter{}, err
	}
	learner := sitter{s, page.Path, terminal}
	if err := learner.visit(ctx, 1); err != nil {
		terminal.Close()
		return sitter{}, err
	}
	t.first = append(t.first, time.Since(began))
	return learner, nil
}

func (s sitter) visit(ctx context.Context, task int) error {
	host, err := s.Turn(ctx, s.path, task)
	if err == nil {
		_, err = s.terminal.Run(ctx, drive.Over(host, "kubectl get nodes"))
	}
	return err
}

// tour visits each of the tasks after a rest.
func (s sitter) tour(ctx context.Context, tasks []int, rest time.Duration, times *[]time.Duration) error {
	for _, task := range tasks {
		pause.For(ctx, rest)
		began := time.Now()
		if err := s.visit(ctx, task); err != nil {
			return err
		}
		*times = append(*times, time.Since(began))
	}
	return nil
}

// later returns the numbers of all tasks but the first.
func (t *examTimes) later() (tasks []int) {
	for i := range t.form.Tasks - 1 {
		tasks = append(tasks, i+2)
	}
	return tasks
}

func shuffled(tasks []int) []int {
	rand.Shuffle(len(tasks), func(i, j int) { tasks[i], tasks[j] = tasks[j], tasks[i] })
	return tasks
}

func (t *examTimes) roam(rest time.Duration, times *[]time.Duration) func(context.Context, *subject) error {
	return func(ctx context.Context, s *subject) error {
		learner, err := t.begin(ctx, s)
		if err != nil {
			return err
		}
		defer learner.terminal.Close()
		return learner.tour(ctx, shuffled(t.later()), rest, times)
	}
}

func (t *examTimes) measure(ctx context.Context, s *subject) error {
	learner, err := t.begin(ctx, s)
	if err != nil {
		return err
	}
	defer learner.terminal.Close()
	if err := learner.tour(ctx, t.later(), reading, &t.next); err != nil {
		return err
	} else if err := learner.tour(ctx, shuffled(t.later())[:t.form.Tasks/2], reading, &t.back); err != nil {
		return err
	}
	began := time.Now()
	if _, err := s.Post(ctx, learner.path+"/finish", nil); err != nil {
		return err
	}
	_, err = s.Report(ctx, learner.path)
	t.grading = append(t.grading, time.Since(began))
	return err
}
