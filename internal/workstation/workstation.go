// Package workstation is the server's handle on a learner's shell. The shell
// itself belongs to an agent process, which the server reaches over a socket.
package workstation

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/coder/websocket"

	"github.com/kubedrome/kubedrome/internal/child"
	"github.com/kubedrome/kubedrome/internal/homefile"
	"github.com/kubedrome/kubedrome/internal/jail"
	"github.com/kubedrome/kubedrome/internal/workstation/agent"
)

// Spec says where a workstation keeps its things.
type Spec struct {
	// Dir is for the workstation's own files, and Home for the learner's.
	Dir, Home     string
	ControlSocket string
	// Clusters is the folder of API server sockets that the shell may reach.
	Clusters string
	// Host is its name in an exam, and otherwise "".
	Host string
	// Plain shells leave out ~/.bashrc, and those of a Full home cannot write.
	Plain, Full bool
	// Report is as in child.Spec.
	Report func(words string)
}

// ClusterName is kubeadm's default, which the learner sees in their kubeconfig.
const ClusterName = "kubernetes"

// Workstation is a running agent.
type Workstation struct {
	process *child.Process
}

// Start takes back the agent that runs in spec.Dir, or starts one.
func Start(ctx context.Context, launcher child.Launcher, spec Spec) (*Workstation, error) {
	home := jail.Mount{Host: spec.Home, Inside: "/home/" + jail.User, Writable: true}
	tools := jail.Mount{Host: filepath.Join(spec.Dir, "tools"), Inside: "/opt/workstation"}
	clusters := jail.Mount{Host: spec.Clusters, Inside: "/run/clusters"}
	if err := errors.Join(os.MkdirAll(spec.Home, 0o700), os.Chmod(spec.Home, 0o700), os.MkdirAll(spec.Dir, 0o700)); err != nil {
		return nil, err
	}
	if err := installTools(tools.Host, launcher.Path(launcher.ProgramMount()), launcher.Path(launcher.KubectlMount())); err != nil {
		return nil, fmt.Errorf("install the shell's tools: %w", err)
	}
	mounts := []jail.Mount{tools}
	for _, name := range etcFiles {
		mounts = append(mounts, jail.Mount{Host: filepath.Join(tools.Host, "etc", name), Inside: "/etc/" + name})
	}
	jailed, limits := launcher.Confined(), launcher.Policy.Shell
	env := environment(launcher.Path(home), launcher.Path(tools), launcher.Path(clusters), jailed)
	if limits.Set() {
		// On a large machine kubectl's threads alone would reach the limit.
		env = append(env, "GOMAXPROCS=2")
	}
	if spec.Host != "" {
		env = append(env, hostVariable+"="+spec.Host)
		mark := jail.Mount{Host: filepath.Join(tools.Host, "etc", "exam"), Inside: examMark}
		if err := os.WriteFile(mark.Host, nil, 0o644); err != nil {
			return nil, err
		}
		mounts = append(mounts, mark)
	}
	if spec.Plain {
		env = append(env, plainVariable+"=1")
	}
	if spec.Full {
		limits.FileSize = 0
	}
	process, err := child.Ensure(ctx, launcher, child.Spec{
		Role:     agent.Role,
		Dir:      spec.Dir,
		Sockets:  []string{spec.ControlSocket},
		Env:      env,
		Hostname: cmp.Or(spec.Host, "workstation"),
		Home:     home,
		Mounts:   mounts,
		Outlet:   &child.Outlet{Mount: clusters, Sockets: []string{agent.SocketName(ClusterName), NodeSocket}},
		Limits:   launcher.Policy.Shell,
		Shell:    true,
		Report:   spec.Report,
	}, agent.Config{
		Bashrc:   filepath.Join(launcher.Path(tools), "bashrc"),
		Clusters: launcher.Path(clusters),
		Jailed:   jailed,
		Ulimit:   limits.Ulimit(),
	})
	if err != nil {
		return nil, err
	}
	return &Workstation{process: process}, nil
}

