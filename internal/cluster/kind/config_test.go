package kind

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/runtime"
	kubeadmapi "k8s.io/kubernetes/cmd/kubeadm/app/apis/kubeadm"
	kubeadmscheme "k8s.io/kubernetes/cmd/kubeadm/app/apis/kubeadm/scheme"
	"k8s.io/kubernetes/cmd/kubeadm/app/componentconfigs"
	kubeadmutil "k8s.io/kubernetes/cmd/kubeadm/app/util"
	kubeadm "k8s.io/kubernetes/cmd/kubeadm/app/util/config"
	"k8s.io/kubernetes/cmd/kubeadm/app/util/config/strict"
	kindcluster "sigs.k8s.io/kind/pkg/cluster"

	"github.com/kubedrome/kubedrome/internal/cluster"
	"github.com/kubedrome/kubedrome/internal/cluster/kind/nodeimage"
	"github.com/kubedrome/kubedrome/internal/kubeversion"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// kind applies the patches itself here, for an image of the default version, so no such image is needed.
// kubeadm no longer reads v1beta3: e2e has an older image's own kubeadm validate that form.
func TestKubeadmLoadsThePatchedConfigurationAsV1beta4(t *testing.T) {
	written := t.TempDir()
	testdata, err := filepath.Abs("testdata")
	check(t, err)
	t.Setenv("PATH", testdata+":"+os.Getenv("PATH"))
	t.Setenv("WRITTEN", written)
	t.Setenv("NODE_VERSION", kubeversion.Release)
	p := plan{Name: "c", Image: "node", Nodes: []cluster.Node{{Name: "007"}, {Name: "cp-1", ControlPlane: true}, {Name: "no"}}}
	check(t, p.create(io.Discard, kindcluster.CreateWithStopBeforeSettingUpKubernetes(true)))

	tokens := map[string]bool{}
	for _, m := range machinesFor(p.Name, p.Nodes) {
		file, err := os.ReadFile(filepath.Join(written, m.Container))
		check(t, err)
		if !strings.Contains(string(file), "kubeadm.k8s.io/v1beta4") {
			t.Fatalf("%s has another version:\n%s", m.Name, file)
		}
		// The loader only warns of a field that it does not know.
		documents, err := kubeadmutil.SplitConfigDocuments(file)
		check(t, err)
		for kind, document := range documents {
			check(t, strict.VerifyUnmarshalStrict([]*runtime.Scheme{kubeadmscheme.Scheme, componentconfigs.Scheme}, kind, document))
		}

		var name string
		if m.ControlPlane {
			config, err := kubeadm.BytesToInitConfiguration(file, true)
			check(t, err)
			name, tokens[config.BootstrapTokens[0].Token.String()] = config.NodeRegistration.Name, true
			if policy, _ := kubeadmapi.GetArgValue(config.APIServer.ExtraArgs, "audit-policy-file", -1); policy != nodeimage.AuditPolicy || len(config.APIServer.ExtraVolumes) != 2 {
				t.Errorf("the API server has %+v", config.APIServer)
			}
		} else {
			config, err := kubeadm.BytesToJoinConfiguration(file, kubeadm.LoadOrDefaultConfigurationOptions{SkipCRIDetect: true})
			check(t, err)
			name, tokens[config.Discovery.BootstrapToken.Token] = config.NodeRegistration.Name, true
		}
		if name != m.Name {
			t.Errorf("%s registers as %q, want %q", m.Container, name, m.Name)
		}
	}
	if len(tokens) != 1 || tokens["abcdef.0123456789abcdef"] {
		t.Errorf("want one token of the cluster's own, and the nodes have %v", tokens)
	}
}

func TestKubeadmsComplaintIsFoundBeforeItsStackTrace(t *testing.T) {
	const complaint = "error: error execution phase wait-control-plane: the kubelet is not healthy"
	if got := lastComplaint("I0101 waiting\n" + complaint + "\nmain.main\n\tkubeadm.go:25\n"); got != complaint {
		t.Errorf("the complaint is %q", got)
	}
}
