package limit

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/kubedrome/kubedrome/internal/pause"
)

func check(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func TestWeighCountsWhatIsHiddenAndNothingOutside(t *testing.T) {
	outside, home := t.TempDir(), t.TempDir()
	in := func(name string) string { return filepath.Join(home, name) }
	check(t, os.WriteFile(filepath.Join(outside, "large"), make([]byte, 8<<20), 0o600), os.Symlink(outside, in("link")), syscall.Mkfifo(in("pipe"), 0o600),
		os.Mkdir(in("shut"), 0o700), os.WriteFile(in("shut/holes"), nil, 0o600), os.Truncate(in("shut/holes"), 1<<20), os.Chmod(in("shut"), 0))
	if got, want := Weigh(home, 0o700), int64(1<<20+3*entrySize); got != want {
		t.Errorf("it weighs %d, want %d", got, want)
	}
	check(t, os.MkdirAll(in(strings.Repeat("d/", deepest+1)), 0o700))
	if got := Weigh(home, 0o700); got < tooDeep {
		t.Errorf("with folders nested too deep, it weighs %d", got)
	}
}

func TestACgroupEndsAHogAndIsRemoved(t *testing.T) {
	cgroups, err := FindCgroups()
	if err != nil {
		t.Skipf("there are no cgroups to use: %v", err)
	}
	check(t, cgroups.Enable())
	key := t.TempDir()
	joins, err := cgroups.Make(key, Limits{Memory: 32 << 20, Tasks: 4}, Ordinary)
	check(t, err)
	check(t, cgroups.Prioritize(key, Idle))
	check(t, cgroups.Prioritize(key, Interactive))
	if weight := words(cgroups.dir("cpu", key), map[int]string{1: "cpu.shares", 2: "cpu.weight"}[cgroups.Version]); weight[0] != "300" {
		t.Errorf("after being idle, its weight is %v", weight)
	}
	run := func(script string) string {
		out, _ := exec.CommandContext(t.Context(), "sh", append([]string{"-c", `for join; do echo $$ >"$join"; done; ` + script, "sh"}, joins...)...).CombinedOutput()
		return string(out)
	}
	if out := run("dd if=/dev/zero of=/dev/null bs=8M count=1"); cgroups.Kills(key) != 0 {
		t.Errorf("a program within the limit was ended: %s", out)
	}
	if out := run("dd if=/dev/zero of=/dev/null bs=96M count=1"); cgroups.Kills(key) == 0 {
		t.Errorf("the hog was not ended: %s", out)
	}
	if out := run("for i in 1 2 3 4 5 6 7 8 9; do sleep 1 & done; wait"); !strings.Contains(out, "fork") {
		t.Errorf("version %d let ten processes start: %s", cgroups.Version, out)
	}
	for !cgroups.Remove(key) {
		pause.For(t.Context(), 10*time.Millisecond)
	}
	if _, err := os.Stat(joins[0]); err == nil {
		t.Errorf("%s is still there", joins[0])
	}
}