// Ping reports whether the agent still answers.
func (w *Workstation) Ping(ctx context.Context) error { return w.process.Ping(ctx) }

// Connect lets the shell reach a cluster, and points the kubeconfig at it.
func (w *Workstation) Connect(ctx context.Context, connection agent.Connection) error {
	// The learner can make the agent hang.
	ctx, cancel := context.WithTimeout(ctx, 2*time.Minute)
	defer cancel()
	body, err := json.Marshal(connection)
	if err != nil {
		return err
	}
	return w.process.Send(ctx, http.MethodPost, agent.ConnectPath, bytes.NewReader(body))
}

// Terminal attaches to the terminal with that id, and starts its shell if need
// be. The agent package describes the messages.
func (w *Workstation) Terminal(ctx context.Context, id int, size agent.Size) (*websocket.Conn, error) {
	return w.dial(ctx, fmt.Sprintf("%s/%d?cols=%d&rows=%d", agent.TerminalPath, id, size.Cols, size.Rows))
}

// Onlooker attaches to a terminal only to see it.
func (w *Workstation) Onlooker(ctx context.Context, id int) (*websocket.Conn, error) {
	return w.dial(ctx, fmt.Sprintf("%s/%d", agent.OnlookerPath, id))
}

func (w *Workstation) dial(ctx context.Context, path string) (*websocket.Conn, error) {
	conn, _, err := websocket.Dial(ctx, child.URL+path, &websocket.DialOptions{HTTPClient: w.process.Client}) //nolint:bodyclose // Dial owns the body.
	if err != nil {
		return nil, err
	}
	conn.SetReadLimit(agent.MaxMessage)
	return conn, nil
}

// Terminals returns the ids of those whose shells run.
func (w *Workstation) Terminals(ctx context.Context) (ids []int, err error) {
	err = w.process.Read(ctx, agent.TerminalPath, 100, &ids)
	return ids, err
}

// HangUp ends a terminal's shell.
func (w *Workstation) HangUp(ctx context.Context, id int) error {
	return w.process.Send(ctx, http.MethodDelete, fmt.Sprintf("%s/%d", agent.TerminalPath, id), nil)
}

// AwaitCommands returns those that were typed after that time, once there are any.
func (w *Workstation) AwaitCommands(ctx context.Context, after time.Time) (commands []agent.Command, err error) {
	path := fmt.Sprintf("%s?%s=%d", agent.CommandsPath, agent.AfterParameter, after.UnixMilli())
	err = w.process.Read(ctx, path, 7*agent.MaxCommands*agent.MaxLine, &commands)
	for i := range commands {
		commands[i] = commands[i].Bounded()
	}
	return commands, err
}

// Run runs a bash script in the learner's environment, and returns its exit status.
func (w *Workstation) Run(ctx context.Context, script []byte, output io.Writer) (int, error) {
	response, err := w.process.Do(ctx, http.MethodPost, agent.RunPath, bytes.NewReader(script))
	if err != nil {
		return 0, err
	}
	defer response.Body.Close()
	if _, err := io.Copy(output, response.Body); err != nil {
		return 0, w.process.Explain(err)
	}
	return strconv.Atoi(response.Trailer.Get(agent.StatusTrailer))
}

// ReadFiles reads files in the learner's home folder.
func (w *Workstation) ReadFiles(ctx context.Context, paths []string) (files homefile.Files, err error) {
	// JSON takes up to six bytes for one.
	err = w.process.Read(ctx, filesURL(paths...), 7*homefile.MaxSize*int64(len(paths)), &files)
	return files, err
}

// WriteFile replaces a file in the learner's home folder.
func (w *Workstation) WriteFile(ctx context.Context, path, text string) error {
	return w.process.Send(ctx, http.MethodPut, filesURL(path), strings.NewReader(text))
}

func filesURL(paths ...string) string {
	return agent.FilesPath + "?" + url.Values{agent.PathParameter: paths}.Encode()
}
