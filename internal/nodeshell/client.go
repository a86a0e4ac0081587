package nodeshell

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/url"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/pflag"
	"golang.org/x/crypto/ssh"
	"golang.org/x/term"

	"github.com/kubedrome/kubedrome/internal/socket"
)

const usage = "usage: ssh [-t] [-n] NODE [COMMAND]"

// Main is the ssh command, which reaches the nodes at socket. It returns the exit status.
func Main(path string, args []string) int {
	err := run(path, args)
	if exit, ok := errors.AsType[*ssh.ExitError](err); ok {
		return exit.ExitStatus()
	} else if err != nil {
		fmt.Fprintln(os.Stderr, "ssh:", err)
		return failed
	}
	return 0
}

type invocation struct {
	Request
	noInput bool
}

// parse takes OpenSSH's common options, before or after the node. Those about logging in mean nothing here.
func parse(args []string, atTerminal bool) (in invocation, err error) {
	flags := pflag.NewFlagSet("ssh", pflag.ContinueOnError)
	flags.SetInterspersed(false)
	flags.SetOutput(io.Discard)
	force, never := flags.CountP("t", "t", ""), flags.BoolP("T", "T", false, "")
	flags.BoolVarP(&in.noInput, "n", "n", false, "")
	flags.BoolP("q", "q", false, "")
	for _, ignored := range []string{"o", "l", "i"} {
		flags.StringP(ignored, ignored, "", "")
	}
	if err = flags.Parse(args); err == nil && flags.NArg() > 0 {
		target := flags.Arg(0)
		in.Node = target[strings.LastIndex(target, "@")+1:]
		err = flags.Parse(flags.Args()[1:])
	}
	if err != nil || in.Node == "" {
		return in, errors.Join(err, errors.New(usage))
	}
	in.Command = strings.Join(flags.Args(), " ")
	in.Terminal = atTerminal && !*never && (in.Command == "" || *force > 0)
	return in, nil
}

func run(path string, args []string) error {
	stdin := int(os.Stdin.Fd())
	in, err := parse(args, term.IsTerminal(stdin))
	if err != nil {
		return err
	}
	conn, err := socket.Dialer(path)(context.Background(), "", "")
	if err != nil {
		return fmt.Errorf("%s is no machine to log in to. That takes a mission on real nodes, such as kind's. In an exam, type exit to leave one host before you go to the next", in.Node)
	}
	defer conn.Close()
	slow := time.AfterFunc(2*time.Second, func() {
		if in.Terminal {
			fmt.Fprintf(os.Stderr, "Waiting for %s to be ready…\n", in.Node)
		}
	})
	// The socket is the proof of who answers.
	link, channels, requests, err := ssh.NewClientConn(conn, in.Node, &ssh.ClientConfig{User: in.Node, HostKeyCallback: ssh.InsecureIgnoreHostKey(),
		ClientVersion: fmt.Sprintf("%s%.200s", versionPrefix, url.QueryEscape(in.Node))})
	slow.Stop()
	if err != nil {
		return err
	}
	session, err := ssh.NewClient(link, channels, requests).NewSession()
	if err != nil {
		return err
	}
	session.Stdout, session.Stderr = os.Stdout, os.Stderr
	if !in.noInput {
		session.Stdin = os.Stdin
	}
	if in.Terminal {
		restore, err := lendTerminal(session, stdin)
		if err != nil {
			return err
		}
		defer restore()
	}
	err = session.Run(in.Command)
	if _, cut := errors.AsType[*ssh.ExitMissingError](err); cut {
		return fmt.Errorf("the connection to %s was closed", in.Node)
	}
	return err
}

func lendTerminal(session *ssh.Session, fd int) (restore func(), err error) {
	resized := make(chan os.Signal, 1)
	signal.Notify(resized, syscall.SIGWINCH)
	cols, rows, _ := term.GetSize(fd)
	if err := session.RequestPty(os.Getenv("TERM"), rows, cols, nil); err != nil {
		return nil, err
	}
	go func() {
		for range resized {
			cols, rows, _ := term.GetSize(fd)
			_ = session.WindowChange(rows, cols)
		}
	}()
	before, err := term.MakeRaw(fd)
	return func() { _ = term.Restore(fd, before) }, err
}
