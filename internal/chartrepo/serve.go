package chartrepo

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"time"
)

// Serve makes this process find the home folder's repositories at Host, for as long as it runs. Helm takes no
// transport of ours, but it does take a proxy, and so the URL is the same with and without a jail.
func Serve(ctx context.Context, home string) error {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	routes := http.NewServeMux()
	routes.HandleFunc("GET "+Host+"/", func(w http.ResponseWriter, r *http.Request) {
		root, err := os.OpenRoot(filepath.Join(home, Dir))
		if err != nil {
			http.NotFound(w, r)
			return
		}
		defer root.Close()
		http.FileServerFS(root.FS()).ServeHTTP(w, r)
	})
	routes.HandleFunc("/", func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintln(os.Stderr, "Over plain HTTP, this helm reaches only http://"+Host+".")
		w.WriteHeader(http.StatusBadGateway)
	})
	server := &http.Server{Handler: routes, ReadHeaderTimeout: time.Minute}
	go server.Serve(listener) //nolint:errcheck // Helm then says that it cannot reach the repository.
	return os.Setenv("HTTP_PROXY", "http://"+listener.Addr().String())
}
