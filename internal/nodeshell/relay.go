package nodeshell

import (
	"bufio"
	"bytes"
	"context"
	"io"
	"net"
	"net/url"
	"os/exec"
	"strings"
	"sync"
	"time"
)

// versionPrefix is followed by the name of the host, so that a relay need not speak SSH.
const versionPrefix = "SSH-2.0-kubedrome "

// Reach returns a connection to the SSH server of a host. Its context ends with the login.
type Reach func(ctx context.Context, host string) (net.Conn, error)

// Relay carries each login on listener to its host, or tells it why not. It returns once ctx has ended, and every login with it.
func Relay(ctx context.Context, listener net.Listener, reach Reach) {
	context.AfterFunc(ctx, func() { listener.Close() })
	var logins sync.WaitGroup
	defer logins.Wait()
	room := make(chan struct{}, maxSessions)
	for ctx.Err() == nil {
		near, err := listener.Accept()
		if err != nil {
			continue
		}
		select {
		case room <- struct{}{}:
			logins.Go(func() {
				relay(ctx, near, reach)
				<-room
			})
		default:
			near.Close()
		}
	}
}

func relay(ctx context.Context, near net.Conn, reach Reach) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	context.AfterFunc(ctx, func() { near.Close() })
	_ = near.SetReadDeadline(time.Now().Add(time.Minute)) // It fails only once closed.
	reader := bufio.NewReader(near)
	line, err := reader.ReadSlice('\n')
	if err != nil {
		return
	}
	_ = near.SetReadDeadline(time.Time{})
	host, _ := url.QueryUnescape(strings.TrimSpace(strings.TrimPrefix(string(line), versionPrefix))) // "" is no host.
	said := io.MultiReader(bytes.NewReader(bytes.Clone(line)), reader)

	far, err := reach(ctx, host)
	if err != nil {
		NewServer(func(context.Context, Request) (*exec.Cmd, error) { return nil, err }).ServeConn(replayed{near, said})
		return
	}
	defer far.Close()
	go func() {
		defer cancel()
		_, _ = io.Copy(far, said)
	}()
	_, _ = io.Copy(near, far)
}

// replayed is a connection whose input has been looked at.
type replayed struct {
	net.Conn
	input io.Reader
}

func (r replayed) Read(p []byte) (int, error) { return r.input.Read(p) }
