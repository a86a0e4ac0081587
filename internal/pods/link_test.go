package pods

import (
	"encoding/base64"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	corev1 "k8s.io/api/core/v1"

	"github.com/kubedrome/kubedrome/internal/child"
	"github.com/kubedrome/kubedrome/internal/drive"
	"github.com/kubedrome/kubedrome/internal/pods/keeper"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

var ours = keys{"our secret"}

func localPod(name string) *corev1.Pod {
	return &corev1.Pod{Name: name, Status: corev1.PodStatus{PodIP: "127.0.0.1"}}
}

// startKeeper runs the test binary as the keeper of the Pod "one", which has the key of its Pod and trusts server.
func startKeeper(t *testing.T, server keys) {
	t.Helper()
	encode := base64.StdEncoding.EncodeToString
	cmd := exec.CommandContext(t.Context(), os.Args[0], keeper.Role)
	cmd.Env = []string{keeper.KeyVariable + "=" + encode(ours.ofPod("one").Seed()), keeper.ServerVariable + "=" + encode(server.public())}
	check(t, cmd.Start())
	t.Cleanup(func() { _ = cmd.Wait() }) // It has been killed.
}

// refusalOf waits for the keeper to listen.
func refusalOf(t *testing.T, pod string) (refusal error) {
	t.Helper()
	check(t, drive.Until(t.Context(), func() error {
		if _, refusal = dial(t.Context(), ours, localPod(pod), nil); errors.Is(refusal, syscall.ECONNREFUSED) {
			return refusal
		}
		return nil
	}))
	return refusal
}

func TestAKeeperAdmitsOnlyItsServer(t *testing.T) {
	startKeeper(t, keys{"another's secret"})
	if err := refusalOf(t, "one"); err == nil || !strings.Contains(err.Error(), "unable to authenticate") {
		t.Errorf("the link gave %v", err)
	}
}

func TestOnePodCannotPassForAnother(t *testing.T) {
	startKeeper(t, ours)
	if err := refusalOf(t, "two"); err == nil || !strings.Contains(err.Error(), "host key mismatch") {
		t.Errorf("the link gave %v", err)
	}
}

func TestAFolderAndItsMarksReachTheKeeper(t *testing.T) {
	startKeeper(t, ours)
	check(t, refusalOf(t, "one"))
	here, there, outlet := t.TempDir(), filepath.Join(t.TempDir(), "home"), &child.Outlet{Host: t.TempDir(), Inside: t.TempDir()}
	l, err := dial(t.Context(), ours, localPod("one"), outlet)
	check(t, err)
	defer l.close()

	check(t, errors.Join(os.Mkdir(filepath.Join(here, "sub"), 0o700), os.WriteFile(filepath.Join(here, "sub", "é.sh"), []byte("text"), 0o700),
		os.Symlink("sub/é.sh", filepath.Join(here, "link"))))
	check(t, l.fill(t.Context(), here, there))
	text, err := os.ReadFile(filepath.Join(there, "link"))
	check(t, err)
	if info, _ := os.Stat(filepath.Join(there, "link")); string(text) != "text" || info.Mode() != 0o700 {
		t.Errorf("the copy has %q, with the mode %v", text, info.Mode())
	}

	check(t, errors.Join(os.WriteFile(filepath.Join(outlet.Host, "new"), nil, 0o600), os.WriteFile(filepath.Join(outlet.Inside, "old"), nil, 0o600)))
	check(t, l.sendMarks())
	if marks, err := keeper.ListMarks(outlet.Inside); !slices.Equal(marks, []string{"new"}) {
		t.Errorf("the marks are %v, %v", marks, err)
	}
}
