package web

import (
	"context"
	"encoding/json"
	"fmt"
	"html/template"
	"net/http"
	"sync"
	"time"

	"github.com/a-h/templ"

	"github.com/kubedrome/kubedrome/internal/attempt"
	"github.com/kubedrome/kubedrome/internal/scene"
)

// events streams the changing parts of the workspace as HTML, until the attempt ends:
//
//	view     the checks, the steps and the controls
//	map      with ?map, the map; its id is the server's clock, for the countdowns
//	changed  something may have happened that an open explanation or timeline should show
//	ended
//
// They share one stream, since a browser gives a host only six connections.
func (s *server) events(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/event-stream")
	fmt.Fprint(w, "retry: 1000\n\n")
	// A mission's folder gives no word of an edit.
	var look <-chan time.Time
	if s.desk.Editable() {
		look = time.Tick(time.Second)
	}
	var revision attempt.Revision
	var follower mapFollower
	defer follower.follow(r.Context(), nil)
	sent := map[string]template.HTML{}
	send := func(event string, part templ.Component) {
		if html, err := templ.ToGoHTML(r.Context(), part); err == nil && html != sent[event] {
			line, _ := json.Marshal(html) // A string always encodes, and then has no line break.
			fmt.Fprintf(w, "event: %s\nid: %d\ndata: %s\n\n", event, time.Now().UnixMilli(), line)
			sent[event] = html
		}
	}
	for {
		view, changed, ok := s.desk.Open()
		if !ok || view.ID != attemptID(r) {
			fmt.Fprint(w, "event: ended\ndata:\n\n")
			return
		}
		send("view", liveParts(view, revision))
		if r.URL.Query().Has("map") {
			follower.follow(r.Context(), view.Scene)
		}
		for stale := false; !stale; {
			if http.NewResponseController(w).Flush() != nil {
				return
			}
			select {
			case <-changed:
				stale = true
			case drawn := <-follower.maps:
				send("map", clusterMap(drawn))
			case <-look:
				revision = s.desk.Revision(view)
				send("view", liveParts(view, revision))
				continue
			case <-r.Context().Done():
				return
			}
			fmt.Fprint(w, "event: changed\ndata:\n\n")
		}
	}
}

// mapFollower follows one scene at a time. A reset or a restart brings another.
type mapFollower struct {
	scene   *scene.Scene
	maps    chan mapView
	stop    context.CancelFunc
	running sync.WaitGroup
}

// follow takes nil for none.
func (f *mapFollower) follow(ctx context.Context, next *scene.Scene) {
	if next == f.scene {
		return
	}
	if f.scene != nil {
		f.stop()
		f.running.Wait()
	}
	if f.scene, f.maps = next, make(chan mapView); next == nil {
		return
	}
	ctx, f.stop = context.WithCancel(ctx)
	f.running.Go(func() {
		var view mapView
		next.Follow(ctx, func(picture scene.Picture, err error) {
			if view.stale = err != nil; err == nil {
				view.Picture = picture
			}
			select {
			case f.maps <- view:
			case <-ctx.Done():
			}
		})
	})
}
