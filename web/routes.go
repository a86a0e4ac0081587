package web

import (
	"fmt"
	"net/http"

	"github.com/go-chi/chi/v5"
	"github.com/go-chi/chi/v5/middleware"

	"github.com/kubedrome/kubedrome/internal/attempt"
	"github.com/kubedrome/kubedrome/internal/classroom"
	"github.com/kubedrome/kubedrome/internal/front"
	"github.com/kubedrome/kubedrome/internal/gateway"
	"github.com/kubedrome/kubedrome/internal/mission"
)

// Handler has every route. Each but the public ones is behind a guard, which names who may use it.
func Handler(o Options) chi.Router {
	s := newServer(o)
	router := chi.NewRouter()
	router.Use(
		s.prepare,
		middleware.SetHeader("X-Content-Type-Options", "nosniff"),
		middleware.SetHeader("Referrer-Policy", "same-origin"),
		middleware.SetHeader("Cache-Control", "no-store"),
		o.Site.Guard,
	)
	router.Get(front.HealthPath, func(w http.ResponseWriter, _ *http.Request) { fmt.Fprintln(w, "ok") })
	router.Method(http.MethodGet, "/static/*", http.FileServerFS(static))
	// Or each page would first show in another type.
	router.With(middleware.SetHeader("Cache-Control", "private, max-age=86400")).Method(http.MethodGet, "/static/fonts/*", http.FileServerFS(static))
	if o.Site.Proxied() {
		router.Handle(gateway.ProxyPath+"/*", http.StripPrefix(gateway.ProxyPath, o.Gate))
	}
	router.NotFound(s.guard(signedIn)(handle(func(http.ResponseWriter, *http.Request) error { return attempt.ErrNotFound })).ServeHTTP)

	forms := router.With(limitBody(16 << 10))
	s.learnerRoutes(forms)
	s.examRoutes(forms)
	if o.School == nil {
		forms.Get(signInPath, handle(s.signInOwner))
		return router
	}
	s.accountRoutes(forms)
	s.teacherRoutes(forms)
	s.paperRoutes(forms)
	router.With(s.guard(teaching), limitBody(mission.MaxZipSize+16<<10)).Post("/uploads", handle(sendUpload))
	return router
}

func (s *server) learnerRoutes(router chi.Router) {
	r := router.With(s.guard(notExamined))
	r.Get("/", handle(home))
	r.Get("/attempts", handle(pastAttempts))
	r.With(attend).Post("/missions/{mission}/start", handle(start))

	r = router.With(s.guard(signedIn), attend)
	r.Get("/terminals", handle(terminals))
	r.Get("/terminals/{terminal}", terminal)
	r.Delete("/terminals/{terminal}", handle(hangUp))

	r = router.With(s.guard(ownAttempt), attend)
	r.Get("/attempts/{attempt}", handle(showAttempt))
	r.Get("/attempts/{attempt}/events", events)
	r.Get("/attempts/{attempt}/why", fragment(why))
	r.Get("/attempts/{attempt}/what-if", fragment(whatIf))
	r.Get("/attempts/{attempt}/timeline", fragment(timeline))
	r.Get("/attempts/{attempt}/kubeconfig", handle(s.kubeconfig))
	r.Post("/attempts/{attempt}/solution", act((*attempt.Desk).ShowSolution))
	r.Post("/attempts/{attempt}/reset", act((*attempt.Desk).Reset))
	r.Post("/attempts/{attempt}/restart", act((*attempt.Desk).Restart))
	r.Post("/attempts/{attempt}/submit", act((*attempt.Desk).Submit))
	r.Post("/attempts/{attempt}/leave", act((*attempt.Desk).Leave))
	r.Post("/attempts/{attempt}/dismiss", dismiss)
	r.Post("/attempts/{attempt}/hints/{check}/{number}", handle(hint))
	r.Post("/attempts/{attempt}/answers/{check}", handle(answer))
}

func (s *server) examRoutes(router chi.Router) {
	r := router.With(s.guard(notExamined))
	r.Get("/exams", handle(listExams))
	r.Post("/exams", handle(startExam))

	r = router.With(s.guard(ownExam))
	r.Get("/exams/{exam}", handle(showExam))
	r.With(attend).Get("/exams/{exam}/events", examEvents)
	r.With(attend).Get("/exams/{exam}/report/events", s.reportEvents)
	r.Post("/exams/{exam}/tasks/{task}/turn", turnToTask)
	r.Post("/exams/{exam}/tasks/{task}/flag", flagTask)
	r.Post("/exams/{exam}/tasks/{task}/unflag", unflagTask)
	r.Post("/exams/{exam}/tasks/{task}/start-over", startTaskOver)
	r.Post("/exams/{exam}/dismiss", dismiss)
	r.Post("/exams/{exam}/cancel", handle(cancelExam))
	r.Post("/exams/{exam}/finish", finishExam)
	r.Post("/exams/{exam}/check-again", handle(checkAgain))
}

