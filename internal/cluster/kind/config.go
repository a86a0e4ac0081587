package kind

import (
	"crypto/rand"
	"fmt"
	"path"
	"strings"

	"sigs.k8s.io/kind/pkg/apis/config/v1alpha4"

	"github.com/kubedrome/kubedrome/internal/cluster"
	"github.com/kubedrome/kubedrome/internal/cluster/kind/nodeimage"
)

const auditLog = "/var/log/kubernetes/audit/audit.log"

// The patches name no apiVersion, so that they apply to v1beta3 and v1beta4 alike.
// kind turns a map of extraArgs into the list that v1beta4 wants.
const (
	// The log rotates only beyond the size of our own copy.
	auditPatch = `kind: ClusterConfiguration
apiServer:
  extraArgs: {audit-policy-file: %q, audit-log-path: %q, audit-log-maxsize: "100", audit-log-maxbackup: "1"}
  extraVolumes:
    - {name: audit-policy, hostPath: %[3]q, mountPath: %[3]q, readOnly: true, pathType: Directory}
    - {name: audit-log, hostPath: %[4]q, mountPath: %[4]q, pathType: DirectoryOrCreate}`
	// kind gives every cluster the same token.
	initPatch = "{kind: InitConfiguration, nodeRegistration: {name: %q}, bootstrapTokens: [{token: %q}]}"
	joinPatch = "{kind: JoinConfiguration, nodeRegistration: {name: %q}, discovery: {bootstrapToken: {token: %q}}}"
	// From 1.35 a kubelet refuses cgroup v1 unless told otherwise, and kind does not tell it.
	kubeletPatch = "{kind: KubeletConfiguration, failCgroupV1: false}"

	containerdPatch = `[plugins."io.containerd.grpc.v1.cri".registry]
config_path = "/etc/containerd/certs.d"`
)

func kindConfig(image string, nodes []cluster.Node) *v1alpha4.Cluster {
	random := strings.ToLower(rand.Text())
	token := random[:6] + "." + random[6:22]
	config := &v1alpha4.Cluster{
		KubeadmConfigPatches: []string{
			fmt.Sprintf(auditPatch, nodeimage.AuditPolicy, auditLog, path.Dir(nodeimage.AuditPolicy), path.Dir(auditLog)),
			kubeletPatch,
		},
		ContainerdConfigPatches: []string{containerdPatch},
	}
	for _, node := range nodes {
		role := v1alpha4.WorkerRole
		if node.ControlPlane {
			role = v1alpha4.ControlPlaneRole
		}
		config.Nodes = append(config.Nodes, v1alpha4.Node{
			Role: role, Image: image,
			KubeadmConfigPatches: []string{fmt.Sprintf(initPatch, node.Name, token), fmt.Sprintf(joinPatch, node.Name, token)},
		})
	}
	return config
}
