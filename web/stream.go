package web

import (
	"encoding/json"
	"fmt"
	"html/template"
	"net/http"
	"time"

	"github.com/a-h/templ"

	"github.com/kubedrome/kubedrome/internal/pause"
)

// heartbeat is well within the minute after which proxies drop a silent stream.
const heartbeat = 20 * time.Second

// stream sends parts of a page as server-sent events. An event's id is the server's clock.
type stream struct {
	w    http.ResponseWriter
	r    *http.Request
	sent map[string]template.HTML
}

func newStream(w http.ResponseWriter, r *http.Request) *stream {
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("X-Accel-Buffering", "no") // Or nginx holds the events back.
	fmt.Fprint(w, "retry: 1000\n\n")
	return &stream{w, r, map[string]template.HTML{}}
}

// send leaves out a part that is as it was.
func (s *stream) send(event string, part templ.Component) {
	if html, err := templ.ToGoHTML(s.r.Context(), part); err == nil && html != s.sent[event] {
		line, _ := json.Marshal(html) // A string always encodes, and then has no line break.
		fmt.Fprintf(s.w, "event: %s\nid: %d\ndata: %s\n\n", event, time.Now().UnixMilli(), line)
		s.sent[event] = html
	}
}

func (s *stream) signal(event string) { fmt.Fprintf(s.w, "event: %s\ndata:\n\n", event) }

func (s *stream) beat() { fmt.Fprint(s.w, ":\n\n") }

// flush reports whether the browser is still there.
func (s *stream) flush() bool { return http.NewResponseController(s.w).Flush() == nil }

// follow sends a part as "view" whenever it may have changed. It takes a tenth of a core at most.
func follow(w http.ResponseWriter, r *http.Request, changed func() <-chan struct{}, build func() (templ.Component, error)) {
	for s := newStream(w, r); ; s.beat() {
		began, next := time.Now(), changed()
		part, err := build()
		if err != nil {
			explain(r, err) // It logs. The page asks again.
			return
		}
		if s.send("view", part); !s.flush() || !pause.For(r.Context(), max(10*time.Since(began), 250*time.Millisecond)) {
			return
		}
		select {
		case <-next:
		case <-time.After(heartbeat):
		case <-r.Context().Done():
			return
		}
	}
}
