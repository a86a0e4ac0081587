package agent

import (
	"context"
	"encoding/json"
	"errors"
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
		if a.config.OwnNetwork && len(a.forwards) == 0 {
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
	config, err := clientcmd.LoadFromFile(path)
	switch {
	case c.New || errors.Is(err, os.ErrNotExist):
		// kubectl's cache would still list the last cluster's custom resources.
		if err := errors.Join(os.RemoveAll(path), os.RemoveAll(filepath.Join(filepath.Dir(path), "cache"))); err != nil {
			return err
		}
		return clientcmd.WriteToFile(c.Credential.Kubeconfig(c.Name, string(cluster.Learner), server), path)
	case err != nil || config.Clusters[c.Name] == nil || config.Clusters[c.Name].Server == server:
		return nil //nolint:nilerr // The learner may be half way through editing it, and kubectl tells them.
	default:
		config.Clusters[c.Name].Server = server
		return clientcmd.WriteToFile(*config, path)
	}
}
