// Package nodeshell is "ssh NODE", and "ssh HOST" in an exam. It speaks SSH over a Unix socket that only one
// sandbox has, so it has no passwords. The user name carries the node's name.
package nodeshell

import (
	"context"
	"crypto/ed25519"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"syscall"
	"time"

	"github.com/creack/pty"
	"golang.org/x/crypto/ssh"

	"github.com/kubedrome/kubedrome/internal/socket"
)

// failed is ssh's status when it could not run the command.
const failed = 255

// maxSessions bounds the processes that a learner can have us start.
const maxSessions = 32

// lastOutput is how long a job that outlives its shell, and still has the terminal, keeps the session open.
const lastOutput = time.Second

// Request is what a learner asked for. With no Command it is a shell.
type Request struct {
	Node, Command string
	Terminal      bool
}

// Shell returns the command that carries a request out.
type Shell func(context.Context, Request) (*exec.Cmd, error)

// Server carries requests out.
type Server struct {
	// Start starts a command. Its second argument closes once that has been waited for.
	Start func(*exec.Cmd, <-chan struct{}) error

	shell Shell
	room  chan struct{}
}

// NewServer returns one whose Start does no more than that.
func NewServer(shell Shell) *Server {
	return &Server{shell: shell, room: make(chan struct{}, maxSessions), Start: func(cmd *exec.Cmd, _ <-chan struct{}) error { return cmd.Start() }}
}

// Serve answers listener until it closes.
func Serve(listener net.Listener, shell Shell) error {
	socket.Accept(listener, NewServer(shell).ServeConn)
	return net.ErrClosed
}

// ServeConn answers one connection until it closes.
func (server *Server) ServeConn(socket net.Conn) {
	_, key, _ := ed25519.GenerateKey(nil)  // It fails only with another source of randomness.
	signer, _ := ssh.NewSignerFromKey(key) // It takes every such key.
	config := &ssh.ServerConfig{NoClientAuth: true}
	config.AddHostKey(signer)
	conn, channels, requests, err := ssh.NewServerConn(socket, config)
	if err != nil {
		return
	}
	go ssh.DiscardRequests(requests)
	for offer := range channels {
		select {
		case server.room <- struct{}{}:
			go func() {
				defer func() { <-server.room }()
				server.serveSession(offer, conn.User())
			}()
		default:
			_ = offer.Reject(ssh.ResourceShortage, fmt.Sprintf("%d sessions are open already", maxSessions))
		}
	}
}

// The payloads of RFC 4254, section 6.
type (
	ptyRequest struct {
		Term                      string
		Cols, Rows, Width, Height uint32
		Modes                     string
	}
	windowChange struct{ Cols, Rows, Width, Height uint32 }
	execRequest  struct{ Command string }
	exitStatus   struct{ Status uint32 }
)

func (server *Server) serveSession(offer ssh.NewChannel, node string) {
	channel, requests, err := offer.Accept()
	if err != nil {
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	s := &session{channel: channel}
	defer s.close()
	for request := range requests {
		_ = request.Reply(true, nil)
		var (
			terminal ptyRequest
			size     windowChange
			run      execRequest
		)
		switch {
		case request.Type == "pty-req" && !s.started && s.pty == nil && ssh.Unmarshal(request.Payload, &terminal) == nil:
			if s.pty, s.tty, err = pty.Open(); err != nil {
				s.exit(err)
			}
			s.resize(terminal.Cols, terminal.Rows)
		case request.Type == "window-change" && ssh.Unmarshal(request.Payload, &size) == nil:
			s.resize(size.Cols, size.Rows)
		case request.Type == "exec" && !s.started && ssh.Unmarshal(request.Payload, &run) == nil:
			s.started = true
			cmd, err := server.shell(ctx, Request{Node: node, Command: run.Command, Terminal: s.pty != nil})
			if err != nil {
				s.exit(err)
			} else {
				go func() { s.exit(s.run(cmd, server.Start)) }()
			}
		}
	}
}

type session struct {
	channel  ssh.Channel
	pty, tty *os.File // nil with no terminal
	started  bool
}

func (s *session) resize(cols, rows uint32) {
	if s.pty != nil {
		_ = pty.Setsize(s.pty, &pty.Winsize{Cols: uint16(cols), Rows: uint16(rows)})
	}
}

func (s *session) run(cmd *exec.Cmd, start func(*exec.Cmd, <-chan struct{}) error) error {
	exited := make(chan struct{})
	defer close(exited)
	if s.pty == nil {
		// A pipe of our own, or Wait would wait for the learner to stop typing.
		stdin, err := cmd.StdinPipe()
		if err != nil {
			return err
		}
		go func() {
			_, _ = io.Copy(stdin, s.channel)
			stdin.Close()
		}()
		// With no delay, so that a slow reader gets all of the output.
		cmd.Stdout, cmd.Stderr, cmd.WaitDelay = s.channel, s.channel.Stderr(), 0
		if err := start(cmd, exited); err != nil {
			return err
		}
		return cmd.Wait()
	}
	cmd.Stdin, cmd.Stdout, cmd.Stderr = s.tty, s.tty, s.tty
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	if err := start(cmd, exited); err != nil {
		return err
	}
	s.tty.Close()
	go io.Copy(s.pty, s.channel) //nolint:errcheck // It ends with the channel.
	drained := make(chan struct{})
	go func() {
		_, _ = io.Copy(s.channel, s.pty)
		close(drained)
	}()
	err := cmd.Wait()
	select {
	case <-drained:
	case <-time.After(lastOutput):
	}
	return err
}

func (s *session) exit(err error) {
	status := 0
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && exit.Exited() {
		status = exit.ExitCode()
	} else if err != nil {
		status = failed
		fmt.Fprintf(s.channel.Stderr(), "ssh: %v\r\n", err)
	}
	_, _ = s.channel.SendRequest("exit-status", false, ssh.Marshal(exitStatus{uint32(status)}))
	s.channel.Close()
}

func (s *session) close() {
	s.channel.Close()
	// Closing nil is harmless.
	s.pty.Close()
	s.tty.Close()
}
