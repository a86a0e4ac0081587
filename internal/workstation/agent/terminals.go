package agent

import (
	"cmp"
	"context"
	"encoding/json"
	"net/http"
	"slices"
	"strconv"

	"github.com/coder/websocket"
)

// serveTerminals lists the ids of those whose shells run, with the one that was typed in last first.
func (a *agent) serveTerminals(w http.ResponseWriter, _ *http.Request) {
	a.mu.Lock()
	ids := []int{}
	for id := 1; id <= MaxTerminals; id++ {
		if t := a.terminals[id]; t != nil && !t.hasEnded() {
			ids = append(ids, id)
		}
	}
	slices.SortStableFunc(ids, func(i, j int) int { return cmp.Compare(a.terminals[j].typed.Load(), a.terminals[i].typed.Load()) })
	a.mu.Unlock()
	_ = json.NewEncoder(w).Encode(ids) // The server has gone.
}

// serveHangUp does what closing a terminal's window does. vim then keeps unsaved text in its swap file.
func (a *agent) serveHangUp(_ http.ResponseWriter, r *http.Request) {
	id, _ := strconv.Atoi(r.PathValue("id"))
	a.mu.Lock()
	defer a.mu.Unlock()
	if t := a.terminals[id]; t != nil {
		go t.hangUp()
		delete(a.terminals, id)
	}
}

func (a *agent) serveTerminal(w http.ResponseWriter, r *http.Request) {
	id, err := strconv.Atoi(r.PathValue("id"))
	if err != nil || id < 1 || id > MaxTerminals {
		http.Error(w, "no such terminal", http.StatusNotFound)
		return
	}
	size := ParseSize(r.URL.Query())
	t, err := a.terminal(id, size)
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	conn, err := websocket.Accept(w, r, nil)
	if err != nil {
		return
	}
	conn.SetReadLimit(MaxMessage)
	t.serve(r.Context(), conn, size)
}

func (a *agent) terminal(id int, size Size) (*terminal, error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if t := a.terminals[id]; t != nil && !t.hasEnded() {
		return t, nil
	}
	t, err := startTerminal(a.bash(context.Background(), "--rcfile", a.config.Bashrc, "-i"), &a.sessions, size, a.journal.listener())
	if err != nil {
		return nil, err
	}
	a.terminals[id] = t
	return t, nil
}
