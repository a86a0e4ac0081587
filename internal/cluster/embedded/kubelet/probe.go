package kubelet

import (
	"cmp"
	"fmt"
	"net"
	"slices"
	"strconv"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	kubecontainer "k8s.io/kubernetes/pkg/kubelet/container"
	"k8s.io/kubernetes/pkg/kubelet/events"
	"k8s.io/kubernetes/pkg/probe"

	"github.com/kubedrome/kubedrome/internal/cluster/embedded/process"
)

// firstProbe is the least time from a start to a probe. A real kubelet takes up to a second to see a new container.
const firstProbe = 250 * time.Millisecond

// probes is how a container's probes stand. It is a plain value, so that a copy can be run ahead.
type probes struct {
	Started   bool   `json:"started"`
	Ready     bool   `json:"ready"`
	Startup   prober `json:"startup"`
	Liveness  prober `json:"liveness"`
	Readiness prober `json:"readiness"`
}

type prober struct {
	Passing bool  `json:"passing"`
	Streak  int32 `json:"streak"`
	// Settled says that it has passed, and always will: a port never closes.
	Settled bool `json:"settled"`
	due     time.Time
}

func newProbes(spec *corev1.Container) probes {
	return probes{Started: spec.StartupProbe == nil, Ready: spec.ReadinessProbe == nil}
}

func isExec(p *corev1.Probe) bool { return p != nil && p.Exec != nil }

type activeProbe struct {
	*prober
	*corev1.Probe
	name string
}

func (p *probes) active(spec *corev1.Container) []activeProbe {
	active := []activeProbe{{&p.Startup, spec.StartupProbe, "Startup"}}
	if p.Started {
		active = []activeProbe{{&p.Readiness, spec.ReadinessProbe, "Readiness"}, {&p.Liveness, spec.LivenessProbe, "Liveness"}}
	}
	return slices.DeleteFunc(active, func(a activeProbe) bool { return a.Probe == nil || a.Settled })
}

func (a activeProbe) next(started time.Time) time.Time {
	if a.due.IsZero() {
		return started.Add(max(firstProbe, time.Duration(a.InitialDelaySeconds)*time.Second))
	}
	return a.due
}

func (p *probes) next(spec *corev1.Container, started time.Time) (due time.Time, ok bool) {
	for _, a := range p.active(spec) {
		if next := a.next(started); !ok || next.Before(due) {
			due, ok = next, true
		}
	}
	return due, ok
}

// step runs the probes that are due. fatal names the one that wants the container killed, if any.
func (p *probes) step(spec *corev1.Container, t target, now time.Time) (failures []event, fatal string) {
	for _, a := range p.active(spec) {
		if now.Before(a.next(t.start.At)) {
			continue
		}
		a.due = now.Add(time.Duration(a.PeriodSeconds) * time.Second)
		result, output := t.probe(a.Probe, now)
		if result == probe.Unknown {
			failures = append(failures, warning(events.ContainerUnhealthy, "%s probe errored and resulted in %s state: %s", a.name, result, output))
			continue
		}
		passed, threshold := result == probe.Success, a.SuccessThreshold
		if !passed {
			threshold = a.FailureThreshold
			failures = append(failures, warning(events.ContainerUnhealthy, "%s probe failed: %s", a.name, output))
		}
		if passed != a.Passing {
			a.Passing, a.Streak = passed, 0
		}
		if a.Streak = min(a.Streak+1, threshold); a.Streak < threshold {
			continue
		}
		a.Settled = passed && a.Exec == nil
		switch {
		case a.prober == &p.Readiness:
			p.Ready = passed
		case !passed:
			fatal = strings.ToLower(a.name)
		default:
			p.Started = true
		}
	}
	return failures, fatal
}

// target is what a container's probes meet.
type target struct {
	spec    *corev1.Container
	start   process.Start
	address string
	// ports are those of the whole pod, which has one network.
	ports  []process.Port
	writes []process.Write
}

