// Package script runs a mission's script on a node or in a pod.
package script

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/kubernetes/scheme"
	"k8s.io/client-go/tools/remotecommand"
	"k8s.io/client-go/util/exec"
	"k8s.io/utils/buffer"

	"github.com/kubedrome/kubedrome/internal/cluster"
	"github.com/kubedrome/kubedrome/internal/mission"
)

// Run runs the script in pod, or on its node if pod is nil.
func Run(ctx context.Context, c cluster.Cluster, as cluster.User, s mission.Script, pod *corev1.Pod) (cluster.Outcome, error) {
	if pod == nil {
		return c.RunOnNode(ctx, s.Of.Name, s.Text)
	}
	config := c.Config(as)
	client, err := kubernetes.NewForConfig(config)
	if err != nil {
		return cluster.Outcome{}, err
	}
	request := client.CoreV1().RESTClient().Post().Resource("pods").Namespace(pod.Namespace).Name(pod.Name).SubResource("exec").
		VersionedParams(&corev1.PodExecOptions{
			Container: cmp.Or(s.Container, pod.Spec.Containers[0].Name), Command: []string{"sh"}, Stdin: true, Stdout: true,
		}, scheme.ParameterCodec)
	executor, err := remotecommand.NewSPDYExecutor(config, http.MethodPost, request.URL())
	if err != nil {
		return cluster.Outcome{}, err
	}
	output, _ := buffer.NewTypedRingFixed[byte](cluster.MostOutput) // It fails only on a size below 1.
	// On standard input, where no list of processes shows it. The braces keep its commands from reading the rest of it.
	err = executor.StreamWithContext(ctx, remotecommand.StreamOptions{
		Stdin: strings.NewReader("exec 2>&1\n{\n" + s.Text + "\n} </dev/null\nexit\n"), Stdout: output,
	})
	if exit, ok := errors.AsType[exec.CodeExitError](err); ok || err == nil {
		return cluster.Outcome{Status: exit.Code, Output: string(output.Slice())}, nil
	}
	return cluster.Outcome{}, err
}