func (s *server) paperRoutes(router chi.Router) {
	router.With(s.guard(notExamined)).Post("/papers/{paper}/sit", handle(s.sitPaper))

	r := router.With(s.guard(ownClass))
	r.Get("/classes/{class}/exams", handle(listPapers))
	r.Post("/classes/{class}/exams", handle(setPaper))

	r = router.With(s.guard(ownPaper))
	r.Get("/classes/{class}/exams/{paper}", handle(showPaper))
	r.Get("/classes/{class}/exams/{paper}/events", s.paperEvents)
	r.Get("/classes/{class}/exams/{paper}/scores.csv", handle(exportScores))
	r.Post("/classes/{class}/exams/{paper}/close", closePaper(true))
	r.Post("/classes/{class}/exams/{paper}/open", closePaper(false))

	r = router.With(s.guard(papersSeat))
	r.Get("/classes/{class}/exams/{paper}/learners/{learner}", handle(showSitting))
	r.Post("/classes/{class}/exams/{paper}/learners/{learner}/time", handle(addTime))
	r.Post("/classes/{class}/exams/{paper}/learners/{learner}/check-again", handle(checkSittingAgain))
}

func (s *server) accountRoutes(router chi.Router) {
	router.Get(signInPath, showSignIn)
	router.Post(signInPath, s.signIn)
	router.Get("/join/{token}", handle(s.showInvitation))
	router.Post("/join/{token}", handle(s.useInvitation))
	if s.School.Accounts.Provider != nil {
		router.Get(providerPath, handle(s.goToProvider))
		router.Get(callbackPath, handle(s.backFromProvider))
	}
	r := router.With(s.guard(signedIn))
	r.Get("/account", showAccount)
	r.Post("/account", s.changePassword)
	r.Post("/signout", handle(s.signOut))
}

func (s *server) teacherRoutes(router chi.Router) {
	r := router.With(s.guard(teaching))
	r.Get("/classes", handle(listClasses))
	r.Post("/classes", handle(newClass))
	r.Get("/uploads", listUploads)

	r = router.With(s.guard(ownUpload))
	r.Get("/uploads/{mission}", previewUpload)
	r.Post("/uploads/{mission}/delete", handle(deleteUpload))

	r = router.With(s.guard(ownClass))
	r.Get("/classes/{class}", handle(s.showBoard))
	r.Get("/classes/{class}/events", s.boardEvents)
	r.Get("/classes/{class}/results.csv", handle(export("csv", csvType, classroom.Results.WriteCSV)))
	r.Get("/classes/{class}/results.json", handle(export("json", "application/json", classroom.Results.WriteJSON)))
	r.Get("/classes/{class}/assignments", handle(showAssignments))
	r.Post("/classes/{class}/assignments", handle(assign))
	r.Post("/classes/{class}/assignments/{mission}/warm", handle(warm))
	r.Post("/classes/{class}/assignments/{mission}/delete", handle(unassign))
	r.Get("/classes/{class}/learners", handle(s.showRoster))
	r.Post("/classes/{class}/links", handle(newJoinLink))
	r.Post("/classes/{class}/links/{link}/revoke", handle(revokeJoinLink))
	r.Post("/classes/{class}/rename", handle(renameClass))
	r.Post("/classes/{class}/delete", handle(deleteClass))

	r = router.With(s.guard(ownMember))
	r.Get("/classes/{class}/learners/{learner}", handle(showMember))
	r.Post("/classes/{class}/learners/{learner}/remove", handle(removeMember))

	r = router.With(s.guard(membersWork))
	r.Get("/classes/{class}/learners/{learner}/attempts/{attempt}", handle(showWork))
	r.Get("/classes/{class}/learners/{learner}/attempts/{attempt}/events", workEvents)
	r.Get("/classes/{class}/learners/{learner}/attempts/{attempt}/terminals", handle(watchable))
	r.Get("/classes/{class}/learners/{learner}/attempts/{attempt}/terminals/{terminal}", watch)
	r.Post("/classes/{class}/learners/{learner}/attempts/{attempt}/reset", handle(resetWork))

	r = router.With(s.guard(ownCharge))
	r.Post("/people/{learner}/reset-link", handle(s.newResetLink))
	r.Post("/people/{learner}/delete", handle(deletePerson))

	r = router.With(s.guard(administering))
	r.Get("/people", handle(s.listPeople))
	r.Post("/people/{learner}/role", handle(setRole))
	r.Post("/invitations", handle(invite))
	r.Post("/invitations/{link}/revoke", handle(revokeInvitation))
}
