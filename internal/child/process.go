package child

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"syscall"
	"time"

	"github.com/kubedrome/kubedrome/internal/child/self"
	"github.com/kubedrome/kubedrome/internal/socket"
)

const (
	lockFile   = "process.lock"
	handleFile = "process.json"
	logFile    = "process.log"

	// URL is the base of every request to a child; the socket does the routing.
	URL = "http://child"
)

// handle is what a later server needs to find a child again.
type handle struct {
	Role  string `json:"role"`
	PID   int    `json:"pid"`
	Token string `json:"token"`
}

// Process is a running child.
type Process struct {
	// Client sends authenticated requests to the child's control socket.
	Client *http.Client
	// Token is what Client signs with.
	Token string

	launcher  Launcher
	dir, role string
}

func (l Launcher) newProcess(spec Spec, token string) *Process {
	transport := &http.Transport{DialContext: socket.Dialer(spec.Sockets[0]), IdleConnTimeout: time.Minute, MaxIdleConnsPerHost: 4}
	return &Process{Client: &http.Client{Transport: bearer{token, transport}}, Token: token, launcher: l, dir: spec.Dir, role: spec.Role}
}

type bearer struct {
	token string
	next  http.RoundTripper
}

func (b bearer) RoundTrip(r *http.Request) (*http.Response, error) {
	r = r.Clone(r.Context())
	r.Header.Set("Authorization", "Bearer "+b.token)
	return b.next.RoundTrip(r)
}

// Do sends a request, and turns any answer but 200 into an error.
func (p *Process) Do(ctx context.Context, method, path string, body io.Reader) (*http.Response, error) {
	request, err := http.NewRequestWithContext(ctx, method, URL+path, body)
	if err != nil {
		return nil, err
	}
	response, err := p.Client.Do(request)
	if err != nil {
		return nil, err
	}
	if response.StatusCode != http.StatusOK {
		defer response.Body.Close()
		text, _ := io.ReadAll(io.LimitReader(response.Body, 4096))
		return nil, fmt.Errorf("the %s answered: %s", p.role, bytes.TrimSpace(text))
	}
	return response, nil
}

// Get sends a request whose answer is only yes or no.
func (p *Process) Get(ctx context.Context, path string) error {
	return p.Send(ctx, http.MethodGet, path, nil)
}

// Read decodes an answer in JSON, of limit bytes at most.
func (p *Process) Read(ctx context.Context, path string, limit int64, into any) error {
	response, err := p.Do(ctx, http.MethodGet, path, nil)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	return json.NewDecoder(io.LimitReader(response.Body, limit)).Decode(into)
}

// Send makes a request whose answer is only its status.
func (p *Process) Send(ctx context.Context, method, path string, body io.Reader) error {
	response, err := p.Do(ctx, method, path, body)
	if err != nil {
		return err
	}
	return response.Body.Close()
}

// Ping reports whether a child that has started still answers.
func (p *Process) Ping(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, 5*time.Second)
	defer cancel()
	return p.Get(ctx, self.PingPath)
}

// Explain replaces a connection error by the child's last words, if it has ended.
func (p *Process) Explain(err error) error {
	if errors.Is(err, context.Canceled) {
		return err
	}
	if !await(200*time.Millisecond, func() bool { return !p.launcher.Alive(p.dir) }) {
		return fmt.Errorf("the %s does not answer: %w", p.role, err)
	}
	return fmt.Errorf("the %s stopped: %s", p.role, p.launcher.LastWords(p.dir))
}

func readLog(dir string) []byte {
	log, _ := os.ReadFile(filepath.Join(dir, logFile)) // No log is no words.
	return log
}

var crash = regexp.MustCompile(`(?m)^(?:panic|fatal error): .*`)

// lastWords skips the stack trace that follows the cause of a crash.
func lastWords(log []byte) []byte {
	if cause := crash.Find(log); cause != nil {
		return cause
	}
	log = bytes.TrimSpace(log)
	return log[bytes.LastIndexByte(log, '\n')+1:]
}

// Stop ends the child in dir, if there is one, and all that it started.
func Stop(dir string) error {
	if !Alive(dir) {
		return nil
	}
	h, err := readHandle(dir)
	if err != nil {
		return err
	}
	gone := func() bool { return !Alive(dir) }
	_ = syscall.Kill(-h.PID, syscall.SIGTERM)
	await(3*time.Second, gone)
	// Also after a clean exit, for what it started.
	_ = syscall.Kill(-h.PID, syscall.SIGKILL)
	if !await(10*time.Second, gone) {
		return fmt.Errorf("the %s (pid %d) does not stop", h.Role, h.PID)
	}
	await(200*time.Millisecond, func() bool { return syscall.Kill(-h.PID, 0) != nil })
	return nil
}

// PID returns the id of the child in dir, or of its jail, if it runs.
func PID(dir string) (int, bool) {
	if !Alive(dir) {
		return 0, false
	}
	h, err := readHandle(dir)
	return h.PID, err == nil
}

// Kill ends the child in dir at once, and does not wait for it.
func Kill(dir string) {
	if pid, ok := PID(dir); ok {
		_ = syscall.Kill(-pid, syscall.SIGKILL) // It may have ended.
	}
}

func readHandle(dir string) (handle, error) {
	var h handle
	raw, err := os.ReadFile(filepath.Join(dir, handleFile))
	if err != nil {
		return h, err
	}
	if err := json.Unmarshal(raw, &h); err != nil {
		return h, err
	}
	// Signalling group 0 or 1 would reach processes that are not ours.
	if h.PID <= 1 {
		return h, fmt.Errorf("%s names no process", filepath.Join(dir, handleFile))
	}
	return h, nil
}

// Alive reports whether a child runs in dir.
func Alive(dir string) bool {
	lock, err := os.Open(filepath.Join(dir, lockFile))
	if err != nil {
		return false
	}
	defer lock.Close()
	if err := syscall.Flock(int(lock.Fd()), syscall.LOCK_SH|syscall.LOCK_NB); err != nil {
		return errors.Is(err, syscall.EWOULDBLOCK)
	}
	// Closing is not enough: a fork elsewhere in this process may hold a copy.
	_ = syscall.Flock(int(lock.Fd()), syscall.LOCK_UN)
	return false
}

func await(limit time.Duration, done func() bool) bool {
	for deadline := time.Now().Add(limit); !done(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			return false
		}
	}
	return true
}
