package e2e

import (
	"context"
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/kubedrome/kubedrome/internal/pause"
)

var recordWait = flag.Duration("record-wait", patience, "how long objects may take to be as recorded")

func TestSimulatedPodsAreAsRecordedOnKind(t *testing.T) {
	t.Parallel()
	wantAsRecorded(serve(t))
}

// wantAsRecorded makes pods that are broken in many ways, and then mends some.
func wantAsRecorded(s *site) {
	s.start("playground")
	client := s.client()
	write(s.t, s.home("objects.yaml"), simulationFile(s.t, "objects.yaml"))
	s.sh("k apply -f objects.yaml")
	awaitRecord(s.t, client, "broken.txt", true)
	s.sh(`k create configmap late --from-literal colour=green; k create secret generic late --from-literal word=hush
		k set image pod/unknown-tag c=nginx:1.27; k set image pod/server c=nginx:9.99`)
	awaitRecord(s.t, client, "mended.txt", false)
}

func (s *site) client() kubernetes.Interface {
	s.t.Helper()
	config, err := clientcmd.BuildConfigFromFlags("", s.kubeconfig())
	check(s.t, err)
	config.QPS = -1
	client, err := kubernetes.NewForConfig(config)
	check(s.t, err)
	return client
}

func simulationFile(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", "simulation", name))
	check(t, err)
	return string(text)
}

// awaitRecord waits until each object has, at some moment, been as its paragraph says. A crash loop never holds still.
func awaitRecord(t *testing.T, client kubernetes.Interface, file string, whole bool) {
	t.Helper()
	want := map[string]string{}
	for paragraph := range strings.SplitSeq(strings.TrimSpace(simulationFile(t, file)), "\n\n") {
		name, _, _ := strings.Cut(paragraph, ":")
		want[name] = paragraph
	}
	waiting, cancel := context.WithTimeout(t.Context(), *recordWait)
	defer cancel()
	seen := accounts(t, client, func(name string) bool { return whole || want[name] != "" })
	for name, account := range seen {
		if want[name] == "" {
			t.Errorf("%s has no record of:\n%s", file, account)
		}
	}
	for {
		maps.DeleteFunc(want, func(name, paragraph string) bool { return seen[name] == paragraph })
		if len(want) == 0 || !pause.For(waiting, 500*time.Millisecond) {
			break
		}
		seen = accounts(t, client, func(name string) bool { return want[name] != "" })
	}
	for _, name := range slices.Sorted(maps.Keys(want)) {
		t.Errorf("%s has:\n%s\nbut last seen was:\n%s", file, want[name], seen[name])
	}
}

// accounts tells of each object in a paragraph.
func accounts(t *testing.T, client kubernetes.Interface, wanted func(name string) bool) map[string]string {
	t.Helper()
	ctx, all, core := t.Context(), metav1.ListOptions{}, client.CoreV1()
	told := map[string]string{}
	tell := func(name string, lines func() []string) {
		if wanted(name) {
			told[name] = name + ": " + strings.Join(lines(), "\n  ")
		}
	}
	pods, err := core.Pods("").List(ctx, all)
	check(t, err)
	events, err := core.Events("default").List(ctx, metav1.ListOptions{FieldSelector: "source=kubelet"})
	check(t, err)
	for _, pod := range pods.Items {
		switch app := pod.Labels["component"] + pod.Labels["k8s-app"]; {
		case pod.Namespace == "default" && len(pod.OwnerReferences) == 0:
			tell("pod "+pod.Name, func() []string { return slices.Concat(podLines(ctx, client, &pod), eventLines(&pod, events.Items)) })
		case pod.Spec.NodeName == "cp-1" && slices.Contains([]string{"etcd", "kube-apiserver", "kube-controller-manager", "kube-scheduler", "kube-proxy", "kube-dns"}, app):
			tell("system "+app, func() []string {
				asks := pod.Spec.Containers[0].Resources.Requests
				return []string{fmt.Sprintf("%s, of a %s, %s, cpu %s, memory %s", pod.Status.Phase, pod.OwnerReferences[0].Kind, pod.Spec.PriorityClassName, asks.Cpu(), asks.Memory())}
			})
		}
	}
	jobs, err := client.BatchV1().Jobs("default").List(ctx, all)
	check(t, err)
	for _, job := range jobs.Items {
		tell("job "+job.Name, func() []string {
			lines := []string{fmt.Sprintf("%d succeeded, %d failed", job.Status.Succeeded, job.Status.Failed)}
			for _, c := range job.Status.Conditions {
				lines = append(lines, fmt.Sprint(c.Type, " ", c.Reason))
			}
			return lines
		})
	}
	claims, err := core.PersistentVolumeClaims("default").List(ctx, all)
	check(t, err)
	for _, claim := range claims.Items {
		tell("claim "+claim.Name, func() []string {
			return []string{fmt.Sprint(claim.Status.Phase, " ", claim.Status.Capacity.Storage(), " ", *claim.Spec.StorageClassName)}
		})
	}
	return told
}

