package kubeversion

import (
	"os/exec"
	"strings"
	"testing"

	"k8s.io/component-base/version"
)

func TestReportedVersionIsTheLinkedOne(t *testing.T) {
	out, err := exec.CommandContext(t.Context(), "go", "list", "-m", "-f", "{{.Version}}", "k8s.io/kubernetes").Output()
	if err != nil {
		t.Fatal(err)
	}
	if got, want := version.Get().GitVersion, strings.TrimSpace(string(out)); got != want {
		t.Errorf("Kubernetes reports %s, and go.mod requires %s", got, want)
	}
}
