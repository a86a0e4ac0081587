package pods

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"net"
	"path/filepath"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/crypto/ssh"
	corev1 "k8s.io/api/core/v1"

	"github.com/kubedrome/kubedrome/internal/backup"
	"github.com/kubedrome/kubedrome/internal/child"
	"github.com/kubedrome/kubedrome/internal/pods/keeper"
	"github.com/kubedrome/kubedrome/internal/socket"
)

const (
	// silence is how long a keeper may go without a report before its Pod is taken for lost.
	silence = 10 * keeper.ReportEvery
	// mostOutlets bounds the connections that one shell has open through the server.
	mostOutlets = 64
	// mostAnswer bounds what a keeper says at once.
	mostAnswer = 16 << 10
)

// link is the connection to one Pod's keeper.
type link struct {
	pod    string
	conn   ssh.Conn
	outlet *child.Outlet
	// closed closes once it has ended.
	closed  chan struct{}
	reading atomic.Pointer[child.Reading]
	// marking keeps an older list of marks from overtaking a newer.
	marking sync.Mutex
}

func address(pod *corev1.Pod) string {
	return net.JoinHostPort(pod.Status.PodIP, strconv.Itoa(keeper.Port))
}

// dial returns a link through which the Pod reaches the outlet's sockets, if it has any, and nothing else.
func dial(ctx context.Context, k keys, pod *corev1.Pod, outlet *child.Outlet) (*link, error) {
	own, ownErr := ssh.NewSignerFromKey(k.own())
	its, itsErr := ssh.NewPublicKey(k.ofPod(pod.Name).Public())
	if err := errors.Join(ownErr, itsErr); err != nil {
		return nil, err
	}
	// A packet that comes before the Pod's policy is in place may be dropped, and trying again is quicker than waiting.
	raw, err := (&net.Dialer{Timeout: 2 * time.Second}).DialContext(ctx, "tcp", address(pod))
	if err != nil {
		return nil, err
	}
	quiet := time.AfterFunc(silence, func() { raw.Close() })
	defer context.AfterFunc(ctx, func() { raw.Close() })()
	conn, channels, requests, err := ssh.NewClientConn(raw, address(pod), &ssh.ClientConfig{
		User: "server", Auth: []ssh.AuthMethod{ssh.PublicKeys(own)}, HostKeyCallback: ssh.FixedHostKey(its),
	})
	if err != nil {
		quiet.Stop()
		return nil, err
	}
	l := &link{pod: pod.Name, conn: conn, outlet: outlet, closed: make(chan struct{})}
	l.reading.Store(&child.Reading{})
	go l.serveOutlets(channels)
	go func() {
		defer close(l.closed)
		defer quiet.Stop()
		for request := range requests {
			var reading child.Reading
			if len(request.Payload) <= mostAnswer && json.Unmarshal(request.Payload, &reading) == nil {
				quiet.Reset(silence)
				l.reading.Store(&reading)
			}
			if reading.Ended {
				l.close()
			}
		}
	}()
	return l, nil
}

func (l *link) close() { l.conn.Close() }

func (l *link) serveOutlets(channels <-chan ssh.NewChannel) {
	open := make(chan struct{}, mostOutlets)
	for request := range channels {
		name := string(request.ExtraData())
		if l.outlet == nil || !slices.Contains(l.outlet.Sockets, name) || len(open) == cap(open) {
			_ = request.Reject(ssh.Prohibited, "") // The link has ended.
			continue
		}
		open <- struct{}{}
		go func() {
			defer func() { <-open }()
			if near, requests, err := request.Accept(); err == nil {
				defer near.Close()
				go ssh.DiscardRequests(requests)
				socket.Carry(near, "unix", filepath.Join(l.outlet.Host, name))
			}
		}()
	}
}

// listen makes the child's sockets here, for as long as the link lasts.
func (l *link) listen(paths []string) error {
	for i, path := range paths {
		listener, err := child.Listen(path)
		if err != nil {
			return err
		}
		go socket.Accept(listener, func(near net.Conn) {
			if far, requests, err := l.conn.OpenChannel(keeper.Socket, []byte(strconv.Itoa(i))); err == nil {
				go ssh.DiscardRequests(requests)
				socket.Join(near, far)
			}
		})
		go func() {
			<-l.closed
			listener.Close()
		}()
	}
	return nil
}

// ask sends a request with the body that write gives, if any.
func (l *link) ask(kind, about string, write func(io.Writer) error) (answer keeper.Answer, err error) {
	channel, requests, err := l.conn.OpenChannel(kind, []byte(about))
	if err != nil {
		return answer, err
	}
	defer channel.Close()
	go ssh.DiscardRequests(requests)
	defer time.AfterFunc(askLimit, l.close).Stop()
	if write != nil {
		if err := write(channel); err != nil {
			return answer, err
		}
	}
	if err := errors.Join(channel.CloseWrite(), json.NewDecoder(io.LimitReader(channel, mostAnswer)).Decode(&answer)); err != nil {
		return answer, err
	} else if answer.Error != "" {
		return answer, refusal(answer.Error)
	}
	return answer, nil
}

// askLimit is far beyond what any request takes.
const askLimit = 2 * time.Minute

// refusal is a keeper's own error, as opposed to the link's.
type refusal string

func (r refusal) Error() string { return string(r) }

func asJSON[Value any](value Value) func(io.Writer) error {
	return func(w io.Writer) error { return json.NewEncoder(w).Encode(value) }
}

// fill copies a folder here to one there.
func (l *link) fill(ctx context.Context, from, to string) error {
	_, err := l.ask(keeper.Fill, to, func(w io.Writer) error {
		archive := backup.New(w)
		if err := archive.Add(ctx, from, "."); err != nil {
			return err
		}
		return archive.Close()
	})
	return err
}

func (l *link) sendMarks() error {
	if l.outlet == nil {
		return nil
	}
	l.marking.Lock()
	defer l.marking.Unlock()
	names, err := keeper.ListMarks(l.outlet.Host)
	if err == nil {
		_, err = l.ask(keeper.Marks, l.outlet.Inside, asJSON(names))
	}
	return err
}

func (l *link) hasClosed() bool {
	select {
	case <-l.closed:
		return true
	default:
		return false
	}
}
