package web

import (
	"context"
	"errors"
	"net/http"
	"sync"
	"time"

	"github.com/go-chi/chi/v5"

	"github.com/kubedrome/kubedrome/internal/attempt"
	"github.com/kubedrome/kubedrome/internal/classroom"
	"github.com/kubedrome/kubedrome/internal/exam"
	"github.com/kubedrome/kubedrome/internal/prose"
	"github.com/kubedrome/kubedrome/internal/store"
)

// visit is who has asked, and the handles that the route's guard has given them. A handler has no other way to anyone's data.
type visit struct {
	// school is nil in solo mode.
	school    *classroom.School
	person    store.Person
	desk      *attempt.Desk
	candidate exam.Candidate

	teacher *classroom.Teacher
	admin   *classroom.Admin
	upload  classroom.Upload
	class   *classroom.Class
	paper   *classroom.Paper
	member  *classroom.Member
	work    *classroom.Work
	charge  *classroom.Charge
}

type visitKey struct{}

func withVisit(ctx context.Context, v *visit) context.Context {
	return context.WithValue(ctx, visitKey{}, v)
}

func visitIn(ctx context.Context) *visit { return ctx.Value(visitKey{}).(*visit) }

func visitOf(r *http.Request) *visit { return visitIn(r.Context()) }

// right is the steps that take someone who is signed in to what a route is about. Each fails for anyone else.
type right []func(*visit, *http.Request) error

func (have right) and(step func(*visit, *http.Request) error) right {
	return append(have[:len(have):len(have)], step)
}

var (
	signedIn = right{}
	// notExamined keeps every lesson, hint, check and solution from one who is sitting an exam.
	notExamined = signedIn.and(func(v *visit, _ *http.Request) error { return v.onlySitting(0) })
	ownExam     = signedIn.and(func(v *visit, r *http.Request) error {
		if _, err := v.candidate.Exam(r.Context(), examID(r)); err != nil {
			return err
		}
		return v.onlySitting(examID(r))
	})
	ownAttempt = notExamined.and(func(v *visit, r *http.Request) error { return v.desk.Owns(r.Context(), attemptID(r)) })
	teaching   = signedIn.and(func(v *visit, _ *http.Request) (err error) {
		v.teacher, err = v.school.Teacher(v.person)
		return err
	})
	administering = teaching.and(func(v *visit, _ *http.Request) (err error) {
		v.admin, err = v.teacher.Admin()
		return err
	})
	ownUpload = teaching.and(func(v *visit, r *http.Request) (err error) {
		v.upload, err = v.teacher.Upload(chi.URLParam(r, "mission"))
		return err
	})
	ownCharge = teaching.and(func(v *visit, r *http.Request) (err error) {
		v.charge, err = v.teacher.Charge(r.Context(), pathID[store.LearnerID](r, "learner"))
		return err
	})
	ownClass = teaching.and(func(v *visit, r *http.Request) (err error) {
		v.class, err = v.teacher.Class(r.Context(), pathID[store.ClassID](r, "class"))
		return err
	})
	ownMember = ownClass.and(findMember)
	ownPaper  = ownClass.and(func(v *visit, r *http.Request) (err error) {
		v.paper, err = v.class.Paper(r.Context(), pathID[store.PaperID](r, "paper"))
		return err
	})
	papersSeat  = ownPaper.and(findMember)
	membersWork = ownMember.and(func(v *visit, r *http.Request) (err error) {
		v.work, err = v.member.Work(r.Context(), attemptID(r))
		return err
	})
)

func findMember(v *visit, r *http.Request) (err error) {
	v.member, err = v.class.Member(r.Context(), pathID[store.LearnerID](r, "learner"))
	return err
}

// onlySitting fails while any exam but that one has the desk.
func (v *visit) onlySitting(id store.ExamID) error {
	if s := v.candidate.Running(); s != nil && s.ID != id {
		return examinedError{s.ID}
	}
	return nil
}

// examinedError takes a page to the exam that is being sat.
type examinedError struct{ id store.ExamID }

func (examinedError) Error() string { return attempt.ErrLent.Error() }
func (examinedError) Unwrap() error { return attempt.ErrLent }

const errSignedOut prose.Refusal = "You are signed out. Reload the page to sign in."

func (s *server) admit(r *http.Request, needed right) (v *visit, err error) {
	v = &visit{school: s.School}
	if v.person, err = s.identify(r); err != nil {
		return v, err
	}
	v.desk, err = s.Hall.Desk(r.Context(), v.person.ID)
	v.candidate = s.Office.Candidate(v.person.ID, v.desk)
	for i := 0; err == nil && i < len(needed); i++ {
		err = needed[i](v, r)
	}
	return v, err
}

// guard lets through those who have the right, and cuts a stream or a socket off when they lose it.
func (s *server) guard(needed right) func(http.Handler) http.Handler {
	return func(next http.Handler) http.Handler {
		return handle(func(w http.ResponseWriter, r *http.Request) error {
			var revoked <-chan struct{}
			if s.School != nil && r.Method == http.MethodGet {
				revoked = s.School.Accounts.Revoked.Next()
			}
			v, err := s.admit(r, needed)
			*visitOf(r) = *v
			if errors.Is(err, errSignedOut) && isPage(r) {
				return goTo(w, r, signInPath, nil)
			} else if examined, ok := errors.AsType[examinedError](err); ok && isPage(r) {
				return goTo(w, r, examURL(examined.id), nil)
			} else if err != nil {
				return err
			}
			ctx, cut := context.WithCancel(r.Context())
			r = r.WithContext(ctx)
			// It is joined, since chi reuses the request's parameters afterwards.
			var watching sync.WaitGroup
			defer watching.Wait()
			defer cut()
			if revoked != nil {
				watching.Go(func() {
					defer cut()
					s.awaitLoss(r, needed, revoked)
				})
			}
			next.ServeHTTP(w, r)
			return nil
		})
	}
}

func (s *server) awaitLoss(r *http.Request, needed right, revoked <-chan struct{}) {
	for {
		select {
		case <-revoked:
		case <-time.After(10 * time.Minute): // A session's expiry rings no bell.
		case <-r.Context().Done():
			return
		}
		revoked = s.School.Accounts.Revoked.Next()
		if _, err := s.admit(r, needed); err != nil {
			return
		}
	}
}

// attend keeps the sandbox awake while a request lasts.
func attend(next http.Handler) http.Handler {
	return handle(func(w http.ResponseWriter, r *http.Request) error {
		err := visitOf(r).desk.Attend(r.Context())
		if err == nil {
			next.ServeHTTP(w, r)
		}
		return err
	})
}
