package web

import (
	"context"
	"encoding/json"
	"log/slog"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/coder/websocket"
	"github.com/go-chi/chi/v5"

	"github.com/kubedrome/kubedrome/internal/pause"
	"github.com/kubedrome/kubedrome/internal/workstation/agent"
)

// statusNoShell closes the socket, with the reason, when the shell cannot be started.
const statusNoShell websocket.StatusCode = 4002

// terminals lists the ids of those whose shells run.
func (s *server) terminals(w http.ResponseWriter, r *http.Request) error {
	station, err := s.desk.Workstation(r.Context())
	if err != nil {
		return err
	}
	ids, err := station.Terminals(r.Context())
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "application/json")
	return json.NewEncoder(w).Encode(ids)
}

// terminalID gives 0, which no terminal has, for anything but a number.
func terminalID(r *http.Request) int {
	id, _ := strconv.Atoi(chi.URLParam(r, "terminal"))
	return id
}

func (s *server) hangUp(_ http.ResponseWriter, r *http.Request) error {
	station, err := s.desk.Workstation(r.Context())
	if err != nil {
		return err
	}
	return station.HangUp(r.Context(), terminalID(r))
}

func (s *server) attach(r *http.Request) (*websocket.Conn, error) {
	station, err := s.desk.Workstation(r.Context())
	if err != nil {
		return nil, err
	}
	return station.Terminal(r.Context(), terminalID(r), agent.ParseSize(r.URL.Query()))
}

// terminal relays messages between the browser and the agent. It is no HTTP
// proxy, so the agent sees no cookie and can serve nothing at our origin.
func (s *server) terminal(w http.ResponseWriter, r *http.Request) {
	browser, err := websocket.Accept(w, r, nil)
	if err != nil {
		return
	}
	defer browser.CloseNow() //nolint:errcheck // It may be closed already.
	browser.SetReadLimit(agent.MaxMessage)
	shell, err := s.attach(r)
	if err != nil {
		slog.Error("could not open a terminal", "error", err)
		const maxReason = 120 // what a close frame holds
		_ = browser.Close(statusNoShell, strings.ToValidUTF8(err.Error()[:min(len(err.Error()), maxReason)], ""))
		return
	}
	defer shell.CloseNow() //nolint:errcheck // It may be closed already.

	ctx, cancel := context.WithCancel(r.Context())
	var others sync.WaitGroup
	defer others.Wait()
	defer cancel()
	others.Go(func() {
		defer cancel()
		_ = relay(ctx, shell, browser)
	})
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
