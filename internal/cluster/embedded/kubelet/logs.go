package kubelet

import (
	"fmt"
	"io"
	"math"
	"net"
	"net/http"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/tools/cache"
	"k8s.io/kubernetes/pkg/api/legacyscheme"
	"k8s.io/utils/ptr"

	"github.com/kubedrome/kubedrome/internal/cluster/embedded/process"
	"github.com/kubedrome/kubedrome/internal/pause"
)

// stampFormat is how a runtime writes the time of a line.
const stampFormat = "2006-01-02T15:04:05.000000000Z07:00"

// Answers reports whether a kubelet is running at that host and port.
func (f *Fleet) Answers(address string) bool {
	k := f.at(address)
	return k != nil && !k.stopped()
}

func (f *Fleet) at(address string) *kubelet {
	host, _, _ := net.SplitHostPort(address)
	for _, k := range f.kubelets {
		if Address(k.index).String() == host {
			return k
		}
	}
	return nil
}

// Handler is the part of a kubelet's API that the API server gets logs from. It serves every node.
func (f *Fleet) Handler() http.Handler {
	routes := http.NewServeMux()
	routes.HandleFunc("GET /containerLogs/{namespace}/{pod}/{container}", func(w http.ResponseWriter, r *http.Request) {
		var options corev1.PodLogOptions
		if err := legacyscheme.ParameterCodec.DecodeParameters(r.URL.Query(), corev1.SchemeGroupVersion, &options); err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
		} else if k := f.at(r.Host); k == nil {
			http.NotFound(w, r)
		} else {
			options.Container = r.PathValue("container")
			k.serveLog(w, r, cache.NewObjectName(r.PathValue("namespace"), r.PathValue("pod")), options)
		}
	})
	return routes
}

// findLog returns the life whose log is asked for, or a real kubelet's reason why there is none.
func (k *kubelet) findLog(name cache.ObjectName, options corev1.PodLogOptions) (*runningPod, *life, error) {
	k.turn.Lock()
	defer k.turn.Unlock()
	run, which := k.running[name], fmt.Sprintf("container %q in pod %q", options.Container, name.Name)
	if run == nil || run.Containers[options.Container] == nil {
		return nil, nil, fmt.Errorf("%s is not available", which)
	}
	c := run.Containers[options.Container]
	switch {
	case c.Current != nil && (!options.Previous || c.Waiting != nil):
		return run, c.Current, nil
	case run.previous(options.Container) != nil:
		return run, c.Previous, nil
	case options.Previous:
		return nil, nil, fmt.Errorf("previous terminated %s not found", which)
	case run.abandoned(options.Container):
		return nil, nil, fmt.Errorf("%s is terminated", which)
	}
	reason := run.containerStatus(&corev1.Container{Name: options.Container}).State.Waiting.Reason
	if words, ok := map[string]string{errImagePull: "image can't be pulled", imagePullBackOff: "trying and failing to pull image"}[reason]; ok {
		reason = words
	}
	return nil, nil, fmt.Errorf("%s is waiting to start: %s", which, reason)
}

func (k *kubelet) serveLog(w http.ResponseWriter, r *http.Request, name cache.ObjectName, options corev1.PodLogOptions) {
	run, l, err := k.findLog(name, options)
	if err != nil {
		w.WriteHeader(http.StatusBadRequest)
		_, _ = io.WriteString(w, err.Error()) // The client has gone.
		return
	}
	out := newLogWriter(w, options)
	var (
		lines   []process.Line
		basis   *forecast
		horizon time.Time
	)
	for {
		now := clockNow()
		k.turn.Lock()
		all, ended, current := run.cast(), l.End != nil || k.running[name] != run, run.forecast
		k.turn.Unlock()
		if ended || current != basis || now.After(horizon) {
			if basis, horizon = current, now; options.Follow && !ended {
				horizon = now.Add(time.Minute)
			}
			lines = wholeLines(all.play(horizon)[l.ID].Lines, ended)
		}
		if !out.write(lines, now) || ended || !options.Follow || http.NewResponseController(w).Flush() != nil || !pause.For(r.Context(), 200*time.Millisecond) {
			return
		}
	}
}

// wholeLines joins the pieces that a container printed. As in a runtime, the last needs its newline, or the container's end.
func wholeLines(pieces []process.Line, ended bool) (lines []process.Line) {
	var partial strings.Builder
	for _, piece := range pieces {
		for text := range strings.Lines(piece.Text) {
			if partial.WriteString(text); strings.HasSuffix(text, "\n") {
				lines = append(lines, process.Line{At: piece.At, Text: partial.String()})
				partial.Reset()
			}
		}
	}
	if ended && partial.Len() > 0 {
		lines = append(lines, process.Line{At: pieces[len(pieces)-1].At, Text: partial.String()})
	}
	return lines
}

type logWriter struct {
	to                    io.Writer
	stamps                bool
	since                 time.Time
	tail, bytesLeft, next int
}

func newLogWriter(to io.Writer, options corev1.PodLogOptions) *logWriter {
	w := &logWriter{to: to, stamps: options.Timestamps, tail: int(ptr.Deref(options.TailLines, math.MaxInt)), bytesLeft: int(ptr.Deref(options.LimitBytes, math.MaxInt))}
	if options.SinceSeconds != nil {
		w.since = time.Now().Add(-time.Duration(min(*options.SinceSeconds, math.MaxInt32)) * time.Second)
	} else if options.SinceTime != nil {
		w.since = options.SinceTime.Time
	}
	return w
}

// write sends the lines that have been printed by now and are not yet sent, and reports whether more are wanted.
func (w *logWriter) write(lines []process.Line, now time.Time) bool {
	for len(lines) > 0 && lines[len(lines)-1].At.After(now) {
		lines = lines[:len(lines)-1]
	}
	w.next, w.tail = max(w.next, len(lines)-w.tail), math.MaxInt
	for ; w.next < len(lines); w.next++ {
		line := lines[w.next]
		if line.At.Before(w.since) {
			continue
		} else if w.stamps {
			line.Text = line.At.UTC().Format(stampFormat) + " " + line.Text
		}
		n, err := io.WriteString(w.to, line.Text[:min(len(line.Text), w.bytesLeft)])
		if w.bytesLeft -= n; err != nil || w.bytesLeft == 0 {
			return false
		}
	}
	return true
}
