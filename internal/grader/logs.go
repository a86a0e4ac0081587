package grader

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubedrome/kubedrome/internal/homefile"
	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/prose"
)

// logPatience is how long a container may take to write a line that a check waits for.
const logPatience = 6 * time.Second

// logLines has no answer until there is a line, since an empty file would match.
func (e *evidence) logLines(ctx context.Context, want *mission.Log) (answer, finding, error) {
	e.polled = true
	w, ok := e.now.workload(want.Target)
	if !ok {
		return answer{}, missing(want.Target), nil
	}
	pods := w.pods
	// A pod that has ended still has its log.
	if want.Of.Kind == mission.KindPod || want.Of.Kind == mission.KindJob {
		pods = filter(e.now.Pods, func(pod *corev1.Pod) bool { return pod.UID == w.GetUID() || metav1.IsControlledBy(pod, w) })
	}
	if len(pods) != 1 {
		return answer{}, settling("%s has %s; it needs one, to have one log.", w.name, prose.Count(len(pods), "pod")), nil
	}
	pod := pods[0]
	options := &corev1.PodLogOptions{Container: cmp.Or(want.Container, pod.Spec.Containers[0].Name), Previous: want.Previous, LimitBytes: new(int64(homefile.MaxSize))}
	result := e.client.CoreV1().Pods(pod.Namespace).GetLogs(pod.Name, options).Do(ctx)
	if status, ok := errors.AsType[*apierrors.StatusError](result.Error()); ok {
		return answer{}, settling("The log of %s cannot be read: %s.", pod.Name, status.Status().Message), nil
	}
	log, err := result.Raw()
	if err != nil {
		return answer{}, finding{}, errUnreachable
	}
	var lines []string
	for line := range strings.Lines(mission.Text(log)) {
		if strings.TrimSpace(line) != "" && (want.Regexp == nil || want.Regexp.MatchString(line)) {
			lines = append(lines, strings.TrimSpace(line))
		}
	}
	matching := ""
	if want.Matching != "" {
		matching = " that matches " + want.Matching
	}
	if len(lines) == 0 {
		return answer{}, settling("In %s, the container %s has logged no line%s; it needs one.", w.name, options.Container, matching), nil
	}
	return inOrder(lines), met("In %s, the container %s has logged a line%s.", w.name, options.Container, matching), nil
}
