package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/kubedrome/kubedrome/internal/pods"
)

// No Pod runs on an embedded cluster, but its API server validates and admits as any does.
func TestTheChartInstallsAndItsServerMayDoLittle(t *testing.T) {
	t.Parallel()
	s := serve(t)
	s.start("playground")
	check(t, os.CopyFS(s.home("chart"), os.DirFS("../chart")))
	const install = "helm install school ./chart --namespace it --set image.name=nginx:1.27 "
	s.sh("k create namespace it; k label namespace it pod-security.kubernetes.io/warn=restricted")
	for values, want := range map[string]string{
		"image.name=":            "/image/name",
		"ingress.enabled=true":   "/ingress/host",
		"sandboxes.qouta.pods=4": "'qouta' not allowed",
		"sandboxes.namespace=it": "must not be the server's own",
	} {
		wantIn(t, s.sh(install+"--set "+values+" 2>&1 || :"), want)
	}
	wantEqual(t, "the warnings", s.sh(install+"--set ingress.enabled=true,ingress.host=k8s.example.org,sandboxes.quota.pods=4 2>&1 >/dev/null"), "")
	wantIn(t, s.sh("k get deployment,ingress --namespace it -o yaml"), "--url=https://k8s.example.org", "host: k8s.example.org")

	s.sh(`k get configmap school-kubedrome --namespace it -o jsonpath='{.data.sandboxes\.yaml}' >settings`)
	settings, err := pods.ReadSettings(s.home("settings"))
	check(t, err)
	wantEqual(t, "what the server may do", s.sh(`may() { k auth can-i --as system:serviceaccount:it:school-kubedrome "$@" 2>/dev/null; }; there='-n `+settings.Namespace+`'
		echo $(may create pods $there; may create pods -n it; may get secrets $there; may create pods --subresource exec $there; may delete networkpolicies $there; may list nodes)`),
		"yes no no no no no")
}

func TestSandboxesAreNotMovedOrMisplacedByMistake(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	write(t, filepath.Join(data, "sandboxes", "2", "workstation", pods.RecordDir, "claim.json"), `{"name": "workstation-x", "filled": true}`)
	serve := func(args ...string) *exec.Cmd {
		return command(t, []string{"KUBERNETES_SERVICE_HOST="}, append([]string{"--data", data, "--listen", "127.0.0.1:0"}, args...)...)
	}
	settings := "--sandbox-settings=" + script(t, "{namespace: a, image: b, shellRequests: {cpu: 1, memory: 1Gi}, clusterRequests: {cpu: 1, memory: 1Gi}}")
	for want, cmd := range map[string]*exec.Cmd{
		"start with --sandboxes kubernetes": serve(),
		"--sandboxes is for a class":        serve("--sandboxes=kubernetes"),
		"use local or kubernetes":           serve("--mode=class", "--sandboxes=k8s"),
		"needs --sandbox-settings":          serve("--mode=class", "--sandboxes=kubernetes"),
		`unknown field "imgae"`:             serve("--mode=class", "--sandboxes=kubernetes", "--sandbox-settings", script(t, "imgae: b")),
		"must itself run in a Pod":          serve("--mode=class", "--sandboxes=kubernetes", settings),
	} {
		wantIn(t, run(t, cmd).stderr, want)
	}
}
