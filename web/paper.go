package web

import (
	"net/http"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"github.com/kubedrome/kubedrome/internal/store"
)

func listPapers(w http.ResponseWriter, r *http.Request) error {
	class := visitOf(r).class
	papers, err := class.Papers(r.Context())
	return show(w, r, papersPage(class.Class, papers), err)
}

// typedMinutes is 0 for an empty field, and -1, which is refused, for anything but a number above 0.
func typedMinutes(r *http.Request) int {
	typed := strings.TrimSpace(r.PostFormValue("minutes"))
	if minutes, err := strconv.Atoi(typed); typed == "" || err == nil && minutes > 0 {
		return minutes
	}
	return -1
}

func setPaper(w http.ResponseWriter, r *http.Request) error {
	class := visitOf(r).class
	id, err := class.SetPaper(r.Context(), store.Paper{Title: r.PostFormValue("title"), Form: r.PostFormValue("form"), Minutes: typedMinutes(r),
		RealNodes: r.PostForm.Has("real-nodes"), Private: r.PostForm.Has("private")})
	return goTo(w, r, paperURL(class.ID, id), err)
}

func showPaper(w http.ResponseWriter, r *http.Request) error {
	v := visitOf(r)
	seats, err := v.paper.Seats(r.Context())
	return show(w, r, paperPage(v.class.Class, v.paper.Paper, seats), err)
}

func (s *server) paperEvents(w http.ResponseWriter, r *http.Request) {
	paper := visitOf(r).paper
	follow(w, r, s.Hall.Changed.Next, func() (templ.Component, error) {
		seats, err := paper.Seats(r.Context())
		return seatTable(paper.Paper, seats), err
	})
}

func exportScores(w http.ResponseWriter, r *http.Request) error {
	paper := visitOf(r).paper
	scores, err := paper.Scores(r.Context())
	if err == nil {
		download(w, csvType, paper.Title+" scores.csv")
		_ = scores.WriteCSV(w) // The browser has gone.
	}
	return err
}

func closePaper(closed bool) http.HandlerFunc {
	return handle(func(w http.ResponseWriter, r *http.Request) error {
		paper := visitOf(r).paper
		return goTo(w, r, paperURL(paper.Class, paper.ID), paper.Close(r.Context(), closed))
	})
}

func addTime(w http.ResponseWriter, r *http.Request) error {
	v := visitOf(r)
	return goTo(w, r, paperURL(v.class.ID, v.paper.ID), v.paper.AddTime(r.Context(), v.member, typedMinutes(r)))
}

func showSitting(w http.ResponseWriter, r *http.Request) error {
	v := visitOf(r)
	report, err := v.paper.Report(r.Context(), v.member)
	return show(w, r, memberReportPage(v.paper.Paper, v.member.Person, report), err)
}

func checkSittingAgain(w http.ResponseWriter, r *http.Request) error {
	v := visitOf(r)
	return goTo(w, r, seatURL(v.paper.Paper, v.member.ID), v.paper.CheckAgain(r.Context(), v.member))
}
