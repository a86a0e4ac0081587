package attempt

import (
	"context"
	"fmt"
	"log/slog"
	"slices"
	"time"

	"github.com/kubedrome/kubedrome/internal/grader"
	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/pause"
	"github.com/kubedrome/kubedrome/internal/store"
)

// Timeline is what has happened in an attempt, in order.
type Timeline struct {
	Entries []Entry
	// Cut says that there was more than is kept.
	Cut bool
}

// Entry is one line of a timeline.
type Entry struct {
	Kind store.MomentKind
	// After is the time since the first hand-over.
	After time.Duration
	Words string
	// Node is where a command was typed, or "" for the workstation.
	Node string
	// Good says which way a check or rule turned.
	Good bool
}

// Timeline returns an attempt's, whether it is open or has ended.
func (d *Desk) Timeline(ctx context.Context, record Record) (Timeline, error) {
	moments, err := d.store.Moments(ctx, record.ID)
	if err != nil {
		return Timeline{}, err
	}
	// An open cluster's happenings are in its own log, and are stored when it goes.
	if live, err := d.live(record.ID); err == nil {
		others := slices.DeleteFunc(slices.Clone(moments), func(m store.Moment) bool { return m.Kind == store.Happening && !m.At.Before(live.since) })
		// Fewer means that the log could not be read.
		if fresh := append(others, live.happenings(ctx)...); len(fresh) >= len(moments) {
			moments = fresh
			slices.SortStableFunc(moments, func(a, b store.Moment) int { return a.At.Compare(b.At) })
		}
	}
	return tell(record.Mission, record.Ready, moments), nil
}

func tell(m *mission.Mission, ready time.Time, moments []store.Moment) (timeline Timeline) {
	checks := map[string]mission.Check{}
	for _, check := range m.ChecksAndRules() {
		checks[check.ID] = check
	}
	// A check begins unmet and a rule kept. turned has those that are otherwise.
	turned, counts := map[string]bool{}, map[store.MomentKind]int{}
	for _, moment := range moments {
		counts[moment.Kind]++
		timeline.Cut = timeline.Cut || counts[moment.Kind] >= store.MostMoments
		entry := Entry{Kind: moment.Kind, After: max(moment.At.Sub(ready), 0), Words: moment.Text}
		switch check := checks[moment.Subject]; moment.Kind {
		case store.HandedOver:
			if entry.Words = "The cluster was ready"; counts[moment.Kind] > 1 {
				entry.Words = "The cluster was reset"
			}
			clear(turned)
		case store.Command:
			entry.Node = moment.Subject
		case store.HintShown:
			entry.Words = fmt.Sprintf("Hint %s: %s", moment.Text, check.Title)
		case store.SolutionShown:
			entry.Words = "The solution was shown"
		case store.Turn:
			entry.Good = grader.Status(moment.Text) == grader.Met
			if grader.Status(moment.Text) == grader.Unknown || turned[check.ID] == (entry.Good != check.Rule) {
				continue
			}
			turned[check.ID] = !turned[check.ID]
			entry.Words = turnWords(check.Rule, entry.Good) + ": " + check.Title
		}
		timeline.Entries = append(timeline.Entries, entry)
	}
	return timeline
}

func turnWords(rule, met bool) string {
	switch {
	case rule && met:
		return "Rule kept again"
	case rule:
		return "Rule broken"
	case met:
		return "Met"
	default:
		return "No longer met"
	}
}

// happenings has as much as can be read. A cluster that has died must not keep its attempt from ending.
func (l *live) happenings(ctx context.Context) (moments []store.Moment) {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	happenings, _ := l.scene.Happenings(ctx, l.since)
	for _, h := range happenings[:min(len(happenings), store.MostMoments)] {
		moments = append(moments, store.Moment{Kind: store.Happening, At: h.At, Text: h.Words})
	}
	return moments
}

// archive stores what the session's cluster did, before it stops or goes. The session may be nil.
func (s *session) archive(ctx context.Context) {
	if s == nil {
		return
	}
	if live, err := s.desk.live(s.id); err == nil {
		if err := s.desk.store.SaveHappenings(ctx, s.id, live.since, live.happenings(ctx)); err != nil {
			slog.Error("could not save an attempt's timeline", "error", err)
		}
	}
}

// recordCommands stores what the learner types. The agent keeps each command, so none is lost while the server is down.
func (s *session) recordCommands(ctx context.Context, since time.Time) {
	if last, err := s.desk.store.LastMoment(ctx, s.id, store.Command); err == nil && last.After(since) {
		since = last
	}
	for ctx.Err() == nil {
		if last, err := s.recordNextCommands(ctx, since); err == nil {
			since = last
			s.update(func(*View) {})
		} else {
			pause.For(ctx, 2*time.Second)
		}
		// The agent is the learner's, and could answer without end.
		pause.For(ctx, 50*time.Millisecond)
	}
}

func (s *session) recordNextCommands(ctx context.Context, since time.Time) (last time.Time, err error) {
	station, err := s.desk.box.Workstation(ctx)
	if err != nil {
		return since, err
	}
	commands, err := station.AwaitCommands(ctx, since)
	if err != nil {
		return since, err
	}
	var moments []store.Moment
	for _, command := range commands {
		moments, since = append(moments, store.Moment{Kind: store.Command, At: command.At, Subject: command.Node, Text: command.Line}), command.At
	}
	return since, s.desk.store.AddMoments(ctx, s.id, moments)
}
