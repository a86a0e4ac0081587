package kubelet

import (
	"context"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	podutil "k8s.io/kubernetes/pkg/api/v1/pod"
	kubecontainer "k8s.io/kubernetes/pkg/kubelet/container"
	"k8s.io/kubernetes/pkg/kubelet/events"
	"k8s.io/utils/ptr"

	"github.com/kubedrome/kubedrome/internal/cluster/embedded/process"
)

const (
	runtimeName = "simulated"

	deadlineReason  = "DeadlineExceeded"
	deadlineMessage = "Pod was active on the node longer than the specified deadline"

	// glimpse is how long an exit or a failed pull shows before what follows it.
	glimpse = 500 * time.Millisecond
	// killed is the status after SIGKILL.
	killed = 137
)

// container is one of a pod's containers, through all its restarts.
type container struct {
	Current  *life `json:"current"`
	Previous *life `json:"previous"`
	// Waiting is why it could not start when it was last tried.
	Waiting *corev1.ContainerStateWaiting `json:"waiting"`
	// Image is the one that the back-offs are for.
	Image   string  `json:"image"`
	Crashes backOff `json:"crashes"`
	Pulls   backOff `json:"pulls"`

	notBefore time.Time
	failing   reminder
}

// life is one start of a container.
type life struct {
	process.Start
	ImageName string       `json:"imageName"`
	Restarts  int32        `json:"restarts"`
	End       *process.End `json:"end"`
	Probes    probes       `json:"probes"`
	// Starved says that its memory limit is too low.
	Starved bool `json:"starved"`
	// Doomed says that it is about to fail.
	Doomed bool `json:"doomed"`
	// Again says that the kubelet killed it in order to restart it.
	Again bool `json:"again"`
}

func (c *container) runs() bool    { return c.Current != nil && c.Current.End == nil }
func (c *container) started() bool { return c.runs() && c.Current.Probes.Started }

func (c *container) succeeded() bool {
	return c.Current != nil && c.Current.End != nil && c.Current.End.Status == 0
}

func (run *runningPod) isPlainInit(spec *corev1.Container) bool {
	return !podutil.IsRestartableInitContainer(spec) &&
		slices.ContainsFunc(run.pod.Spec.InitContainers, func(init corev1.Container) bool { return init.Name == spec.Name })
}

func (run *runningPod) restartsAfter(spec *corev1.Container, status int32) bool {
	return podutil.ContainerShouldRestart(*spec, run.pod.Spec, status) && (status != 0 || !run.isPlainInit(spec))
}

// done reports whether the container has ended for good.
func (run *runningPod) done(spec *corev1.Container) bool {
	l := run.Containers[spec.Name].Current
	return l != nil && l.End != nil && !l.Again && !run.restartsAfter(spec, l.End.Status)
}

// previous is the life before the current one, or nil. A kubelet keeps only one dead container of each name.
func (run *runningPod) previous(name string) *life {
	for spec := range run.specs() {
		if spec.Name == name && !run.done(spec) {
			return run.Containers[name].Previous
		}
	}
	return nil
}

// initialized reports whether any main container has started.
func (run *runningPod) initialized() bool {
	return slices.ContainsFunc(run.pod.Spec.Containers, func(spec corev1.Container) bool { return run.Containers[spec.Name].Current != nil })
}

// finished reports whether only sidecars are left to run.
func (run *runningPod) finished() bool {
	for spec, kind := range run.specs() {
		if kind == podutil.Containers && !run.done(spec) {
			return false
		} else if kind == podutil.InitContainers && run.done(spec) && !run.Containers[spec.Name].succeeded() {
			return true
		}
	}
	return true
}

// advance does what is due, and sets the alarm for what comes next.
func (k *kubelet) advance(ctx context.Context, run *runningPod, now time.Time) (err error) {
	for spec := range run.specs() {
		k.tend(run, spec, now)
	}
	if seconds := run.pod.Spec.ActiveDeadlineSeconds; seconds != nil && run.Stopping.IsZero() && !run.finished() {
		if deadline := run.Admitted.Add(time.Duration(*seconds) * time.Second); now.Before(deadline) {
			run.lookAgain(deadline)
		} else {
			run.Expired = true
			k.recorder.Event(run.pod, corev1.EventTypeNormal, deadlineReason, deadlineMessage)
		}
	}
	if run.pod.DeletionTimestamp != nil || podutil.IsPodTerminal(run.pod) || run.Expired || run.finished() {
		k.stopContainers(run, now)
	} else {
		err = k.startContainers(ctx, run, now)
	}
	run.lookAhead(now)
	return err
}

