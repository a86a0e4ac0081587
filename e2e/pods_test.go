package e2e

import (
	"fmt"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/kubedrome/kubedrome/internal/child"
	"github.com/kubedrome/kubedrome/internal/jail"
	"github.com/kubedrome/kubedrome/internal/limit"
	"github.com/kubedrome/kubedrome/internal/pods"
)

// A learner's cluster stands in for the operator's, and the image has no keeper in it.
func TestAPodThatEndsAsItStartsIsNotMadeWithoutEnd(t *testing.T) {
	t.Parallel()
	s := serve(t)
	s.start("playground")
	config, err := clientcmd.BuildConfigFromFlags("", s.kubeconfig())
	check(t, err)
	little := corev1.ResourceList{corev1.ResourceCPU: resource.MustParse("10m"), corev1.ResourceMemory: resource.MustParse("10Mi")}
	site, err := pods.Open(patient(t), pods.Options{Client: kubernetes.NewForConfigOrDie(config), Policy: limit.Default(),
		Settings: pods.Settings{Namespace: "default", Image: "busybox:1.36", ShellRequests: little, ClusterRequests: little}})
	check(t, err)

	_, err = site.Ensure(patient(t), limit.Default(), child.Spec{Role: "control-plane", Dir: t.TempDir(), Home: jail.Mount{Inside: "/data"}}, nil)
	wantIn(t, fmt.Sprint(err), "keeps ending as it starts")
	wantEqual(t, "the Pods left", s.sh("kubectl get pods --output name"), "")
}
