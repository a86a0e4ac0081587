package attempt

import (
	"context"
	"log/slog"
	"slices"
	"time"
)

// A cluster that crashes more often than this would only heat the machine, so then the learner decides.
const mostRevivals, revivalSpan = 3, 10 * time.Minute

// revive starts a crashed cluster again on its own data, in the background, and reports whether it will.
func (s *session) revive(ctx context.Context) bool {
	d := s.desk
	if !d.box.ClusterCrashed() {
		return false
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	d.revivals = slices.DeleteFunc(d.revivals, func(t time.Time) bool { return time.Since(t) > revivalSpan })
	if len(d.revivals) >= mostRevivals {
		return false
	}
	d.revivals = append(d.revivals, time.Now())
	slog.Warn("a cluster has crashed, and is being started again", "attempt", s.id)
	// Another goroutine, since a session's end waits for this one.
	go func() {
		_ = d.during(ctx, s.id, func(ctx context.Context, now *session) error { // The attempt has ended, or the server is stopping.
			if now != s || d.Asleep() {
				return nil
			}
			s.archive(ctx)
			return d.begin(ctx, s.id, false)
		})
	}()
	return true
}
