package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/prometheus/procfs"
	"mvdan.cc/sh/v3/syntax"

	"github.com/kubedrome/kubedrome/internal/drive"
	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/pause"
	"github.com/kubedrome/kubedrome/internal/store"
)

const (
	betweenCommands, betweenKeys = 15 * time.Second, 500 * time.Millisecond
	// arrival is the time between one learner's first Start and the next one's.
	arrival = 1200 * time.Millisecond

	echo, page, look, start, submit = "Keystroke echo", "A page", "A kubectl that looks", "Start, until set up", "Submit"
	queued                          = "Start, with a wait in line"
)

var looks = []string{"get pods -A -o wide", "get nodes", "describe node cp-1", "get events -A", "get deployments -A -o yaml", "get namespaces", "explain pod.spec"}

// crowd has learners work through the missions that exams draw, each for as long as it is meant to take.
func (b *bench) crowd(ctx context.Context) error {
	entries := slices.DeleteFunc(builtIn().Entries, func(e mission.Entry) bool { return !e.Exam || e.NeedsRealNodes() })
	return b.withClass(ctx, b.learners, func(ctx context.Context, l *lesson) error {
		began := time.Now().Add(time.Duration(b.learners) * arrival)
		end := began.Add(b.span)
		go l.Follow(ctx, l.class+"/events") //nolint:errcheck // The instructor's grid is only load.
		machine := make(chan *table, 1)
		go func() { machine <- watchMachine(ctx, l, began, end) }()
		defer l.tell(b.timesTable(fmt.Sprintf("%d learners for %v", b.learners, b.span)), echo, page, look, start, queued, submit)
		if err := l.together(ctx, func(ctx context.Context, i int, pupil *drive.Server) error {
			pause.For(ctx, time.Duration(i)*arrival)
			w := worker{lesson: l, browser: pupil, random: rand.New(rand.NewPCG(uint64(i), 0)), began: began, end: end}
			// No mission twice, since a retake has other values.
			for n, pick := range w.random.Perm(len(entries)) {
				if time.Now().After(end) {
					break
				} else if err := w.attempt(ctx, entries[pick].Mission, n == 0); err != nil {
					return fmt.Errorf("learner %d at %s: %w", i, entries[pick].ID, err)
				}
			}
			return nil
		}); err != nil {
			return err
		}
		t := <-machine
		b.Tables = append(b.Tables, t)
		t.add("Errors logged and limits enforced", float64(len(l.complaints())))
		return errors.Join(append(l.complaints(), l.audit(ctx, t))...)
	}, "--capacity", fmt.Sprint(b.capacity))
}

func watchMachine(ctx context.Context, l *lesson, began, end time.Time) *table {
	t := &table{Title: "Meanwhile", Columns: []string{""}}
	system, _ := procfs.NewDefaultFS() // Or nothing else here would have worked.
	pause.For(ctx, time.Until(began))
	first, _ := system.Stat()
	before, _ := usageOf(ctx, l.PID())
	pause.For(ctx, time.Until(end))
	last, _ := system.Stat()
	after, _ := usageOf(ctx, l.PID())
	span := end.Sub(began).Seconds()
	t.add("Cores busy, this driver's work included", float64(len(last.CPU))-(last.CPUTotal.Idle+last.CPUTotal.Iowait-first.CPUTotal.Idle-first.CPUTotal.Iowait)/span)
	t.add("Of those, the server's own process", (after.server.cpu-before.server.cpu).Seconds()/span)
	t.add("Private memory of the sandboxes, MiB", after.sandboxes.privateMiB)
	t.add("Private memory of the server, MiB", after.server.privateMiB)
	return t
}

// worker is one learner. What they do is timed from began until end.
type worker struct {
	*lesson
	browser    *drive.Server
	random     *rand.Rand
	began, end time.Time
}

func (w worker) time(name string, do func() error) error {
	if now := time.Now(); now.Before(w.began) || now.After(w.end) {
		return do()
	}
	return w.lesson.time(name, do)
}

// attempt gives up on one mission in five, which must then fail. The first is under way already, so that not all end at once.
func (w worker) attempt(ctx context.Context, m *mission.Mission, first bool) error {
	pressed := time.Now()
	workspace, err := w.browser.Post(ctx, "/missions/"+m.ID+"/start", nil)
	if err != nil {
		return err
	}
	attempt := workspace.Path
	view, err := w.browser.Await(ctx, attempt, drive.Prompt+", "+drive.InLine)
	if err != nil {
		return err
	} else if _, err := w.browser.Await(ctx, attempt, drive.Ready); err != nil {
		return err
	} else if view.Has(drive.InLine) {
		w.note(queued, time.Since(pressed))
	} else if pressed.After(w.began) {
		w.note(start, time.Since(pressed))
	}
	go keepPageOpen(ctx, w.browser, attempt)
	terminal, err := w.browser.Terminal(ctx)
	if err != nil {
		return err
	}
	defer terminal.Close()

	solution, deserves := statements(m.Solution()), store.Passed
	if w.random.IntN(5) == 0 {
		solution, deserves = nil, store.Failed
	}
	idling := int(time.Duration(m.Minutes)*time.Minute/betweenCommands) - len(solution)
	if first {
		idling = w.random.IntN(max(idling, 0) + 1)
	}
	for i := -max(idling, 0); i < len(solution); i++ {
		if time.Now().After(w.end) {
			_, err := w.browser.Post(ctx, attempt+"/leave", nil)
			return err
		} else if err := w.think(ctx, terminal, attempt); err != nil {
			return err
		}
		if i >= 0 {
			// A solution may try what is refused.
			_, err = terminal.Run(ctx, solution[i]+"\n:")
		} else {
			script := "kubectl " + looks[w.random.IntN(len(looks))]
			err = w.time(look, func() error { _, err := terminal.Run(ctx, script); return err })
		}
		if err != nil {
			return err
		}
	}
	return w.time(submit, func() error { return w.submit(ctx, w.browser, attempt, deserves) })
}

// think types until the next command is due, and loads one page.
func (w worker) think(ctx context.Context, terminal *drive.Terminal, attempt string) error {
	path := []string{"/", "/attempts", attempt, attempt + "/timeline"}[w.random.IntN(4)]
	due := time.Now().Add(betweenCommands)
	if err := w.time(page, func() error { _, err := w.browser.Fetch(ctx, path); return err }); err != nil {
		return err
	}
	for time.Until(due) > betweenKeys && pause.For(ctx, betweenKeys) {
		if err := w.time(echo, func() error {
			if err := terminal.Type(ctx, "§"); err != nil {
				return err
			}
			_, err := terminal.Expect(ctx, "§")
			return err
		}); err != nil {
			return err
		}
	}
	return terminal.Type(ctx, "\x15") // Ctrl+U
}

// statements splits a script into what a learner would enter one by one.
func statements(script string) (all []string) {
	file, _ := syntax.NewParser().Parse(strings.NewReader(script), "") // Lint has.
	for _, statement := range file.Stmts {
		var text strings.Builder
		_ = syntax.NewPrinter().Print(&text, statement) // A builder takes all.
		all = append(all, text.String())
	}
	return all
}
