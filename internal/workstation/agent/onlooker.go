package agent

import (
	"context"
	"net/http"
	"slices"
	"strconv"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/kubedrome/kubedrome/internal/pause"
)

// onlooker sees a terminal, and can neither type in it, resize it nor hold it up. The terminal's lock guards it.
type onlooker struct {
	unsent []byte
	// behind says that it gets the whole screen next, in place of what it has missed.
	behind bool
	gone   bool
}

func (o *onlooker) show(output []byte) {
	if o.behind = o.behind || len(o.unsent) > window; !o.behind {
		o.unsent = append(o.unsent, output...)
	}
}

// serveOnlooker starts no shell.
func (a *agent) serveOnlooker(w http.ResponseWriter, r *http.Request) {
	id, _ := strconv.Atoi(r.PathValue("id"))
	a.mu.Lock()
	t := a.terminals[id]
	a.mu.Unlock()
	conn, err := websocket.Accept(w, r, nil)
	if err != nil {
		return
	}
	if t != nil {
		t.display(conn.CloseRead(r.Context()), conn)
	}
	_ = conn.Close(StatusShellEnded, "the shell ended")
}

func (t *terminal) display(ctx context.Context, conn *websocket.Conn) {
	o := &onlooker{behind: true}
	t.update(func() { t.onlookers = append(t.onlookers, o) })
	defer t.update(func() { t.onlookers = slices.DeleteFunc(t.onlookers, func(other *onlooker) bool { return other == o }) })
	defer context.AfterFunc(ctx, func() { t.update(func() { o.gone = true }) })()
	for rest := time.Duration(0); pause.For(ctx, rest); {
		var control Control
		var output []byte
		t.await(func() bool { return t.ended || o.gone || o.behind || len(o.unsent) > 0 }, func() {
			if output = o.unsent; o.behind && !t.ended {
				control.Resize, output = new(t.size), t.screen.Redraw()
			}
			o.unsent, o.behind = nil, false
		})
		if rest = 30 * time.Millisecond; len(output) == 0 {
			return
		} else if control.Resize != nil {
			// Drawing the whole screen is dear, and is charged to the learner.
			rest = 500 * time.Millisecond
			_ = wsjson.Write(ctx, conn, control) // The next write fails too.
		}
		for chunk := range slices.Chunk(output, window) {
			if conn.Write(ctx, websocket.MessageBinary, chunk) != nil {
				return
			}
		}
	}
}
