package kubeversion

import (
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// We put upstream's parts together ourselves, so a step that a new release adds to its own wiring would silently be missing.
func TestTheWiringThatOursStandsInForIsAsWeLastReadIt(t *testing.T) {
	module, err := exec.CommandContext(t.Context(), "go", "list", "-m", "-f", "{{.Dir}}", "k8s.io/kubernetes").Output()
	if err != nil {
		t.Fatal(err)
	}
	for _, wiring := range []struct{ file, function, sum, ours string }{
		{"cmd/kube-apiserver/app/config.go", "NewConfig", "362b1d94", "apiserver/config.go"},
		{"pkg/controlplane/apiserver/config.go", "BuildGenericConfig", "14d09157", "apiserver/config.go"},
		{"cmd/kube-controller-manager/app/controllermanager.go", "Run", "1a453bf4", "components/controllers.go"},
		{"cmd/kube-scheduler/app/server.go", "Setup", "1a136c46", "components/scheduler.go"},
	} {
		source, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(module)), wiring.file))
		if err != nil {
			t.Fatal(err)
		}
		_, rest, _ := strings.Cut(string(source), "\nfunc "+wiring.function+"(")
		body, _, _ := strings.Cut(rest, "\n}\n")
		if sum := fmt.Sprintf("%.4x", sha256.Sum256([]byte(body))); sum != wiring.sum {
			t.Errorf("%s in %s has changed. Bring embedded/%s up to it, and then put %s here", wiring.function, wiring.file, wiring.ours, sum)
		}
	}
}
