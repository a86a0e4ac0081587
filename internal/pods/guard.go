package pods

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/kubedrome/kubedrome/internal/pause"
	"github.com/kubedrome/kubedrome/internal/pods/keeper"
	"github.com/kubedrome/kubedrome/internal/prose"
)

// ErrUnguarded keeps learners out of a cluster that lets their Pods' traffic through.
const ErrUnguarded prose.Refusal = "No sandbox can start, because the cluster that runs them does not keep them off its network. The server's log tells the operator what to do."

// The roles of the two Pods that try the policy. It covers the first, as it does a sandbox's, and not the second.
const insiderRole, outsiderRole = "insider", "outsider"

// policyLag is how long a network plug-in may take to cover a new Pod.
const policyLag = 10 * time.Second

// guard is what is known of the cluster's NetworkPolicy.
type guard struct {
	mu               sync.Mutex
	known, unguarded bool
}

func (s *Site) setVerdict(unguarded bool) {
	s.guard.mu.Lock()
	defer s.guard.mu.Unlock()
	s.guard.known, s.guard.unguarded = true, unguarded
	s.changed.Ring()
}

func (s *Site) verdict() (known bool, refusal error) {
	s.guard.mu.Lock()
	defer s.guard.mu.Unlock()
	if s.guard.unguarded {
		refusal = ErrUnguarded
	}
	return s.guard.known, refusal
}

// Refusal is ErrUnguarded, or nil.
func (s *Site) Refusal() error {
	_, refusal := s.verdict()
	return refusal
}

func (st *start) awaitAdmission(ctx context.Context) error {
	for {
		changed := st.changed.Next()
		if known, refusal := st.verdict(); known {
			return refusal
		}
		st.tell("Checking that sandboxes are kept apart", "")
		select {
		case <-changed:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

// beginGuard tries the policy now and each hour, or each minute until it holds. An earlier server's proof stands meanwhile.
// After two failures in a row it ends the Pods that run. Their volumes stay.
func (s *Site) beginGuard(ctx context.Context, proofFile string) {
	if proofFile == "" {
		slog.Warn("learners are admitted whether or not the cluster enforces NetworkPolicy")
		s.setVerdict(false)
		return
	} else if _, err := os.Stat(proofFile); err == nil {
		s.setVerdict(false)
	}
	go func() {
		for rest := time.Duration(0); pause.For(ctx, rest); {
			leak, err := s.tryPolicy(ctx)
			switch rest = time.Minute; {
			case ctx.Err() != nil:
				return
			case err != nil:
			case leak != "":
				twice := s.Refusal() != nil
				s.setVerdict(true)
				slog.Error("no learner is admitted, because the cluster does not enforce the sandboxes' NetworkPolicy. Install a network plug-in that does, "+
					"or to give learners the cluster's network set the chart's sandboxes.allowWithoutNetworkPolicy", "seen", leak)
				// One trial may have met a slow plug-in, which is no reason to interrupt a class.
				if err = os.RemoveAll(proofFile); twice {
					err = errors.Join(err, s.deleteSelected(s.ours()))
				}
			default:
				s.setVerdict(false)
				slog.Info("the cluster enforces NetworkPolicy")
				rest, err = time.Hour, os.WriteFile(proofFile, nil, 0o600)
			}
			if err != nil {
				slog.Error("could not check that the cluster enforces NetworkPolicy", "error", err)
			}
		}
	}()
}

// tryPolicy returns what got through, or "". That the server reaches both Pods shows that each listens.
func (s *Site) tryPolicy(ctx context.Context) (leak string, err error) {
	ctx, cancel := context.WithTimeout(ctx, 5*time.Minute)
	defer cancel()
	volume := "probe-" + randomName(10)
	defer func() { err = errors.Join(err, s.deletePods(volume)) }()
	pods := []*corev1.Pod{s.barePod(volume, insiderRole, s.needs(true)), s.barePod(volume, outsiderRole, s.needs(true))}
	for _, pod := range pods {
		if err := s.create(ctx, pod); err != nil {
			return "", err
		}
	}
	var links [2]*link
	for i := range pods {
		if pods[i], links[i], err = s.awaitProbe(ctx, volume, pods[i].Name); err != nil {
			return "", err
		}
		defer links[i].close()
	}
	for deadline := time.Now().Add(policyLag); pause.For(ctx, time.Second); {
		leak = ""
		for from, words := range []string{"a sandbox's Pod reached another Pod", "another Pod reached a sandbox's"} {
			answer, err := links[from].ask(keeper.Reach, address(pods[1-from]), nil)
			if err != nil {
				return "", err
			} else if answer.Reached {
				leak = words
			}
		}
		if leak == "" || time.Now().After(deadline) {
			return leak, nil
		}
	}
	return "", ctx.Err()
}

func (s *Site) awaitProbe(ctx context.Context, volume, name string) (*corev1.Pod, *link, error) {
	why := errors.New("it has not started")
	for pause.For(ctx, 200*time.Millisecond) {
		for _, pod := range s.podsOf(volume) {
			if pod.Name != name || !running(pod) {
				continue
			}
			l, err := dial(ctx, s.keys, pod, nil)
			if why = err; err == nil {
				return pod, l, nil
			}
		}
	}
	return nil, nil, fmt.Errorf("the Pod %s is out of reach: %w", name, why)
}
