package web

import (
	"encoding/json"
	"fmt"
	"html/template"
	"net/http"
	"time"

	"github.com/a-h/templ"

	"github.com/kubedrome/kubedrome/internal/attempt"
)

// events streams the changing parts of the workspace as HTML, until the attempt ends.
func (s *server) events(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/event-stream")
	fmt.Fprint(w, "retry: 1000\n\n")
	// A mission's folder gives no word of an edit.
	var look <-chan time.Time
	if s.desk.Editable() {
		look = time.Tick(time.Second)
	}
	var revision attempt.Revision
	var sent template.HTML
	for {
		view, changed, ok := s.desk.Open()
		if !ok || view.ID != attemptID(r) {
			fmt.Fprint(w, "event: ended\ndata:\n\n")
			return
		}
		html, err := templ.ToGoHTML(r.Context(), liveParts(view, revision))
		if err != nil {
			return
		}
		if html != sent {
			line, _ := json.Marshal(html) // A string always encodes, and then has no line break.
			fmt.Fprintf(w, "event: view\ndata: %s\n\n", line)
			sent = html
		}
		if http.NewResponseController(w).Flush() != nil {
			return
		}
		select {
		case <-changed:
		case <-look:
			revision = s.desk.Revision(view)
		case <-r.Context().Done():
			return
		}
	}
}
