package kubelet

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/distribution/reference"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/kubernetes/pkg/kubelet/events"
	"k8s.io/kubernetes/pkg/kubelet/util/format"
	"k8s.io/kubernetes/pkg/securitycontext"
	"k8s.io/utils/ptr"

	"github.com/kubedrome/kubedrome/internal/cluster/embedded/image"
	"github.com/kubedrome/kubedrome/internal/cluster/embedded/process"
	"github.com/kubedrome/kubedrome/internal/mission"
)

// A real kubelet's defaults.
const (
	firstBackOff, longestBackOff = 10 * time.Second, 5 * time.Minute
	// A container that has run this long starts afresh.
	forgiveAfter = 10 * time.Minute
)

// stagger is the time between two starts in a pod, which lets a container find the file that the one before it makes first thing.
const stagger = 20 * time.Millisecond

const errImagePull, imagePullBackOff = "ErrImagePull", "ImagePullBackOff"

type backOff struct {
	Delay time.Duration `json:"delay"`
	Since time.Time     `json:"since"`
}

func (b *backOff) grow(now time.Time) {
	*b = backOff{min(max(2*b.Delay, firstBackOff), longestBackOff), now}
}

// obstacle is why a container cannot start now.
type obstacle struct {
	reason, message string
	events          []event
}

func (o *obstacle) Error() string { return o.message }

// misconfigured is a fault in what a pod refers to.
func misconfigured(format string, args ...any) error {
	return &obstacle{reason: "CreateContainerConfigError", message: fmt.Sprintf(format, args...)}
}

// tryStart starts the container, or notes what it waits for. An error is our own failure to look.
func (k *kubelet) tryStart(ctx context.Context, run *runningPod, spec *corev1.Container, now time.Time) error {
	c := run.Containers[spec.Name]
	if now.Before(c.notBefore) {
		run.lookAgain(c.notBefore)
		return nil
	}
	err := k.start(ctx, run, spec, now)
	if stopped, ok := errors.AsType[*obstacle](err); ok {
		c.Waiting = &corev1.ContainerStateWaiting{Reason: stopped.reason, Message: stopped.message}
		if c.failing.due(run, stopped.message, now) {
			k.tell(run, spec, stopped.events...)
		}
		return nil
	}
	return err
}

func (k *kubelet) start(ctx context.Context, run *runningPod, spec *corev1.Container, now time.Time) error {
	c := run.Containers[spec.Name]
	if err := run.crashBackOff(spec, now); err != nil {
		return err
	}
	pulled, told, err := k.pull(run, spec, now)
	if err != nil {
		return err
	}
	l := &life{ImageName: spec.Image, Probes: newProbes(spec)}
	if l.Start, err = k.configure(ctx, run, spec, pulled); err != nil {
		if stopped, ok := errors.AsType[*obstacle](err); ok {
			stopped.events = append(told, warning(events.FailedToCreateContainer, "Error: %s", stopped.message))
		}
		return err
	}
	if c.Current != nil {
		l.Restarts = c.Current.Restarts + 1
		c.Crashes.grow(now)
	}
	l.ID, l.At = fmt.Sprintf("%s.%d", spec.Name, l.Restarts), now
	for _, other := range run.Containers {
		if other.runs() && l.At.Before(other.Current.At.Add(stagger)) {
			l.At = other.Current.At.Add(stagger)
		}
	}
	limit, needed := spec.Resources.Limits.Memory(), amount(image.UsageIn(pulled, run.pod.Name).Memory)
	l.Starved = !limit.IsZero() && limit.Cmp(needed) < 0
	run.retire(c.Previous, now)
	c.Previous, c.Current, c.Waiting, c.failing, run.forecast = c.Current, l, nil, reminder{}, nil

	started := normal(events.StartedContainer, "Container started")
	if end := run.foresee(now).traces[l.ID].End; end != nil && end.Reason == process.StartError {
		started = warning(events.FailedToStartContainer, "Error: %s", end.Message)
	}
	k.tell(run, spec, append(told, normal(events.CreatedContainer, "Container created"), started)...)
	return nil
}

func (run *runningPod) crashBackOff(spec *corev1.Container, now time.Time) error {
	c := run.Containers[spec.Name]
	if c.Current == nil {
		return nil
	}
	if c.Current.End.At.Sub(c.Crashes.Since) > forgiveAfter {
		c.Crashes = backOff{}
	}
	until := c.Current.End.At.Add(c.Crashes.Delay)
	if c.Crashes.Delay == 0 || !now.Before(until) {
		return nil
	}
	run.lookAgain(until)
	return &obstacle{"CrashLoopBackOff",
		fmt.Sprintf("back-off %s restarting failed container=%s pod=%s", c.Crashes.Delay, spec.Name, format.Pod(run.pod)),
		[]event{warning(events.BackOffStartContainer, "Back-off restarting failed container %s in pod %s", spec.Name, format.Pod(run.pod))}}
}

