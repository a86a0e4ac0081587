package web

import (
	"context"
	"net/http"
	"sync"
	"time"

	"github.com/kubedrome/kubedrome/internal/attempt"
	"github.com/kubedrome/kubedrome/internal/scene"
)

// events streams the changing parts of the workspace as HTML, until the attempt ends:
//
//	view     the checks, the steps and the controls
//	map      with ?map, the map
//	changed  something may have happened that an open explanation or timeline should show
//	ended
//
// They share one stream, since a browser gives a host only six connections.
func events(w http.ResponseWriter, r *http.Request) {
	desk, s := visitOf(r).desk, newStream(w, r)
	// A mission's folder gives no word of an edit.
	var look <-chan time.Time
	if desk.Editable() {
		look = time.Tick(time.Second)
	}
	var revision attempt.Revision
	var follower mapFollower
	defer follower.follow(r.Context(), nil)
	beat := time.Tick(heartbeat)
	for {
		view, changed, ok := desk.Open()
		if !ok || view.ID != attemptID(r) {
			s.signal("ended")
			return
		}
		s.send("view", liveParts(view, revision))
		if r.URL.Query().Has("map") {
			follower.follow(r.Context(), view.Scene)
		}
		for stale := false; !stale; {
			if !s.flush() {
				return
			}
			select {
			case <-changed:
				stale = true
			case drawn := <-follower.maps:
				s.send("map", clusterMap(drawn))
			case <-look:
				revision = desk.Revision(r.Context(), view)
				s.send("view", liveParts(view, revision))
				continue
			case <-beat:
				s.beat()
				continue
			case <-r.Context().Done():
				return
			}
			s.signal("changed")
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
