package web

import (
	"context"
	"encoding/json"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/coder/websocket"

	"github.com/kubedrome/kubedrome/internal/pause"
	"github.com/kubedrome/kubedrome/internal/workstation/agent"
)

// statusNoShell closes the socket, with the reason, when the shell cannot be started.
const statusNoShell websocket.StatusCode = 4002

// terminals lists the ids of those whose shells run.
func terminals(w http.ResponseWriter, r *http.Request) error {
	station, err := visitOf(r).desk.Workstation(r.Context())
	if err != nil {
		return err
	}
	ids, err := station.Terminals(r.Context())
	return sendTerminals(w, ids, err)
}

func sendTerminals(w http.ResponseWriter, ids []int, err error) error {
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "application/json")
	return json.NewEncoder(w).Encode(ids)
}

func hangUp(_ http.ResponseWriter, r *http.Request) error {
	station, err := visitOf(r).desk.Workstation(r.Context())
	if err != nil {
		return err
	}
	return station.HangUp(r.Context(), pathID[int](r, "terminal"))
}

func terminal(w http.ResponseWriter, r *http.Request) {
	serveSocket(w, r, func(ctx context.Context, _ *websocket.Conn) (context.Context, *websocket.Conn, error) {
		station, err := visitOf(r).desk.Workstation(ctx)
		if err != nil {
			return nil, nil, err
		}
		shell, err := station.Terminal(ctx, pathID[int](r, "terminal"), agent.ParseSize(r.URL.Query()))
		return ctx, shell, err
	}, true)
}

// attach returns the agent's socket, and a context for as long as it may be used.
type attach func(ctx context.Context, browser *websocket.Conn) (context.Context, *websocket.Conn, error)

// serveSocket relays messages from the agent to the browser, and if typing back. It is no HTTP
// proxy, so the agent sees no cookie and can serve nothing at our origin.
func serveSocket(w http.ResponseWriter, r *http.Request, open attach, typing bool) {
	// The site has checked the origin, which behind a proxy is not the Host that the library would compare it with.
	browser, err := websocket.Accept(w, r, &websocket.AcceptOptions{InsecureSkipVerify: true})
	if err != nil {
		return
	}
	defer browser.CloseNow() //nolint:errcheck // It may be closed already.
	browser.SetReadLimit(agent.MaxMessage)
	ctx, shell, err := open(r.Context(), browser)
	if err != nil {
		explain(r, err)       // It logs.
		const maxReason = 120 // what a close frame holds
		_ = browser.Close(statusNoShell, strings.ToValidUTF8(err.Error()[:min(len(err.Error()), maxReason)], ""))
		return
	}
	defer shell.CloseNow() //nolint:errcheck // It may be closed already.

	ctx, cancel := context.WithCancel(ctx)
	var others sync.WaitGroup
	defer others.Wait()
	defer cancel()
	if typing {
		others.Go(func() {
			defer cancel()
			_ = relay(ctx, shell, browser)
		})
	}
	others.Go(func() {
		defer cancel()
		keepAlive(ctx, browser)
	})
	if status := websocket.CloseStatus(relay(ctx, browser, shell)); status == agent.StatusShellEnded || status == agent.StatusTakenOver {
		_ = browser.Close(status, "")
	}
}

func relay(ctx context.Context, to, from *websocket.Conn) error {
	for {
		kind, data, err := from.Read(ctx)
		if err != nil {
			return err
		}
		// If the far end has closed, the other direction learns why and passes it on.
		_ = to.Write(ctx, kind, data)
	}
}

// keepAlive returns when the browser has silently gone. Its undrawn output would hold the shell up.
func keepAlive(ctx context.Context, conn *websocket.Conn) {
	const interval = 20 * time.Second
	for {
		if !pause.For(ctx, interval) {
			return
		}
		ping, cancel := context.WithTimeout(ctx, interval)
		err := conn.Ping(ping)
		cancel()
		if err != nil {
			return
		}
	}
}
