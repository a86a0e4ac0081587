// Package self is a child's own side of package child.
package self

import (
	"context"
	"crypto/subtle"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/signal"
	"sync/atomic"
	"syscall"
	"time"
)

// The descriptors that a child inherits: its lock, then its sockets.
const lockFD, firstSocketFD = 3, 4

// KubectlSuffix, after the program's path, names the program that is kubectl alone.
const KubectlSuffix = "-kubectl"

// PingPath is answered by every child.
const PingPath = "/ping"

// Greeting is the first and only thing on a child's standard input.
type Greeting struct {
	Token    string          `json:"token"`
	Sockets  int             `json:"sockets"`
	Tethered bool            `json:"tethered"`
	Config   json.RawMessage `json:"config"`
}

// Child is a child's view of what it was given.
type Child[Config any] struct {
	Config Config
	// Listeners are the sockets after the control socket, in the order of Spec.Sockets.
	Listeners []net.Listener

	control  net.Listener
	token    string
	orphaned atomic.Bool
}

// Main runs a role until it returns, and gives the exit status. The context
// ends when the child is told to stop.
func Main[Config any](run func(context.Context, *Child[Config]) error) int {
	ctx, cancel := signal.NotifyContext(context.Background(), syscall.SIGTERM)
	defer cancel()
	self, err := greet[Config](cancel)
	if err == nil {
		err = run(ctx, self)
	}
	if err != nil && ctx.Err() == nil {
		fmt.Fprintln(os.Stderr, err)
		return 1
	}
	return 0
}

func greet[Config any](stop func()) (*Child[Config], error) {
	// Otherwise the learner's programs would keep the lock after we have gone.
	syscall.CloseOnExec(lockFD)

	var hello Greeting
	if err := json.NewDecoder(os.Stdin).Decode(&hello); err != nil {
		return nil, fmt.Errorf("read the configuration: %w", err)
	}
	self := &Child[Config]{token: hello.Token}
	if err := json.Unmarshal(hello.Config, &self.Config); err != nil {
		return nil, fmt.Errorf("read the configuration: %w", err)
	}
	for i := range hello.Sockets {
		file := os.NewFile(uintptr(firstSocketFD+i), "socket")
		listener, err := net.FileListener(file)
		if err != nil {
			return nil, err
		}
		file.Close()
		self.Listeners = append(self.Listeners, listener)
	}
	self.control, self.Listeners = self.Listeners[0], self.Listeners[1:]
	if hello.Tethered {
		go func() {
			_, _ = io.Copy(io.Discard, os.Stdin)
			self.orphaned.Store(true)
			stop()
		}()
	}
	return self, nil
}

// Orphaned reports whether a tethered child is stopping because its parent has gone.
func (s *Child[Config]) Orphaned() bool { return s.orphaned.Load() }

// Serve answers the control socket with routes until the process ends.
func (s *Child[Config]) Serve(routes *http.ServeMux) error {
	routes.HandleFunc("GET "+PingPath, func(http.ResponseWriter, *http.Request) {})
	want := []byte("Bearer " + s.token)
	server := &http.Server{
		ReadHeaderTimeout: 10 * time.Second,
		Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if subtle.ConstantTimeCompare([]byte(r.Header.Get("Authorization")), want) != 1 {
				http.Error(w, "wrong token", http.StatusUnauthorized)
				return
			}
			routes.ServeHTTP(w, r)
		}),
	}
	return server.Serve(s.control)
}
