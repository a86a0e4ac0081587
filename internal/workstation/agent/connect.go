package agent

import (
	"context"
	"encoding/json"
	"net"
	"net/http"
	"os"
	"path/filepath"

	"k8s.io/client-go/tools/clientcmd"

	"github.com/kubedrome/kubedrome/internal/child"
	"github.com/kubedrome/kubedrome/internal/cluster"
)

func (a *agent) serveConnect(w http.ResponseWriter, r *http.Request) {
	var connection Connection
	err := json.NewDecoder(r.Body).Decode(&connection)
	if err == nil {
		err = a.connect(r.Context(), connection)
	}
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
	}
}

func (a *agent) connect(ctx context.Context, c Connection) error {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.forwards[c.Name] == "" {
		address := "127.0.0.1:0"
		if a.config.Jailed && len(a.forwards) == 0 {
			address = "127.0.0.1:6443"
		}
		listener, err := new(net.ListenConfig).Listen(ctx, "tcp", address)
		if err != nil {
			return err
		}
		go child.Forward(listener, "unix", filepath.Join(a.config.Clusters, SocketName(c.Name)))
		a.forwards[c.Name] = listener.Addr().String()
	}
	return writeKubeconfig(c, "https://"+a.forwards[c.Name])
}

func writeKubeconfig(c Connection, server string) error {
	path := os.Getenv("KUBECONFIG")
	// Whatever the learner has made of ~/.kube, a new cluster must be reachable.
	dir := filepath.Dir(path)
	if info, err := os.Stat(dir); err == nil && info.IsDir() {
		_ = os.Chmod(dir, 0o700) // Writing then says what is wrong.
	} else if err := os.RemoveAll(dir); err != nil {
		return err
	}
	if info, err := os.Stat(path); c.New || err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
		// kubectl's cache would still list the last cluster's custom resources.
		_ = os.RemoveAll(filepath.Join(dir, "cache")) // A stale one does no more than that.
		if err := os.RemoveAll(path); err != nil {
			return err
		}
		return clientcmd.WriteToFile(c.Credential.Kubeconfig(c.Name, string(cluster.Learner), server), path)
	}
	switch config, err := clientcmd.LoadFromFile(path); {
	case err != nil || config.Clusters[c.Name] == nil || config.Clusters[c.Name].Server == server:
		return nil //nolint:nilerr // The learner may be half way through editing it, and kubectl tells them.
	default:
		config.Clusters[c.Name].Server = server
		return clientcmd.WriteToFile(*config, path)
	}
}
