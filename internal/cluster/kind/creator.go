package kind

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"strings"
	"syscall"
	"time"

	kindcluster "sigs.k8s.io/kind/pkg/cluster"
	kindexec "sigs.k8s.io/kind/pkg/exec"
	"sigs.k8s.io/kind/pkg/log"

	"github.com/kubedrome/kubedrome/internal/cluster"
	"github.com/kubedrome/kubedrome/internal/cluster/kind/docker"
)

// CreatorRole is the first argument that makes the program call kind's Create. That takes
// a process of its own: it has no context, and reads the network's name from the environment.
const CreatorRole = "kind-create"

// plan is the creator's standard input. Its standard output has a step to a line.
type plan struct {
	Name   string         `json:"name"`
	Image  string         `json:"image"`
	Nodes  []cluster.Node `json:"nodes"`
	Daemon *docker.Daemon `json:"daemon"`
}

func (p plan) run(ctx context.Context, program string, step func(string)) error {
	cmd := exec.CommandContext(ctx, program, CreatorRole)
	cmd.Env = append(p.Daemon.Env(), "KIND_EXPERIMENTAL_DOCKER_NETWORK="+p.Name, "TMPDIR="+os.TempDir())
	// A group, so that its docker commands end with it.
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGTERM) }
	cmd.WaitDelay = 10 * time.Second
	var complaint bytes.Buffer
	cmd.Stderr = &complaint
	stdin, stdinErr := cmd.StdinPipe()
	stdout, stdoutErr := cmd.StdoutPipe()
	if err := errors.Join(stdinErr, stdoutErr, cmd.Start()); err != nil {
		return err
	}
	_ = json.NewEncoder(stdin).Encode(p) // If it has ended, Wait tells why.
	for steps := bufio.NewScanner(stdout); steps.Scan(); {
		step(steps.Text())
	}
	switch err := cmd.Wait(); {
	case ctx.Err() != nil:
		return context.Cause(ctx)
	case err != nil && complaint.Len() > 0:
		return errors.New(strings.TrimSpace(complaint.String()))
	default:
		return err
	}
}

// CreatorMain is the creator's process.
func CreatorMain() int {
	var p plan
	err := json.NewDecoder(os.Stdin).Decode(&p)
	if err == nil {
		err = p.createUntilStopped()
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		return 1
	}
	return 0
}

func (p plan) createUntilStopped() error {
	signal.Ignore(syscall.SIGPIPE)
	stopped, orphaned, ended := make(chan os.Signal, 1), make(chan struct{}), make(chan error, 1)
	signal.Notify(stopped, syscall.SIGTERM)
	go func() {
		_, _ = io.Copy(io.Discard, os.Stdin)
		close(orphaned)
	}()
	// kind would otherwise write to the operator's kubeconfig.
	scratch, err := os.MkdirTemp("", "kubedrome-kind-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	go func() { ended <- p.create(os.Stdout, kindcluster.CreateWithKubeconfigPath(scratch+"/config")) }()
	select {
	case err := <-ended:
		return err
	case <-stopped:
		return errors.New("stopped")
	case <-orphaned:
		// The server was killed, and cannot clean up.
		_ = syscall.Kill(0, syscall.SIGTERM)
		return remove(p.Daemon, p.Name)
	}
}

func (p plan) create(steps io.Writer, options ...kindcluster.CreateOption) error {
	provider := kindcluster.NewProvider(kindcluster.ProviderWithDocker(), kindcluster.ProviderWithLogger(stepLogger{steps: steps}))
	// Retain, because the server cleans up, as it must after a cancellation anyway.
	err := provider.Create(p.Name, append(options,
		kindcluster.CreateWithV1Alpha4Config(kindConfig(p.Image, p.Nodes)), kindcluster.CreateWithRetain(true))...)
	if failed := kindexec.RunErrorForError(err); failed != nil {
		what, _, _ := strings.Cut(err.Error(), `command "`)
		return fmt.Errorf("kind: %s%s", what, lastComplaint(string(failed.Output)))
	}
	return err
}

// lastComplaint finds the cause in a command's output, which kubeadm ends with a stack trace.
func lastComplaint(output string) (last string) {
	named := false
	for line := range strings.Lines(strings.TrimSpace(output)) {
		lower := strings.ToLower(line)
		if isError := strings.HasPrefix(lower, "error") || strings.HasPrefix(lower, "docker:"); isError || !named {
			last, named = strings.TrimSpace(line), isError
		}
	}
	return last
}

// stepLogger turns kind's own progress into steps.
type stepLogger struct {
	log.NoopLogger
	log.NoopInfoLogger
	steps io.Writer
}

var kindSteps = map[string]string{
	"Preparing nodes":        "Starting the machines",
	"Starting control-plane": "Starting the control plane",
	"Joining worker nodes":   "Joining the workers",
}

func (l stepLogger) V(log.Level) log.InfoLogger { return l }

func (l stepLogger) Infof(format string, args ...any) {
	for kinds, ours := range kindSteps {
		if strings.HasPrefix(fmt.Sprintf(format, args...), " • "+kinds) {
			fmt.Fprintln(l.steps, ours)
		}
	}
}
