package e2e

import (
	"bytes"
	"flag"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"sigs.k8s.io/kind/pkg/apis/config/v1alpha4"
	kind "sigs.k8s.io/kind/pkg/cluster"
	"sigs.k8s.io/kind/pkg/cluster/nodeutils"

	"github.com/kubedrome/kubedrome/internal/drive"
	"github.com/kubedrome/kubedrome/internal/socket"
)

var scaleImage = flag.String("scale-image", "", "install the chart on kind, with this `image` from Docker")

const (
	campusName = "kubedrome-scale"
	// The server's pages and metrics are at these ports of the control-plane node.
	pagesPort, metricsPort = 30080, 30090
	inSandboxes            = "--namespace=kubedrome-sandboxes"
	// volumeCount is enough for the whole test, since none is used twice.
	volumeCount = 250
)

// campus is a real cluster of three nodes, for the chart. Its methods fail the test.
type campus struct {
	*dockyard
	tools, kubeconfig, address string
	// pages is on loopback, where a browser allows all that it does under HTTPS.
	pages string
}

func newCampus(t *testing.T) *campus {
	t.Helper()
	if *scaleImage == "" {
		t.Skip(`skipped: this is slow, and "make test-scale" runs it`)
	}
	*allOfKind = true
	c := &campus{dockyard: findDocker(t), tools: t.TempDir()}
	c.kubeconfig = filepath.Join(c.tools, "config")
	for _, name := range []string{"kubectl", "helm"} {
		check(t, os.Symlink(program, filepath.Join(c.tools, name)))
	}
	// A folder that every node has stands in for network storage.
	disks := t.TempDir()
	config := &v1alpha4.Cluster{}
	for _, role := range []v1alpha4.NodeRole{v1alpha4.ControlPlaneRole, v1alpha4.WorkerRole, v1alpha4.WorkerRole} {
		config.Nodes = append(config.Nodes, v1alpha4.Node{Role: role, Image: os.Getenv("KIND_NODE_IMAGE"), ExtraMounts: []v1alpha4.Mount{{HostPath: disks, ContainerPath: "/disks"}}})
	}
	provider := kind.NewProvider(kind.ProviderWithDocker())
	t.Cleanup(func() { check(t, provider.Delete(campusName, c.kubeconfig)) })
	check(t, provider.Create(campusName, kind.CreateWithV1Alpha4Config(config), kind.CreateWithKubeconfigPath(c.kubeconfig)))
	t.Cleanup(func() {
		if t.Failed() {
			for _, line := range []string{"logs deployment/kubedrome --tail=200", "get pods -o wide " + inSandboxes, "get events --field-selector=type=Warning,reason!=FailedScheduling " + inSandboxes} {
				out, _ := exec.Command(filepath.Join(c.tools, "kubectl"), append(strings.Fields(line), "--kubeconfig", c.kubeconfig)...).CombinedOutput() //nolint:noctx // The test's has ended.
				t.Log(string(out))
			}
		}
	})

	archive := filepath.Join(c.tools, "image.tar")
	c.run("save", "--output", archive, *scaleImage)
	nodes, err := provider.ListInternalNodes(campusName)
	check(t, err)
	for _, node := range nodes {
		image, err := os.Open(archive)
		check(t, err)
		check(t, nodeutils.LoadImageArchive(node, image))
		image.Close()
	}
	c.address = c.kubectl("get", "node", campusName+"-control-plane", "-o=jsonpath={.status.addresses[0].address}")
	door, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	check(t, err)
	t.Cleanup(func() { door.Close() })
	go socket.Forward(door, "tcp", fmt.Sprint(c.address, ":", pagesPort))
	c.pages = "http://" + door.Addr().String()

	objects := fmt.Sprintf(`{apiVersion: v1, kind: Service, metadata: {name: door}, spec: {type: NodePort, selector: {app.kubernetes.io/name: kubedrome},
  ports: [{name: pages, port: 8080, nodePort: %d}, {name: metrics, port: 9090, nodePort: %d}]}}`, pagesPort, metricsPort)
	for i := range volumeCount {
		check(t, os.Mkdir(filepath.Join(disks, fmt.Sprint(i)), 0o755))
		objects += fmt.Sprintf(`
---
{apiVersion: v1, kind: PersistentVolume, metadata: {name: disk-%d}, spec: {storageClassName: shared, capacity: {storage: 10Gi}, accessModes: [ReadWriteOnce],
  local: {path: /disks/%[1]d}, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/os, operator: Exists}]}]}}}}`, i)
	}
	c.kubectl("create", "-f", write(t, filepath.Join(c.tools, "objects.yaml"), "---\n"+objects))
	return c
}