// tend sees whether a running container has ended, or must be killed.
func (k *kubelet) tend(run *runningPod, spec *corev1.Container, now time.Time) {
	c := run.Containers[spec.Name]
	if c.Image != spec.Image {
		*c = container{Image: spec.Image, Current: c.Current, Previous: c.Previous, Waiting: c.Waiting}
	}
	if !c.runs() {
		return
	}
	l := c.Current
	if end := run.foresee(now).traces[l.ID].End; end != nil && !end.At.After(now) {
		l.End, c.notBefore = end, now.Add(glimpse)
		if end.Reason == process.NotSimulated {
			k.tell(run, spec, warning(end.Reason, "%s", end.Message))
		}
		return
	}
	if l.ImageName != spec.Image && run.Stopping.IsZero() {
		k.tell(run, spec, normal(events.KillingContainer, "Container %s definition changed, will be restarted", spec.Name))
		run.kill(l, now)
		l.Again = true
		return
	}
	failures, fatal := l.Probes.step(spec, run.target(spec, now), now)
	k.tell(run, spec, failures...)
	if fatal == "" || !run.Stopping.IsZero() {
		return
	}
	run.kill(l, now)
	l.Again, c.notBefore = run.restartsAfter(spec, killed), now.Add(glimpse)
	switch {
	case podutil.IsRestartableInitContainer(spec):
		k.tell(run, spec, normal(events.KillingContainer, "Init container %s failed %s probe", spec.Name, fatal))
	case run.finished():
		// With nothing left to run, a kubelet stops the whole pod, and gives no reason.
		k.tell(run, spec, stopping(spec))
	case l.Again:
		k.tell(run, spec, normal(events.KillingContainer, "Container %s failed %s probe, will be restarted", spec.Name, fatal))
	default:
		k.tell(run, spec, normal(events.KillingContainer, "Container %s failed %s probe", spec.Name, fatal))
	}
}

// kill ends a server well. Any other first process ignores SIGTERM, and gets SIGKILL.
func (run *runningPod) kill(l *life, now time.Time) {
	status := int32(killed)
	if run.foresee(now).traces[l.ID].Serves {
		status = 0
	}
	l.End, run.forecast = process.Exited(now, status), nil
}

// startContainers starts init containers one by one, and then the rest together.
func (k *kubelet) startContainers(ctx context.Context, run *runningPod, now time.Time) error {
	if !run.Address.IsValid() {
		if mounted, err := k.mountVolumes(ctx, run, now); !mounted {
			return err
		}
		run.Address = k.nextAddress(run.pod)
	}
	initialized := run.initialized()
	for spec, kind := range run.specs() {
		c := run.Containers[spec.Name]
		if !c.runs() && !run.done(spec) {
			if err := k.tryStart(ctx, run, spec, now); err != nil {
				return err
			}
		}
		passed := c.started()
		if run.isPlainInit(spec) {
			passed = run.done(spec)
		}
		if kind == podutil.InitContainers && !initialized && !passed {
			break
		}
	}
	return nil
}

// stopContainers ends each container once its preStop sleep is over, within the grace period, and sidecars last.
func (k *kubelet) stopContainers(run *runningPod, now time.Time) {
	first := run.Stopping.IsZero()
	if first {
		run.Stopping = now
	}
	grace := ptr.Deref(run.pod.DeletionGracePeriodSeconds, ptr.Deref(run.pod.Spec.TerminationGracePeriodSeconds, 0))
	othersRun := false
	for _, spec := range slices.Backward(slices.Concat(run.pod.Spec.InitContainers, run.pod.Spec.Containers)) {
		c := run.Containers[spec.Name]
		if c.Current != nil {
			c.Waiting = nil
		}
		if !c.runs() {
			continue
		}
		if first {
			k.tell(run, &spec, stopping(&spec))
		}
		var seconds int64
		if hooks := spec.Lifecycle; hooks != nil && hooks.PreStop != nil && hooks.PreStop.Sleep != nil {
			seconds = min(hooks.PreStop.Sleep.Seconds, grace)
		}
		if due := run.Stopping.Add(time.Duration(seconds) * time.Second); now.Before(due) {
			run.lookAgain(due)
			othersRun = true
		} else if !othersRun || !podutil.IsRestartableInitContainer(&spec) {
			run.kill(c.Current, now)
		}
	}
}

// event is one that a kubelet records of a container.
type event struct{ kind, reason, message string }

func normal(reason, format string, args ...any) event {
	return event{corev1.EventTypeNormal, reason, fmt.Sprintf(format, args...)}
}

func warning(reason, format string, args ...any) event {
	return event{corev1.EventTypeWarning, reason, fmt.Sprintf(format, args...)}
}

func stopping(spec *corev1.Container) event {
	return normal(events.KillingContainer, "Stopping container %s", spec.Name)
}

func (k *kubelet) tell(run *runningPod, spec *corev1.Container, events ...event) {
	for _, e := range events {
		if ref, err := kubecontainer.GenerateContainerRef(run.pod, spec); err == nil {
			k.recorder.Event(ref, e.kind, e.reason, e.message)
		}
	}
}

// reminder keeps a lasting fault from being told at every look.
type reminder struct {
	words string
	next  time.Time
}

func (r *reminder) due(run *runningPod, words string, now time.Time) bool {
	due := words != r.words || !now.Before(r.next)
	if due {
		r.words, r.next = words, now.Add(time.Minute)
	}
	run.lookAgain(r.next)
	return due
}
