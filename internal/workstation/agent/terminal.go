package agent

import (
	"context"
	"encoding/json"
	"os"
	"os/exec"
	"slices"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/coder/websocket"
	"github.com/creack/pty"

	"github.com/kubedrome/kubedrome/internal/workstation/screen"
)

const (
	// window is how much output a viewer may have undrawn before the shell is
	// made to wait. It bounds what still scrolls by after Ctrl+C.
	window = 32 << 10
	// maxTypeahead bounds input that the shell has not read yet.
	maxTypeahead = 16 << 20
)

// terminal is a shell on a PTY, which lasts whether or not anyone looks at it.
// It has one viewer at most, because it can have only one size.
type terminal struct {
	pty    *os.File
	shell  *os.Process
	exited chan struct{}

	mu        sync.Mutex
	changed   *sync.Cond
	screen    *screen.Screen
	size      Size
	viewer    *viewer
	onlookers []*onlooker
	typeahead []byte
	typed     atomic.Int64 // when, in Unix milliseconds
	ended     bool
}

// viewer is an attached WebSocket. The terminal's lock guards it.
type viewer struct {
	unsent  []byte
	undrawn int
}

func (v *viewer) show(output []byte) {
	v.unsent = append(v.unsent, output...)
	v.undrawn += len(output)
}

func startTerminal(shell *exec.Cmd, sessions *sessions, size Size, record func([]byte)) (*terminal, error) {
	t := &terminal{exited: make(chan struct{}), size: size}
	if err := sessions.start(shell, func() (err error) {
		t.pty, err = pty.StartWithSize(shell, winsize(size))
		return err
	}, t.exited); err != nil {
		return nil, err
	}
	t.shell, t.screen = shell.Process, screen.New(size.Cols, size.Rows)
	t.screen.OnSequence(recordSequence, record)
	t.changed = sync.NewCond(&t.mu)
	drained := make(chan struct{})
	go func() {
		t.readOutput()
		close(drained)
	}()
	go t.writeInput()
	go func() {
		_ = shell.Wait()
		close(t.exited)
		select {
		case <-drained:
		case <-time.After(200 * time.Millisecond): // A background job still has the PTY open.
		}
		t.update(func() { t.ended = true })
		t.pty.Close()
		t.screen.Close()
	}()
	return t, nil
}

func (t *terminal) hangUp() { hangUp(t.shell, t.exited) }

// hangUp says it more than once, since bash sleeps through a signal that comes just as it turns to wait for a key.
func hangUp(shell *os.Process, exited <-chan struct{}) {
	for range 5 {
		if shell.Signal(syscall.SIGHUP) != nil {
			return
		}
		select {
		case <-exited:
			return
		case <-time.After(time.Second):
		}
	}
}

func winsize(size Size) *pty.Winsize {
	return &pty.Winsize{Cols: uint16(size.Cols), Rows: uint16(size.Rows)}
}

// update changes the terminal, and wakes whoever waits on it.
func (t *terminal) update(change func()) {
	t.await(func() bool { return true }, change)
}

// await waits until ready, then updates the terminal.
func (t *terminal) await(ready func() bool, change func()) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for !ready() {
		t.changed.Wait()
	}
	change()
	t.changed.Broadcast()
}

func (t *terminal) hasEnded() bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.ended
}

func (t *terminal) readOutput() {
	buffer := make([]byte, 4096)
	for ended := false; !ended; {
		n, err := t.pty.Read(buffer)
		if err != nil {
			return
		}
		t.await(func() bool { return t.ended || t.viewer == nil || t.viewer.undrawn < window }, func() {
			if ended = t.ended; ended {
				return
			}
			whole := t.screen.Feed(buffer[:n])
			if t.viewer != nil {
				t.viewer.show(whole)
			}
			for _, o := range t.onlookers {
				o.show(whole)
			}
		})
	}
}

// writeInput is apart from reading the socket. A long paste blocks until its
// echo is drawn, and the word that it was drawn comes over the same socket.
func (t *terminal) writeInput() {
	for {
		var input []byte
		t.await(func() bool { return t.ended || len(t.typeahead) > 0 }, func() { input, t.typeahead = t.typeahead, nil })
		if _, err := t.pty.Write(input); err != nil || len(input) == 0 {
			return
		}
	}
}

// resize needs the lock.
func (t *terminal) resize(size Size) {
	if !t.ended {
		for _, o := range t.onlookers {
			o.behind = o.behind || size != t.size
		}
		t.size = size
		t.screen.Resize(size.Cols, size.Rows)
		_ = pty.Setsize(t.pty, winsize(size))
	}
}

// serve shows the terminal on conn until either ends or another viewer comes.
func (t *terminal) serve(ctx context.Context, conn *websocket.Conn, size Size) {
	v := &viewer{}
	t.update(func() {
		t.viewer = v
		t.resize(size)
		v.show(t.screen.Redraw())
	})
	var sending sync.WaitGroup
	sending.Go(func() { t.send(ctx, conn, v) })
	t.receive(ctx, conn, v)
	conn.CloseNow() //nolint:errcheck // It may be closed already.
	t.update(func() {
		if t.viewer == v {
			t.viewer = nil
		}
	})
	sending.Wait()
}

func (t *terminal) send(ctx context.Context, conn *websocket.Conn, v *viewer) {
	for {
		var output []byte
		var replaced bool
		t.await(func() bool { return t.ended || t.viewer != v || len(v.unsent) > 0 }, func() {
			output, v.unsent, replaced = v.unsent, nil, t.viewer != v
		})
		switch {
		case replaced:
			_ = conn.Close(StatusTakenOver, "the terminal was opened elsewhere")
			return
		case len(output) == 0:
			_ = conn.Close(StatusShellEnded, "the shell ended")
			return
		}
		for chunk := range slices.Chunk(output, window) {
			if conn.Write(ctx, websocket.MessageBinary, chunk) != nil {
				return
			}
		}
	}
}

func (t *terminal) receive(ctx context.Context, conn *websocket.Conn, v *viewer) {
	for {
		kind, data, err := conn.Read(ctx)
		if err != nil {
			return
		}
		var control Control
		if kind == websocket.MessageText {
			if json.Unmarshal(data, &control) != nil {
				_ = conn.Close(websocket.StatusUnsupportedData, "not a control message")
				return
			}
			data = nil
		}
		var overflow bool
		t.update(func() {
			if overflow = len(t.typeahead)+len(data) > maxTypeahead; overflow || t.viewer != v {
				return
			}
			if t.typeahead = append(t.typeahead, data...); len(data) > 0 {
				t.typed.Store(time.Now().UnixMilli())
			}
			v.undrawn = max(v.undrawn-max(control.Drawn, 0), len(v.unsent))
			if control.Resize != nil {
				t.resize(control.Resize.clamp())
			}
		})
		if overflow {
			_ = conn.Close(websocket.StatusMessageTooBig, "over 16 MiB of input is waiting to be read")
			return
		}
	}
}
