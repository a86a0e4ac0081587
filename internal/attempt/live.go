package attempt

import (
	"cmp"
	"context"
	"time"

	"github.com/kubedrome/kubedrome/internal/cluster"
	"github.com/kubedrome/kubedrome/internal/gateway"
	"github.com/kubedrome/kubedrome/internal/prose"
	"github.com/kubedrome/kubedrome/internal/scene"
	"github.com/kubedrome/kubedrome/internal/store"
)

const errNotReady prose.Refusal = "The cluster is not ready yet."

// live is the ways into a cluster that has been handed over.
type live struct {
	scene *scene.Scene
	api   *gateway.Upstream
	// since is when it was handed over.
	since time.Time
}

func (s *session) goLive(ctx context.Context, c cluster.Cluster) (err error) {
	l := &live{}
	if l.since, err = s.desk.store.LastMoment(ctx, s.id, store.HandedOver); err != nil {
		return err
	}
	if l.scene, err = scene.New(c); err != nil {
		return err
	}
	if l.api, err = gateway.NewUpstream(c.Config(cluster.Learner), ctx.Done()); err != nil {
		return err
	}
	s.update(func(v *View) { s.live, v.Scene, v.Ready = l, l.scene, cmp.Or(v.Ready, l.since) })
	return nil
}

func (d *Desk) live(id store.AttemptID) (*live, error) {
	s := d.current()
	if s == nil || s.id != id {
		return nil, errEnded
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.live == nil {
		return nil, errNotReady
	}
	return s.live, nil
}

// Scene returns that of an open attempt's cluster.
func (d *Desk) Scene(id store.AttemptID) (*scene.Scene, error) {
	l, err := d.live(id)
	if err != nil {
		return nil, err
	}
	return l.scene, nil
}

// Token returns what the learner's own tools sign in with, for as long as the attempt is open.
func (d *Desk) Token(ctx context.Context, id store.AttemptID) (token string, err error) {
	err = d.during(ctx, id, func(ctx context.Context, _ *session) error {
		token, err = d.store.Token(ctx, id)
		return err
	})
	return token, err
}

func (d *Desk) admit(ctx context.Context, id store.AttemptID) (*gateway.Upstream, error) {
	if err := d.Attend(ctx); err != nil {
		return nil, err
	}
	// A cluster that is waking is worth the wait.
	for {
		view, changed, _ := d.Open()
		l, err := d.live(id)
		if err == nil {
			return l.api, nil
		} else if view.ID != id || view.Fault != "" {
			return nil, err
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return nil, err
		}
	}
}
