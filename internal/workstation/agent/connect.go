package agent

import (
	"context"
	"encoding/json"
	"net"
	"net/http"
	"path/filepath"

	"github.com/kubedrome/kubedrome/internal/socket"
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
		go socket.Forward(listener, "unix", filepath.Join(a.config.Clusters, SocketName(c.Name)))
		a.forwards[c.Name] = listener.Addr().String()
	}
	return writeKubeconfig(c, "https://"+a.forwards[c.Name])
}