func (c *campus) try(tool string, args ...string) (string, error) {
	cmd := exec.CommandContext(patient(c.t), filepath.Join(c.tools, tool), args...)
	var stderr bytes.Buffer
	cmd.Env, cmd.Stderr = []string{"HOME=" + c.tools, "KUBECONFIG=" + c.kubeconfig}, &stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s %v: %w: %s%s", tool, args, err, out, &stderr)
	}
	return strings.TrimSpace(string(out)), nil
}

func (c *campus) kubectl(args ...string) string {
	c.t.Helper()
	out, err := c.try("kubectl", args...)
	check(c.t, err)
	return out
}

// until returns the match, once what kubectl prints has one.
func (c *campus) until(pattern string, args ...string) (match []string) {
	c.t.Helper()
	check(c.t, drive.Until(patient(c.t), func() error {
		out, err := c.try("kubectl", args...)
		if match = regexp.MustCompile(pattern).FindStringSubmatch(out); match == nil && err == nil {
			err = fmt.Errorf("want %s in: %s", pattern, out)
		}
		if err != nil {
			time.Sleep(time.Second) // kubectl would otherwise take a core.
		}
		return err
	}))
	return match
}

func (c *campus) awaitLog(pattern string) []string {
	c.t.Helper()
	return c.until(pattern, "logs", "deployment/kubedrome")
}

// install returns once the server is ready. It runs on the control-plane node, and the sandboxes on the workers.
func (c *campus) install(values ...string) {
	c.t.Helper()
	args := []string{"upgrade", "--install", "kubedrome", "../chart", "--wait", "--values", write(c.t, filepath.Join(c.tools, "values.yaml"), `
image: {name: "`+*scaleImage+`"}
metrics: {enabled: true}
sandboxes: {storageClass: shared}
server:
  storageClass: shared
  resources: {requests: {cpu: 100m}}
  nodeSelector: {node-role.kubernetes.io/control-plane: ""}
  tolerations: [{key: node-role.kubernetes.io/control-plane, operator: Exists}]`)}
	for _, value := range values {
		args = append(args, "--set", value)
	}
	_, err := c.try("helm", args...)
	check(c.t, err)
	c.awaitServer()
}

func (c *campus) awaitServer() {
	c.t.Helper()
	c.until(`^\S+ +1/1 +Running [^\n]*$`, "get", "pods", "--selector=app.kubernetes.io/name=kubedrome", "--no-headers")
}

// enforcePolicy runs kube-network-policies, as the add-on for real nodes does, but from the image.
func (c *campus) enforcePolicy() {
	c.t.Helper()
	c.kubectl("apply", "-f", "../internal/addon/network-policy.yaml")
	c.kubectl("patch", "daemonset/kube-network-policies", "--namespace=kube-system", "--patch", `spec: {template: {spec: {
  volumes: [{name: program, hostPath: {type: DirectoryOrCreate}}],
  containers: [{name: controller, image: "`+*scaleImage+`", command: [kubedrome, kube-network-policies], securityContext: {runAsUser: 0}}]}}}`)
	c.kubectl("rollout", "status", "daemonset/kube-network-policies", "--namespace=kube-system")
}

// sandboxPods returns a field of each Pod that the selector picks.
func (c *campus) sandboxPods(selector, column string) []string {
	c.t.Helper()
	return strings.Fields(c.kubectl("get", "pods", inSandboxes, "--selector="+selector, "--no-headers", "-o=custom-columns=:"+column))
}
