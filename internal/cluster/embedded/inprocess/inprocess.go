// Package inprocess lets the parts of a control plane call its API server with no socket, TLS or
// credential to check. Their requests still pass authorization, admission and the audit log.
package inprocess

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"sync"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apiserver/pkg/authentication/authenticator"
	"k8s.io/apiserver/pkg/authentication/user"
	"k8s.io/client-go/rest"
)

// Link is the way to one API server. Requests wait until it is connected.
type Link struct {
	connected chan struct{}
	server    http.Handler
}

// NewLink returns one that is not connected yet.
func NewLink() *Link { return &Link{connected: make(chan struct{})} }

// Connect must be called once.
func (l *Link) Connect(server http.Handler) {
	l.server = server
	close(l.connected)
}

// As is the configuration of a client that is that user.
func (l *Link) As(name string, groups ...string) *rest.Config {
	return &rest.Config{
		Host:           "http://127.0.0.1",
		Transport:      caller{l, &user.DefaultInfo{Name: name, Groups: append(groups, user.AllAuthenticated)}},
		ContentType:    runtime.ContentTypeProtobuf,
		QPS:            -1,
		WarningHandler: rest.NoWarnings{},
	}
}

// callerKey is in a request's context, which nothing that comes over a socket can set.
type callerKey struct{}

// Authenticate knows the callers of a Link, and no one else.
func Authenticate(r *http.Request) (*authenticator.Response, bool, error) {
	who, ok := r.Context().Value(callerKey{}).(user.Info)
	return &authenticator.Response{User: who}, ok, nil
}

type caller struct {
	link *Link
	user user.Info
}

func (c caller) RoundTrip(r *http.Request) (*http.Response, error) {
	select {
	case <-c.link.connected:
	case <-r.Context().Done():
		return nil, r.Context().Err()
	}
	// None of the caller's values: it may be serving a request itself, with that one's user and audit event.
	ctx, hangUp := context.WithCancel(context.WithValue(context.Background(), callerKey{}, c.user))
	request := r.Clone(ctx)
	request.RequestURI, request.RemoteAddr = r.URL.RequestURI(), "127.0.0.1:0"
	if request.Body == nil {
		request.Body = http.NoBody
	}
	body, into := io.Pipe()
	w := &writer{header: http.Header{}, body: into, begun: make(chan struct{})}
	forget := context.AfterFunc(r.Context(), func() {
		into.CloseWithError(r.Context().Err())
		hangUp()
	})
	go func() {
		defer func() {
			forget()
			hangUp()
			request.Body.Close()
			// As net/http does. The API server panics to cut an answer short.
			if reason := recover(); reason != nil {
				into.CloseWithError(fmt.Errorf("the API server broke off: %v", reason))
				w.WriteHeader(http.StatusInternalServerError)
			}
			w.Flush()
			into.Close()
		}()
		c.link.server.ServeHTTP(w, request)
	}()
	select {
	case <-w.begun:
		w.response.Request, w.response.Body = r, answer{body, hangUp}
		return &w.response, nil
	case <-r.Context().Done():
		return nil, r.Context().Err()
	}
}

// answer ends its request when it is closed, which is how a watch stops.
type answer struct {
	*io.PipeReader
	hangUp context.CancelFunc
}

func (a answer) Close() error {
	a.hangUp()
	return a.PipeReader.Close()
}

type writer struct {
	header   http.Header
	body     *io.PipeWriter
	begin    sync.Once
	begun    chan struct{}
	response http.Response
}

func (w *writer) Header() http.Header { return w.header }

func (w *writer) WriteHeader(status int) {
	w.begin.Do(func() {
		w.response = http.Response{StatusCode: status, Status: http.StatusText(status), Header: w.header.Clone(), ContentLength: -1}
		close(w.begun)
	})
}

func (w *writer) Write(p []byte) (int, error) {
	w.Flush()
	return w.body.Write(p)
}

func (w *writer) Flush() { w.WriteHeader(http.StatusOK) }

// CloseNotify is never read. The API server's wrappers pass Flush on only if it is there too.
func (*writer) CloseNotify() <-chan bool { return nil }