func (run *runningPod) target(spec *corev1.Container, now time.Time) target {
	f := run.foresee(now)
	t := target{spec: spec, start: run.Containers[spec.Name].Current.Start, address: run.Address.String(), writes: f.writes}
	for other := range run.specs() {
		if c := run.Containers[other.Name]; c.runs() {
			t.ports = append(t.ports, f.traces[c.Current.ID].Ports...)
		}
	}
	return t
}

func (t target) probe(p *corev1.Probe, now time.Time) (probe.Result, string) {
	open := slices.DeleteFunc(slices.Clone(t.ports), func(port process.Port) bool { return port.At.After(now) })
	if p.Exec != nil {
		return t.exec(p, now, len(open) > 0)
	}
	var host string
	var port intstr.IntOrString
	switch {
	case p.HTTPGet != nil:
		host, port = p.HTTPGet.Host, p.HTTPGet.Port
	case p.TCPSocket != nil:
		host, port = p.TCPSocket.Host, p.TCPSocket.Port
	case p.GRPC != nil:
		port = intstr.FromInt32(p.GRPC.Port)
	}
	number, err := probe.ResolveContainerPort(port, t.spec)
	if err != nil {
		return probe.Unknown, err.Error()
	}
	address := net.JoinHostPort(cmp.Or(host, t.address), strconv.Itoa(number))
	i := slices.IndexFunc(open, func(port process.Port) bool { return port.Number == number })
	// A probe comes from the node, so another host is not the pod.
	if host != "" && host != t.address {
		i = -1
	}
	refused := fmt.Sprintf("dial tcp %s: connect: connection refused", address)
	switch {
	case p.HTTPGet != nil:
		url := fmt.Sprintf("%s://%s/%s", strings.ToLower(string(p.HTTPGet.Scheme)), address, strings.TrimPrefix(p.HTTPGet.Path, "/"))
		if i < 0 {
			return probe.Failure, fmt.Sprintf("Get %q: %s", url, refused)
		}
		return get(p.HTTPGet, url, open[i])
	case i >= 0:
		return probe.Success, ""
	case p.GRPC != nil:
		return probe.Failure, fmt.Sprintf("timeout: failed to connect service %q within %ds: context deadline exceeded", address, p.TimeoutSeconds)
	}
	return probe.Failure, refused
}

func get(action *corev1.HTTPGetAction, url string, port process.Port) (probe.Result, string) {
	path, _, _ := strings.Cut(action.Path, "?")
	switch {
	case port.NotHTTP:
		return probe.Failure, fmt.Sprintf("Get %q: EOF", url)
	case action.Scheme == corev1.URISchemeHTTPS && port.Number%1000 != 443:
		return probe.Failure, fmt.Sprintf("Get %q: http: server gave HTTP response to HTTPS client", url)
	case len(port.Paths) > 0 && !slices.Contains(port.Paths, "/"+strings.TrimPrefix(path, "/")):
		return probe.Failure, "HTTP probe failed with statuscode: 404"
	}
	return probe.Success, ""
}

func (t target) exec(p *corev1.Probe, now time.Time, listening bool) (probe.Result, string) {
	command, timeout := kubecontainer.ExpandContainerCommandOnlyStatic(p.Exec.Command, t.spec.Env), time.Duration(p.TimeoutSeconds)*time.Second
	trace := process.Probe(t.start, command, now, timeout, t.writes, listening)
	switch {
	case trace.End == nil:
		return probe.Failure, fmt.Sprintf("command timed out: %q timed out after %s", strings.Join(command, " "), timeout)
	case trace.End.Reason == process.StartError:
		return probe.Unknown, "rpc error: code = Unknown desc = failed to exec in container: " + trace.End.Message
	case trace.End.Status == 0:
		return probe.Success, ""
	}
	var output strings.Builder
	for _, line := range trace.Lines {
		output.WriteString(line.Text)
	}
	return probe.Failure, strings.ToValidUTF8(fmt.Sprintf("%.1000s", output.String()), "?")
}
