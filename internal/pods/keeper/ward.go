package keeper

import (
	"context"
	"net"
	"os"
	"path/filepath"
	"strconv"
	"sync"
	"sync/atomic"
	"syscall"

	"github.com/kubedrome/kubedrome/internal/child"
	"github.com/kubedrome/kubedrome/internal/limit"
)

// ward is the keeper's child, which is started once. When it ends, so does the Pod.
type ward struct {
	turn    sync.Mutex
	started atomic.Pointer[started]
}

// started is zero until it has.
type started struct {
	Order
	token string
}

func (w *ward) state() started {
	if s := w.started.Load(); s != nil {
		return *s
	}
	return started{}
}

func socketPath(index string) string { return filepath.Join(Dir, index+".sock") }

func (w *ward) start(ctx context.Context, order Order, lead func(name string, listener net.Listener)) (token string, err error) {
	w.turn.Lock()
	defer w.turn.Unlock()
	if token := w.state().token; token != "" {
		return token, nil
	}
	program, err := os.Executable()
	if err != nil {
		return "", err
	}
	// The Pod has the mounts and the limits.
	spec := child.Spec{Role: order.Spec.Role, Dir: Dir, Env: order.Spec.Env}
	spec.Home.Host = order.Spec.Home.Inside
	for i := range order.Spec.Sockets {
		spec.Sockets = append(spec.Sockets, socketPath(strconv.Itoa(i)))
	}
	if outlet := order.Spec.Outlet; outlet != nil {
		for _, name := range outlet.Sockets {
			listener, err := child.Listen(filepath.Join(outlet.Inside, name))
			if err != nil {
				return "", err
			}
			go lead(name, listener)
		}
	}
	process, err := child.Ensure(ctx, child.Launcher{Program: program}, spec, order.Config)
	if err != nil {
		return "", err
	}
	w.started.Store(&started{order, process.Token})
	return process.Token, nil
}

func (w *ward) stop() error {
	w.turn.Lock()
	defer w.turn.Unlock()
	err := child.Stop(Dir)
	// In a container, that is all the rest of it.
	if os.Getpid() == 1 {
		_ = syscall.Kill(-1, syscall.SIGKILL) // There may be none.
	}
	return err
}

func (w *ward) weigh() int64 {
	if s := w.state(); s.token != "" {
		// The whole volume, which the learner can write to as well.
		return limit.Weigh(filepath.Dir(s.Spec.Home.Inside), 0o500)
	}
	return 0
}
