package pods

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubedrome/kubedrome/internal/child"
	"github.com/kubedrome/kubedrome/internal/pods/keeper"
)

// Leave makes Stop do nothing from now on, so that the Pods run on for the next server.
func (s *Site) Leave() { s.left.Store(true) }

// Stop implements child.Remote.
func (s *Site) Stop(dir string) error {
	name := nameOf(dir)
	if name == "" || s.left.Load() {
		return nil
	}
	if l := s.unlink(name); l != nil {
		defer time.AfterFunc(grace*time.Second, l.close).Stop()
		s.weigh(name, l, keeper.Stop)
		l.close()
	}
	return s.deletePods(name)
}

// Discard implements child.Remote.
func (s *Site) Discard(dir string) error {
	v, err := readVolume(dir)
	if v.Name == "" {
		return err
	}
	if l := s.unlink(v.Name); l != nil {
		l.close()
	}
	if err := s.deleteVolume(v.Name); err != nil {
		return err
	}
	s.mu.Lock()
	delete(s.boxes, v.Name)
	s.mu.Unlock()
	return os.Remove(recordPath(dir))
}

// unlink returns the link, whose end is then no loss.
func (s *Site) unlink(volume string) (l *link) {
	s.with(volume, func(b *box) { l, b.link, b.last = b.link, nil, child.Reading{Lost: b.last.Lost} })
	return l
}

// callLimit bounds a request that no caller can cancel.
const callLimit = 30 * time.Second

func (s *Site) deletePods(volume string) error { return s.deleteSelected(s.ofVolume(volume)) }

func (s *Site) deleteSelected(pods metav1.ListOptions) error {
	ctx, cancel := context.WithTimeout(context.Background(), callLimit)
	defer cancel()
	return s.pods.DeleteCollection(ctx, metav1.DeleteOptions{}, pods)
}

func (s *Site) deleteVolume(name string) error {
	ctx, cancel := context.WithTimeout(context.Background(), callLimit)
	defer cancel()
	if err := s.deletePods(name); err != nil {
		return err
	} else if err := s.claims.Delete(ctx, name, metav1.DeleteOptions{}); !apierrors.IsNotFound(err) {
		return err
	}
	return nil
}

// sweep removes this server's Pods and claims that no folder names.
func (s *Site) sweep(ctx context.Context, held []string) error {
	settled := map[string]bool{}
	for _, dir := range held {
		v, err := readVolume(dir)
		if err != nil {
			return err
		}
		settled[v.Name] = true
	}
	claims, claimsErr := s.claims.List(ctx, s.ours())
	pods, err := s.pods.List(ctx, s.ours())
	if err := errors.Join(claimsErr, err); err != nil {
		return err
	}
	var names []string
	for _, claim := range claims.Items {
		names = append(names, claim.Name)
	}
	for _, pod := range pods.Items {
		names = append(names, pod.Labels[volumeLabel])
	}
	for _, name := range names {
		if !settled[name] {
			slog.Info("removing a volume that no sandbox has", "claim", name)
			if err := s.deleteVolume(name); err != nil {
				return err
			}
			settled[name] = true
		}
	}
	return nil
}
