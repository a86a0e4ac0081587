package web

import (
	"context"
	"errors"
	"net/http"

	"github.com/a-h/templ"
	"github.com/coder/websocket"

	"github.com/kubedrome/kubedrome/internal/store"
)

func showMember(w http.ResponseWriter, r *http.Request) error {
	v := visitOf(r)
	attempts, err := v.member.Attempts(r.Context())
	charge, chargeErr := v.teacher.Charge(r.Context(), v.member.ID)
	if !errors.Is(chargeErr, store.ErrNotFound) {
		err = errors.Join(err, chargeErr)
	}
	return show(w, r, memberPage(v.class.Class, v.member.Person, attempts, charge), err)
}

func removeMember(w http.ResponseWriter, r *http.Request) error {
	v := visitOf(r)
	return goTo(w, r, rosterURL(v.class.ID), v.member.Remove(r.Context()))
}

func (v *visit) workURL() string { return workURL(v.class.ID, v.member.ID, v.work.ID) }

func showWork(w http.ResponseWriter, r *http.Request) error {
	v := visitOf(r)
	story, err := v.work.Story(r.Context())
	return show(w, r, workPage(v, story), err)
}

func workEvents(w http.ResponseWriter, r *http.Request) {
	work := visitOf(r).work
	follow(w, r, work.Changed, func() (templ.Component, error) {
		story, err := work.Story(r.Context())
		return liveWork(story), err
	})
}

func resetWork(w http.ResponseWriter, r *http.Request) error {
	v := visitOf(r)
	return goTo(w, r, v.workURL(), v.work.Reset(r.Context()))
}

func watchable(w http.ResponseWriter, r *http.Request) error {
	ids, err := visitOf(r).work.Terminals(r.Context())
	return sendTerminals(w, ids, err)
}

// watch relays one way only. A message from the browser closes the socket.
func watch(w http.ResponseWriter, r *http.Request) {
	serveSocket(w, r, func(ctx context.Context, browser *websocket.Conn) (context.Context, *websocket.Conn, error) {
		ctx, station, err := visitOf(r).work.Watch(browser.CloseRead(ctx))
		if err != nil {
			return nil, nil, err
		}
		shell, err := station.Onlooker(ctx, pathID[int](r, "terminal"))
		return ctx, shell, err
	}, false)
}