// pull takes no time. It tells of a pull only where the policy demands one, as a warm node does.
func (k *kubelet) pull(run *runningPod, spec *corev1.Container, now time.Time) (mission.Image, []event, error) {
	c := run.Containers[spec.Name]
	failed := func(reason, message string, told ...event) (mission.Image, []event, error) {
		return mission.Image{}, nil, &obstacle{reason, message, append(told, warning(events.FailedToCreateContainer, "Error: %s", reason))}
	}
	if _, err := reference.ParseNormalizedNamed(spec.Image); err != nil {
		e := warning(events.FailedToInspectImage, "Failed to apply default image tag %q: couldn't parse image name %q: %v", spec.Image, spec.Image, err)
		return failed("InvalidImageName", e.message, e)
	}
	pulling := normal(events.PullingImage, "Pulling image %q", spec.Image)
	pulled, err := k.registry.Pull(spec.Image)
	switch until := c.Pulls.Since.Add(c.Pulls.Delay); {
	case spec.ImagePullPolicy == corev1.PullNever && !k.images[spec.Image]:
		e := warning(events.ErrImageNeverPullPolicy, "Container image %q is not present with pull policy of Never", spec.Image)
		return failed("ErrImageNeverPull", e.message, e)
	case err == nil && spec.ImagePullPolicy == corev1.PullAlways:
		k.images[spec.Image] = true
		return pulled, []event{pulling, normal(events.PulledImage, "Successfully pulled image %q in 0s (0s including waiting). Image size: 0 bytes.", spec.Image)}, nil
	case err == nil:
		k.images[spec.Image] = true
		return pulled, []event{normal(events.PulledImage, "Container image %q already present on machine and can be accessed by the pod", spec.Image)}, nil
	case now.Before(until):
		run.lookAgain(until)
		e := normal(events.BackOffPullImage, "Back-off pulling image %q", spec.Image)
		return failed(imagePullBackOff, fmt.Sprintf("%s: %s: %v", e.message, errImagePull, err), e)
	}
	c.Pulls.grow(now)
	c.notBefore = now.Add(glimpse)
	run.lookAgain(c.notBefore)
	return failed(errImagePull, err.Error(), pulling, warning(events.FailedToPullImage, "Failed to pull image %q: %v", spec.Image, err))
}

// configure gathers what the container starts with.
func (k *kubelet) configure(ctx context.Context, run *runningPod, spec *corev1.Container, pulled mission.Image) (start process.Start, err error) {
	env, err := k.environment(ctx, run, spec)
	if err != nil {
		return start, err
	}
	security := securitycontext.DetermineEffectiveSecurityContext(run.pod, spec)
	start = process.Start{
		Image: pulled, Command: env.expandAll(spec.Command), Args: env.expandAll(spec.Args), Env: env.values, Dir: spec.WorkingDir,
		Stdin: spec.Stdin, ReadOnlyRoot: ptr.Deref(security.ReadOnlyRootFilesystem, false),
	}
	if start.UID, err = userID(security, pulled.User); err != nil {
		return start, misconfigured("%v (pod: %q, container: %s)", err, format.Pod(run.pod), spec.Name)
	}
	if run.Containers[spec.Name].Current != nil {
		// A real kubelet keeps them up to date, and keeps what it has if the source is gone.
		if _, err := k.readVolumes(ctx, run); err != nil {
			return start, err
		}
	}
	start.Mounts = run.mounts(spec, env)
	return start, env.tooLarge()
}

func userID(security *corev1.SecurityContext, imageUser string) (int64, error) {
	id, err := strconv.ParseInt(imageUser, 10, 64)
	named := err != nil && imageUser != ""
	if named && imageUser != "root" {
		id = 1000
	}
	id = ptr.Deref(security.RunAsUser, id)
	switch {
	case !ptr.Deref(security.RunAsNonRoot, false):
	case security.RunAsUser != nil && id == 0:
		return 0, errors.New("container's runAsUser breaks non-root policy")
	case security.RunAsUser == nil && named:
		return 0, fmt.Errorf("container has runAsNonRoot and image has non-numeric user (%s), cannot verify user is non-root", imageUser)
	case id == 0:
		return 0, errors.New("container has runAsNonRoot and image will run as root")
	}
	return id, nil
}
