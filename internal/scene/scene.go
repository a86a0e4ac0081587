// Package scene shows a cluster and says why it is so: the map, why a pod goes here and
// not there, what a taint would do, and what has happened. It judges nothing, and changes nothing.
package scene

import (
	"context"
	"sync"
	"time"

	"github.com/kubedrome/kubedrome/internal/cluster"
	"github.com/kubedrome/kubedrome/internal/grader"
	"github.com/kubedrome/kubedrome/internal/history"
	"github.com/kubedrome/kubedrome/internal/line"
	"github.com/kubedrome/kubedrome/internal/pause"
)

// lookLimit outlasts a learner's webhook that hangs.
const lookLimit = 12 * time.Second

// Scene is one cluster. It reads the cluster only when asked.
type Scene struct {
	cluster  cluster.Cluster
	surveyor *grader.Surveyor
	// looks bounds the copies of the cluster that are in our memory at once, however many pages a learner opens.
	looks line.Line

	mu sync.Mutex
	// log is not the grader's, so that no slow probe holds the map up.
	log    *history.History
	badges badges
}

// New returns the scene of a running cluster.
func New(c cluster.Cluster) (*Scene, error) {
	surveyor, err := grader.NewSurveyor(c.Config(cluster.Grader))
	return &Scene{cluster: c, surveyor: surveyor, looks: line.Line{Places: 4}, log: history.New(), badges: badges{}}, err
}

// Follow shows a picture now and after each change, until ctx ends. While the cluster does not answer, it shows the error.
func (s *Scene) Follow(ctx context.Context, show func(Picture, error)) {
	for {
		began := time.Now()
		picture, offset, err := s.picture(ctx)
		if ctx.Err() != nil {
			return
		}
		show(picture, err)
		// A cluster that never rests gets half a core's time at most.
		if pause.For(ctx, min(time.Since(began), time.Second)); err != nil || s.await(ctx, offset) != nil {
			pause.For(ctx, time.Second)
		}
	}
}

// await also returns now and then, since a cluster that hangs reports no change.
func (s *Scene) await(ctx context.Context, offset int64) error {
	ctx, cancel := context.WithTimeout(ctx, 15*time.Second)
	defer cancel()
	if err := s.cluster.AwaitAudit(ctx, offset); ctx.Err() == nil {
		return err
	}
	return nil
}

// catchUp returns the log's length.
func (s *Scene) catchUp(ctx context.Context) (int64, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	err := s.log.CatchUp(ctx, s.cluster)
	return s.log.Offset(), err
}
