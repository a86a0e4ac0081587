package pods

import (
	"fmt"
	"os"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/yaml"
)

// Settings are the operator's, and the chart writes them to a file.
type Settings struct {
	// Namespace is for sandboxes alone.
	Namespace string `json:"namespace"`
	// Image is the server's own.
	Image            string                        `json:"image"`
	ImagePullPolicy  corev1.PullPolicy             `json:"imagePullPolicy"`
	ImagePullSecrets []corev1.LocalObjectReference `json:"imagePullSecrets"`
	// StorageClass and RuntimeClass are the cluster's defaults if they are empty.
	StorageClass string              `json:"storageClass"`
	RuntimeClass string              `json:"runtimeClass"`
	NodeSelector map[string]string   `json:"nodeSelector"`
	Tolerations  []corev1.Toleration `json:"tolerations"`
	// The requests of each of a sandbox's two Pods.
	ShellRequests   corev1.ResourceList `json:"shellRequests"`
	ClusterRequests corev1.ResourceList `json:"clusterRequests"`
}

// ReadSettings reads a YAML file.
func ReadSettings(path string) (s Settings, err error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return s, err
	} else if err := yaml.UnmarshalStrict(text, &s); err != nil {
		return s, fmt.Errorf("%s: %w", path, err)
	}
	lacks := func(requests corev1.ResourceList) bool {
		return requests.Cpu().Sign() <= 0 || requests.Memory().Sign() <= 0
	}
	if s.Namespace == "" || s.Image == "" || lacks(s.ShellRequests) || lacks(s.ClusterRequests) {
		return s, fmt.Errorf("%s must give namespace and image, and cpu and memory under both shellRequests and clusterRequests", path)
	}
	return s, nil
}
