package web

import (
	"context"
	"net/http"
	"time"

	"github.com/a-h/templ"

	"github.com/kubedrome/kubedrome/internal/attempt"
	"github.com/kubedrome/kubedrome/internal/exam"
	"github.com/kubedrome/kubedrome/internal/prose"
	"github.com/kubedrome/kubedrome/internal/store"
)

type examsView struct {
	exam.Prospectus
	open attempt.View // has no Mission if none is open
}

func listExams(w http.ResponseWriter, r *http.Request) error {
	v := visitOf(r)
	overview, err := v.desk.Overview(r.Context())
	if err != nil {
		return err
	}
	var view examsView
	view.open, _, _ = v.desk.Open()
	view.Prospectus, err = v.candidate.Prospectus(r.Context(), overview)
	return show(w, r, examsPage(view), err)
}

func leaving(r *http.Request) store.AttemptID {
	return parseID[store.AttemptID](r.PostFormValue("leave"))
}

func startExam(w http.ResponseWriter, r *http.Request) error {
	form, err := exam.FindForm(r.PostFormValue("form"))
	if err != nil {
		return err
	}
	id, err := visitOf(r).candidate.Practise(r.Context(), form, r.PostForm.Has("real-nodes"), leaving(r))
	return goTo(w, r, examURL(id), err)
}

func (s *server) sitPaper(w http.ResponseWriter, r *http.Request) error {
	id, err := s.School.Sit(r.Context(), visitOf(r).person.ID, pathID[store.PaperID](r, "paper"), leaving(r))
	return goTo(w, r, examURL(id), err)
}

// showExam shows the tasks while the exam is open, and the report afterwards.
func showExam(w http.ResponseWriter, r *http.Request) error {
	v := visitOf(r)
	if sitting := v.candidate.Running(); sitting != nil {
		if view, _ := sitting.View(); !view.Over {
			notices, _ := v.desk.Notices()
			return show(w, r, sittingPage(view, notices), nil)
		}
	}
	report, err := v.candidate.Report(r.Context(), examID(r))
	return show(w, r, reportPage(report), err)
}

// examEvents streams the changing parts of an open exam's page as "view", and then "ended".
func examEvents(w http.ResponseWriter, r *http.Request) {
	v, s := visitOf(r), newStream(w, r)
	sitting := v.candidate.Running()
	if sitting == nil {
		s.signal("ended")
		return
	}
	sitting.Attend(r.Context())
	for beat := time.Tick(heartbeat); ; {
		view, changed := sitting.View()
		notices, told := v.desk.Notices()
		if view.Over {
			s.signal("ended")
			return
		} else if s.send("view", sittingParts(view, notices)); !s.flush() {
			return
		}
		select {
		case <-changed:
		case <-told:
		case <-beat:
			s.beat()
		case <-r.Context().Done():
			return
		}
	}
}

func (s *server) reportEvents(w http.ResponseWriter, r *http.Request) {
	follow(w, r, s.Hall.Changed.Next, func() (templ.Component, error) {
		report, err := visitOf(r).candidate.Report(r.Context(), examID(r))
		return marking(report), err
	})
}

// sitting serves one of an open exam's buttons. The effect reaches the page as an event.
func sitting(do func(ctx context.Context, s *exam.Sitting, task int) error) http.HandlerFunc {
	return handle(func(w http.ResponseWriter, r *http.Request) error {
		s := visitOf(r).candidate.Running()
		if s == nil {
			return prose.Refusal("This exam has ended.")
		}
		return done(w, do(r.Context(), s, pathID[int](r, "task")))
	})
}

var (
	turnToTask    = sitting(func(ctx context.Context, s *exam.Sitting, task int) error { return s.Turn(ctx, task) })
	flagTask      = sitting(func(ctx context.Context, s *exam.Sitting, task int) error { return s.Flag(ctx, task, true) })
	unflagTask    = sitting(func(ctx context.Context, s *exam.Sitting, task int) error { return s.Flag(ctx, task, false) })
	startTaskOver = sitting(func(ctx context.Context, s *exam.Sitting, task int) error { return s.StartOver(ctx, task) })
	finishExam    = sitting(func(ctx context.Context, s *exam.Sitting, _ int) error { return s.Finish(ctx) })
)

// cancelExam waits for the desk, so that the list of exams is open again.
func cancelExam(w http.ResponseWriter, r *http.Request) (err error) {
	if s := visitOf(r).candidate.Running(); s != nil {
		if err = s.Cancel(r.Context()); err == nil {
			<-s.Done()
		}
	}
	return goTo(w, r, examsPath, err)
}

func checkAgain(w http.ResponseWriter, r *http.Request) error {
	return goTo(w, r, examURL(examID(r)), visitOf(r).candidate.CheckAgain(r.Context(), examID(r)))
}
