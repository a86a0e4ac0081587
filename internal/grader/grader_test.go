package grader

import (
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

func TestNamesAreReadAsPeopleGiveThem(t *testing.T) {
	for _, c := range []struct {
		right, text    string
		lacking, extra int
	}{
		{"a b", "b a", 0, 0},
		{"a b", "A, and “B”.", 0, 0},
		{"a b", "NAME\r\npod/a\r\npod/b\r\npod/b\r\n", 0, 0},
		{"a b", `["a","b"]`, 0, 0},
		{"x.io/a", "x.io/a", 0, 0},
		{"", "None.", 0, 0},
		{"300", "300s", 0, 0},
		{"300", "300 seconds", 0, 0},
		{"300", "300 minutes", 0, 1},
		{"x.io/a", "a", 1, 1},
		{"a b", "a", 1, 0},
		{"a", "a b c", 0, 2},
		{"a", "none", 1, 0},
		{"a", "a none", 0, 1},
		{"", "a", 0, 1},
	} {
		if lacking, extra := against(strings.Fields(c.right), c.text); lacking != c.lacking || extra != c.extra {
			t.Errorf("%q against %q lacks %d and has %d more; want %d and %d", c.text, c.right, lacking, extra, c.lacking, c.extra)
		}
	}
}

func TestAContainerThatCrashesIsNeverProven(t *testing.T) {
	began := time.Now()
	provenAfter := func(lastRun, running time.Duration) bool {
		status := corev1.ContainerStatus{State: corev1.ContainerState{Running: &corev1.ContainerStateRunning{StartedAt: metav1.NewTime(began)}}}
		if lastRun > 0 {
			status.LastTerminationState.Terminated = &corev1.ContainerStateTerminated{StartedAt: metav1.NewTime(began.Add(-lastRun)), FinishedAt: metav1.NewTime(began)}
		}
		return unproven(&corev1.Pod{Status: corev1.PodStatus{ContainerStatuses: []corev1.ContainerStatus{status}}}, began.Add(running)) == nil
	}
	for _, life := range []time.Duration{time.Second, 9 * time.Second, 25 * time.Second} {
		if provenAfter(life, life) || !provenAfter(life, 30*time.Second) {
			t.Errorf("one that crashed after %v is proven by as long again, or not by 30 s", life)
		}
	}
	if provenAfter(0, 2*time.Second) || !provenAfter(0, 5*time.Second) {
		t.Error("a first run is proven by 2 s, or not by 5")
	}
}
