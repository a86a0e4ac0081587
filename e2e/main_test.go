// Package e2e tests the built program, on real clusters, shells, SQLite and Chromium.
package e2e

import (
	"bytes"
	"context"
	"flag"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/kubedrome/kubedrome/internal/drive"
)

// patience bounds each wait. It is far beyond what any takes on a loaded machine.
const patience = 5 * time.Minute

var (
	program    string
	programEnv []string
)

func TestMain(m *testing.M) {
	if err := runTests(m); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func runTests(m *testing.M) (err error) {
	flag.StringVar(&program, "program", "", "test this `file`, and build none")
	if flag.Parse(); program == "" {
		if program, err = drive.Build(context.Background()); err != nil {
			return err
		}
	}
	scratch, err := os.MkdirTemp("", "kubedrome-e2e-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	emptyRegistry := httptest.NewServer(http.NotFoundHandler())
	defer emptyRegistry.Close()
	// The program gets no Docker, registry or cache but those that a test gives it.
	programEnv = append(os.Environ(), "DOCKER_HOST=unix://"+scratch+"/none.sock", "XDG_CACHE_HOME="+scratch, "KUBEDROME_IMAGE_UPSTREAM="+emptyRegistry.URL)
	// Most tests would only pay for a spare that they do not use.
	programEnv = append(programEnv, "KUBEDROME_POOL=0")
	m.Run()
	return nil
}

func command(t *testing.T, env []string, args ...string) *exec.Cmd {
	t.Helper()
	cmd := exec.CommandContext(patient(t), program, args...)
	cmd.Env = slices.Concat(programEnv, env)
	// As Ctrl+C, so that it cleans up.
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) }
	return cmd
}

func patient(t *testing.T) context.Context {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	t.Cleanup(cancel)
	return ctx
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantIn(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("want %q in:\n%s", part, text)
		}
	}
}

func wantEqual[Value comparable](t *testing.T, what string, got, want Value) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

// outcome is how a command ended.
type outcome struct {
	status         int
	stdout, stderr string
}

func kubedrome(t *testing.T, args ...string) outcome {
	t.Helper()
	return run(t, command(t, nil, args...))
}

func run(t *testing.T, cmd *exec.Cmd) outcome {
	t.Helper()
	var stdout, stderr bytes.Buffer
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	if err := cmd.Run(); cmd.ProcessState == nil {
		t.Fatal(err)
	}
	return outcome{cmd.ProcessState.ExitCode(), stdout.String(), stderr.String()}
}

// write makes a file, and its folder.
func write(t *testing.T, path, text string) string {
	t.Helper()
	check(t, os.MkdirAll(filepath.Dir(path), 0o700))
	check(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

func script(t *testing.T, text string) string {
	t.Helper()
	return write(t, filepath.Join(t.TempDir(), "script.sh"), text)
}
