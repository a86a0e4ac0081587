// Package socket serves and dials the Unix sockets that join the parts of a sandbox.
package socket

import (
	"context"
	"errors"
	"io"
	"net"
)

// Forward carries each connection on listener to an address, until the listener closes.
// TLS passes through, so an API server at the far end still authenticates every request.
func Forward(listener net.Listener, network, address string) {
	Accept(listener, func(near net.Conn) { Carry(near, network, address) })
}

// Carry joins near to a new connection to the address, until either ends.
func Carry(near io.ReadWriter, network, address string) {
	if far, err := new(net.Dialer).DialContext(context.Background(), network, address); err == nil {
		Join(near, far)
	}
}

// Join copies both ways until far ends. It closes far once near has ended, so close near afterwards.
func Join(near io.ReadWriter, far io.ReadWriteCloser) {
	go func() {
		defer far.Close()
		_, _ = io.Copy(far, near)
	}()
	_, _ = io.Copy(near, far)
}

// Accept serves and then closes each connection on listener, until the listener closes.
func Accept(listener net.Listener, serve func(net.Conn)) {
	for {
		conn, err := listener.Accept()
		if errors.Is(err, net.ErrClosed) {
			return
		} else if err == nil {
			go func() {
				defer conn.Close()
				serve(conn)
			}()
		}
	}
}

// Dialer connects to a Unix socket, whatever address it is asked for.
func Dialer(path string) func(ctx context.Context, network, address string) (net.Conn, error) {
	return func(ctx context.Context, _, _ string) (net.Conn, error) {
		return new(net.Dialer).DialContext(ctx, "unix", path)
	}
}