func podLines(ctx context.Context, client kubernetes.Interface, pod *corev1.Pod) []string {
	var holds []string
	for _, c := range pod.Status.Conditions {
		if c.Status == corev1.ConditionTrue && c.Type != corev1.PodScheduled {
			holds = append(holds, string(c.Type))
		}
	}
	slices.Sort(holds)
	lines := []string{strings.Join(strings.Fields(fmt.Sprint(pod.Status.Phase, " ", pod.Status.Reason, " ", pod.Status.Message, " ", holds)), " ")}
	for _, c := range slices.Concat(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses) {
		lines = append(lines, fmt.Sprintf("%s is %s; ready %t, restarted %t", c.Name, stateWords(c.State), c.Ready, c.RestartCount > 0))
		if c.LastTerminationState.Terminated != nil {
			lines = append(lines, c.Name+" was "+stateWords(c.LastTerminationState))
		}
		// nginx's log is a sketch of the real one.
		if c.ContainerID != "" && strings.Contains(c.Image, "nginx") {
			continue
		}
		for _, previous := range []bool{false, true} {
			log, err := client.CoreV1().Pods(pod.Namespace).GetLogs(pod.Name, &corev1.PodLogOptions{Container: c.Name, Previous: previous}).Do(ctx).Raw()
			switch {
			case err == nil && len(log) > 0 && previous:
				lines = append(lines, fmt.Sprintf("%s logged before %q", c.Name, log))
			case err == nil && len(log) > 0:
				lines = append(lines, fmt.Sprintf("%s logs %q", c.Name, log))
			case err != nil && !previous:
				lines = append(lines, fmt.Sprintf("%s has no log: %s", c.Name, statusMessage.ReplaceAll(log, []byte("$1"))))
			}
		}
	}
	return lines
}

var statusMessage = regexp.MustCompile(`(?s).*"message":"(.*?)","reason".*`)

func stateWords(state corev1.ContainerState) string {
	switch {
	case state.Waiting != nil:
		return steady("waiting " + state.Waiting.Reason + " " + state.Waiting.Message)
	case state.Terminated != nil:
		return steady(fmt.Sprint("terminated ", state.Terminated.Reason, " ", state.Terminated.ExitCode, " ", state.Terminated.Message))
	}
	return "running"
}

func eventLines(pod *corev1.Pod, events []corev1.Event) (lines []string) {
	for _, e := range events {
		// Whether a real node has an image already is up to its cache.
		pulledWell := e.Reason == "Pulling" && (strings.Contains(e.Message, "busybox:1.36") || strings.Contains(e.Message, "nginx:1.27"))
		if e.InvolvedObject.UID == pod.UID && !pulledWell {
			lines = append(lines, steady(e.Type+" "+e.Reason+" "+e.Message))
		}
	}
	slices.Sort(lines)
	return slices.Compact(lines)
}

// unsteady is what differs between runs, registries, or the versions of Kubernetes and containerd.
var unsteady = []struct {
	pattern *regexp.Regexp
	with    string
}{
	{regexp.MustCompile(`\([0-9a-f-]{36}\)`), "(UID)"},
	{regexp.MustCompile(`10\.244\.\d+\.\d+`), "IP"},
	{regexp.MustCompile(`back-off \w+`), "back-off TIME"},
	{regexp.MustCompile(`(rpc error: code = \w+ desc = )?failed to pull and unpack image ("\S+"): .*`), "failed to pull and unpack image $2"},
	{regexp.MustCompile(`failed to create containerd task: .*(exec: .*?)(: unknown)?$`), "$1"},
	{regexp.MustCompile(`strconv.Atoi: parsing ("\w+"): invalid syntax`), "port $1 not found"},
	{regexp.MustCompile(`^Normal (Pulled|Created|Started) .*`), "Normal $1"},
}

func steady(text string) string {
	text = strings.TrimSpace(text)
	for _, u := range unsteady {
		text = u.pattern.ReplaceAllString(text, u.with)
	}
	return text
}
