// Package drive works the real program as its users do: from the command line,
// over HTTP and in Chromium. It serves the end-to-end tests and the benchmark.
package drive

import (
	"bytes"
	"context"
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/kubedrome/kubedrome/internal/child/self"
	"github.com/kubedrome/kubedrome/internal/pause"
)

// Build builds the program and its kubectl into bin/, which takes a second if they are current.
func Build(ctx context.Context) (program string, err error) {
	module, err := exec.CommandContext(ctx, "go", "env", "GOMOD").Output()
	if err != nil {
		return "", err
	}
	root := filepath.Dir(strings.TrimSpace(string(module)))
	program = filepath.Join(root, "bin", "kubedrome")
	for file, source := range map[string]string{program: "./cmd/server", program + self.KubectlSuffix: "./cmd/kubectl"} {
		// The commit's stamp would force a new link after every commit.
		build := exec.CommandContext(ctx, "go", "build", "-buildvcs=false", "-o", file, source)
		build.Dir = root
		if out, err := build.CombinedOutput(); err != nil {
			return "", fmt.Errorf("go build: %w\n%s", err, out)
		}
	}
	return program, nil
}

// Until tries until try succeeds. If ctx ends first, it returns the last error.
func Until(ctx context.Context, try func() error) error {
	var last error
	for {
		err := try()
		if err == nil {
			return nil
		} else if last == nil || ctx.Err() == nil {
			last = err
		}
		if !pause.For(ctx, 20*time.Millisecond) {
			return last
		}
	}
}

// transcript is output that one goroutine writes while others read it.
type transcript struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (t *transcript) Write(p []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.Write(p)
}

func (t *transcript) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.String()
}
