package agent

import (
	"encoding/base64"
	"fmt"
	"os"
	"path/filepath"

	"go.yaml.in/yaml/v3"
)

// newKubeconfig is as kubeadm writes its admin's.
const newKubeconfig = `apiVersion: v1
clusters:
- cluster:
    certificate-authority-data: %[3]s
    server: %[2]s
  name: %[1]s
contexts:
- context:
    cluster: %[1]s
    user: kubernetes-admin
  name: kubernetes-admin@%[1]s
current-context: kubernetes-admin@%[1]s
kind: Config
users:
- name: kubernetes-admin
  user:
    client-certificate-data: %[4]s
    client-key-data: %[5]s
`

func writeKubeconfig(c Connection, server string) error {
	path := os.Getenv("KUBECONFIG")
	// Whatever the learner has made of ~/.kube, a new cluster must be reachable.
	dir := filepath.Dir(path)
	if info, err := os.Stat(dir); err == nil && info.IsDir() {
		_ = os.Chmod(dir, 0o700) // Writing then says what is wrong.
	} else if err := os.RemoveAll(dir); err != nil {
		return err
	} else if err := os.Mkdir(dir, 0o700); err != nil {
		return err
	}
	if info, err := os.Stat(path); !c.New && err == nil && info.Mode().IsRegular() && info.Size() > 0 {
		return redirect(path, c.Name, server)
	}
	// kubectl would still list the last cluster's custom resources. What else it keeps is named by its content.
	_ = os.RemoveAll(filepath.Join(dir, "cache", "discovery")) // A stale one does no more than that.
	if err := os.RemoveAll(path); err != nil {
		return err
	}
	encode := base64.StdEncoding.EncodeToString
	return os.WriteFile(path, fmt.Appendf(nil, newKubeconfig, c.Name, server, encode(c.Credential.CA), encode(c.Credential.Cert), encode(c.Credential.Key)), 0o600)
}

// redirect changes a cluster's address, and keeps all else that the learner has made of the file.
func redirect(path, cluster, server string) error {
	var config struct {
		Clusters []struct {
			Name    string
			Cluster struct {
				Server string
				Rest   map[string]yaml.Node `yaml:",inline"`
			}
		}
		Rest map[string]yaml.Node `yaml:",inline"`
	}
	text, err := os.ReadFile(path)
	if err != nil || yaml.Unmarshal(text, &config) != nil {
		return nil //nolint:nilerr // The learner may be half way through editing it, and kubectl tells them.
	}
	for i, entry := range config.Clusters {
		if entry.Name == cluster && entry.Cluster.Server != server {
			config.Clusters[i].Cluster.Server = server
			if text, err = yaml.Marshal(config); err != nil {
				return err
			}
			return os.WriteFile(path, text, 0o600)
		}
	}
	return nil
}
