package embedded

import (
	"errors"
	"net"
)

// merged accepts from two listeners, and has the address of the first.
type merged struct {
	net.Listener
	other    net.Listener
	accepted chan accepted
}

type accepted struct {
	conn net.Conn
	err  error
}

func mergeListeners(first, other net.Listener) net.Listener {
	m := &merged{Listener: first, other: other, accepted: make(chan accepted)}
	for _, l := range []net.Listener{first, other} {
		go func() {
			for {
				conn, err := l.Accept()
				m.accepted <- accepted{conn, err}
				if errors.Is(err, net.ErrClosed) {
					return
				}
			}
		}()
	}
	return m
}

func (m *merged) Accept() (net.Conn, error) {
	next := <-m.accepted
	return next.conn, next.err
}

func (m *merged) Close() error { return errors.Join(m.Listener.Close(), m.other.Close()) }
