package pods

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubedrome/kubedrome/internal/pause"
)

const (
	// unheardLimit is how long a Pod may run out of reach before another takes its place.
	unheardLimit = 30 * time.Second
	// overdue is how long after its grace period a Pod that has not gone is taken to be on a lost node.
	overdue = 15 * time.Second
	// slow is how long a Pod may take to start before the operator hears why.
	slow = 20 * time.Second
	// mostFailures is how many Pods may end before they answer, in one start.
	mostFailures = 3
)

// What a learner is told.
const (
	startingWords = "Starting your sandbox"
	roomWords     = "Waiting for room for your sandbox. The operator has been told."
)

// reach returns a link to the volume's Pod, which it makes or replaces as need be.
func (st *start) reach(ctx context.Context) (*link, error) {
	for {
		if err := st.awaitAdmission(ctx); err != nil {
			return nil, err
		}
		name, err := st.place(ctx)
		if err != nil {
			return nil, err
		} else if name != "" {
			if l, err := st.await(ctx, name); l != nil || err != nil {
				return l, err
			}
			continue
		}
		rest := 300 * time.Millisecond
		if st.isCramped {
			rest = 3 * time.Second
		}
		if !pause.For(ctx, rest) {
			return nil, ctx.Err()
		}
	}
}

// place returns the name of a Pod that runs or will, or "" if there can be none yet. It asks the API server, since
// the cache may not yet show a Pod that has just been made or deleted.
func (st *start) place(ctx context.Context) (name string, err error) {
	list, err := st.pods.List(ctx, st.ofVolume(st.volume.Name))
	if err != nil {
		return "", err
	}
	for _, pod := range list.Items {
		switch {
		case !going(&pod) && pod.Spec.Containers[0].Image == st.settings.Image:
			return pod.Name, st.giveKey(ctx, &pod)
		case pod.DeletionTimestamp == nil:
			err = st.deletePod(ctx, pod.Name, nil)
		case time.Since(pod.DeletionTimestamp.Time) > overdue:
			// Its volume is not released while it is there. Should it still run, etcd's lock keeps a second one out.
			err = st.deletePod(ctx, pod.Name, new(int64(0)))
		}
		if err != nil {
			return "", err
		}
	}
	if len(list.Items) > 0 {
		return "", nil
	}
	pod, err := st.podFor(st.volume, st.Policy, st.Spec)
	if err != nil {
		return "", err
	}
	if !st.volume.Filled {
		if _, err = st.claims.Create(ctx, st.claimFor(st.volume, st.Policy, st.Spec), metav1.CreateOptions{}); apierrors.IsAlreadyExists(err) || overQuota(err) && st.hasClaim(ctx) {
			err = nil
		}
	}
	if err == nil {
		err = st.create(ctx, pod)
	}
	if overQuota(err) {
		st.tell(roomWords, err.Error())
		st.setCramped(true)
		return "", nil
	}
	return pod.Name, err
}

// hasClaim is needed because the quota is checked before the name.
func (st *start) hasClaim(ctx context.Context) bool {
	_, err := st.claims.Get(ctx, st.volume.Name, metav1.GetOptions{})
	return err == nil
}

// overQuota goes by the message, since the status is that of any refusal. A new quota has no status to check against yet.
func overQuota(err error) bool {
	return apierrors.IsForbidden(err) && (strings.Contains(err.Error(), "exceeded quota") || strings.Contains(err.Error(), "status unknown for quota"))
}

func (s *Site) create(ctx context.Context, pod *corev1.Pod) error {
	pod, err := s.pods.Create(ctx, pod, metav1.CreateOptions{})
	if err != nil {
		return err
	}
	return s.giveKey(context.WithoutCancel(ctx), pod)
}

func (s *Site) giveKey(ctx context.Context, pod *corev1.Pod) error {
	if pod.Status.Phase == corev1.PodRunning {
		return nil
	} else if _, err := s.client.CoreV1().Secrets(pod.Namespace).Create(ctx, s.secretFor(pod), metav1.CreateOptions{}); !apierrors.IsAlreadyExists(err) {
		return err
	}
	return nil
}

func (s *Site) deletePod(ctx context.Context, name string, seconds *int64) error {
	if err := s.pods.Delete(ctx, name, metav1.DeleteOptions{GracePeriodSeconds: seconds}); !apierrors.IsNotFound(err) {
		return err
	}
	return nil
}

