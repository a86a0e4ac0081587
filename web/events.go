package web

import (
	"encoding/json"
	"fmt"
	"net/http"

	"github.com/a-h/templ"
)

// events streams the changing parts of the workspace as HTML, until the attempt ends.
func (s *server) events(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/event-stream")
	fmt.Fprint(w, "retry: 1000\n\n")
	for {
		view, changed, ok := s.desk.Open()
		if !ok || view.ID != attemptID(r) {
			fmt.Fprint(w, "event: ended\ndata:\n\n")
			return
		}
		html, err := templ.ToGoHTML(r.Context(), liveParts(view))
		if err != nil {
			return
		}
		line, _ := json.Marshal(html) // A string always encodes, and then has no line break.
		fmt.Fprintf(w, "event: view\ndata: %s\n\n", line)
		if http.NewResponseController(w).Flush() != nil {
			return
		}
		select {
		case <-changed:
		case <-r.Context().Done():
			return
		}
	}
}
