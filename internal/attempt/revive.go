package attempt

import (
	"context"
	"log/slog"
)

// A cluster that crashes more often than this in a streak would only heat the machine, so then the learner decides.
const mostRevivals = 3

// revive starts a crashed cluster again on its own data, in the background, and reports whether it will.
func (s *session) revive(ctx context.Context) bool {
	d := s.desk
	if !d.box.ClusterCrashed() || d.revivals.wait() > 0 {
		return false
	}
	d.revivals.add()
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