// await returns no link and no error if the Pod is gone, or is to be.
func (st *start) await(ctx context.Context, name string) (*link, error) {
	for began := time.Now(); ; {
		changed, rest := st.changed.Next(), time.Second
		pods := st.podsOf(st.volume.Name)
		i := slices.IndexFunc(pods, func(pod *corev1.Pod) bool { return pod.Name == name })
		switch {
		case i < 0 && time.Since(began) > 5*time.Second, i >= 0 && going(pods[i]):
			if i >= 0 {
				if err := st.countFailure(ctx, pods[i]); err != nil {
					return nil, err
				}
			}
			// A keeper that cannot start would otherwise be made again at full speed.
			pause.For(ctx, rest)
			return nil, ctx.Err()
		case i < 0:
		case running(pods[i]):
			st.setCramped(false)
			l, err := dial(ctx, st.keys, pods[i], st.Spec.Outlet)
			if unheard := st.note(err == nil); err == nil {
				return l, nil
			} else if unheard > unheardLimit && ctx.Err() == nil {
				slog.Warn("a sandbox's Pod does not answer, and is being replaced", "pod", name, "error", err)
				st.note(true)
				return nil, st.deletePod(ctx, name, nil)
			}
			changed, rest = nil, 100*time.Millisecond
		case unclaimed(pods[i]):
			slog.Warn("a sandbox's Pod has not been taken up by its node, and is being replaced", "pod", name)
			return nil, st.deletePod(ctx, name, nil)
		default:
			st.explain(pods[i])
		}
		select {
		case <-changed:
		case <-time.After(rest):
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}

// countFailure returns an error once too many of this start's Pods have ended by themselves.
func (st *start) countFailure(ctx context.Context, pod *corev1.Pod) error {
	if pod.DeletionTimestamp != nil {
		return nil
	}
	why := pod.Status.Reason + " " + pod.Status.Message
	for _, c := range pod.Status.ContainerStatuses {
		if t := c.State.Terminated; t != nil {
			why = fmt.Sprintf("%s, status %d: %s", t.Reason, t.ExitCode, t.Message)
		}
	}
	slog.Error("a sandbox's Pod ended before it answered", "pod", pod.Name, "cause", strings.TrimSpace(why))
	if st.failures++; st.failures < mostFailures {
		return nil
	}
	return errors.Join(errors.New("its Pod keeps ending as it starts, and the server's log says why"), st.deletePod(ctx, pod.Name, nil))
}

// unclaimed is true of a Pod that was given to a node just as that was lost.
func unclaimed(pod *corev1.Pod) bool {
	return pod.Status.StartTime == nil && slices.ContainsFunc(pod.Status.Conditions, func(c corev1.PodCondition) bool {
		return c.Type == corev1.PodScheduled && c.Status == corev1.ConditionTrue && time.Since(c.LastTransitionTime.Time) > 2*unheardLimit
	})
}

// note returns how long the Pod has not been heard.
func (st *start) note(heard bool) (unheard time.Duration) {
	st.with(st.volume.Name, func(b *box) {
		if heard {
			b.unheard = time.Time{}
		} else if b.unheard.IsZero() {
			b.unheard = time.Now()
		} else {
			unheard = time.Since(b.unheard)
		}
	})
	return unheard
}

// explain tells why a Pod has not started.
func (st *start) explain(pod *corev1.Pod) {
	why, unplaced := "", false
	for _, c := range pod.Status.Conditions {
		if c.Type == corev1.PodScheduled && c.Status == corev1.ConditionFalse {
			why, unplaced = c.Message, true
		}
	}
	for _, c := range pod.Status.ContainerStatuses {
		if w := c.State.Waiting; w != nil {
			why = w.Reason + " " + w.Message
		}
	}
	late := time.Since(pod.CreationTimestamp.Time) > slow
	if st.setCramped(late && unplaced); late {
		st.tell(roomWords, pod.Name+": "+why)
	} else {
		st.tell(startingWords, "")
	}
}

// tell gives the learner the words, and the operator any cause.
func (st *start) tell(words, cause string) {
	if words == st.told {
		return
	}
	if st.told = words; cause != "" {
		slog.Warn("a sandbox is waiting for the cluster", "cause", cause)
	}
	if st.Spec.Report != nil {
		st.Spec.Report(words)
	}
}

func (st *start) setCramped(is bool) {
	if is == st.isCramped {
		return
	} else if st.isCramped = is; !is {
		st.cramped.Add(-1)
		return
	}
	st.cramped.Add(1)
	go st.OnCramped()
}

// Cramped is how many Pods wait for a quota or for a node.
func (s *Site) Cramped() int { return int(s.cramped.Load()) }
