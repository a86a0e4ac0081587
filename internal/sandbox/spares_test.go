package sandbox

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/kubedrome/kubedrome/internal/child"
	"github.com/kubedrome/kubedrome/internal/cluster"
	"github.com/kubedrome/kubedrome/internal/limit"
)

// stalled is an engine whose clusters never start. It calls deleting as it deletes one.
type stalled struct {
	cluster.Engine
	deleting func()
}

func (stalled) Holds(string) bool { return true }

func (stalled) Start(ctx context.Context, _ cluster.Spec) (cluster.Cluster, error) {
	<-ctx.Done()
	return nil, ctx.Err()
}

func (stalled) Stop(context.Context, string) error { return nil }

func (s stalled) Delete(context.Context, string) error {
	s.deleting()
	return nil
}

// groupedSpare returns a sandbox whose cluster has real cgroups, and a way to ask the kernel whether it yields.
func groupedSpare(t *testing.T) (spare *Sandbox, yields func() bool) {
	cgroups, err := limit.FindCgroups()
	if err != nil {
		t.Skipf("there are no cgroups to use: %v", err)
	} else if err := cgroups.Enable(); err != nil {
		t.Fatal(err)
	}
	spare = New(filepath.Join(t.TempDir(), "spare"), child.Launcher{Cgroups: cgroups}, Engines{})
	joins, err := cgroups.Make(spare.clusterDir(), limit.Limits{Memory: 32 << 20, Tasks: 4}, limit.Ordinary)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { cgroups.Remove(spare.clusterDir()) })
	is := func(file, value string) bool {
		text, _ := os.ReadFile(filepath.Join(filepath.Dir(joins[0]), file)) // A kernel has only some of them.
		return strings.TrimSpace(string(text)) == value
	}
	return spare, func() bool { return is("cpu.idle", "1") || is("cpu.weight", "2") || is("cpu.shares", "2") }
}

func TestASpareYieldsOnlyForSoLong(t *testing.T) {
	spare, yields := groupedSpare(t)
	defer spare.discard(t.Context())
	synctest.Test(t, func(t *testing.T) {
		go func() { _ = spare.warm(t.Context(), stalled{}, nil) }() // It ends with the test.
		if time.Sleep(longestYield - time.Second); !yields() {
			t.Error("a spare that is starting does not yield")
		}
		if time.Sleep(2 * time.Second); yields() {
			t.Error("a spare that has been starved still yields")
		}
	})
}

func TestASpareThatACrashLeftHasTheCPUToStop(t *testing.T) {
	spare, yields := groupedSpare(t)
	if err := os.MkdirAll(spare.clusterDir(), 0o700); err != nil {
		t.Fatal(err)
	} else if err := spare.launcher.Cgroups.Prioritize(spare.clusterDir(), limit.Idle); err != nil || !yields() {
		t.Fatalf("it cannot be made to yield: %v", err)
	}
	stopped := false
	engine := stalled{deleting: func() { stopped = !yields() }}
	OpenSpares(t.Context(), SpareOptions{Dir: filepath.Dir(spare.dir), Launcher: spare.launcher, Engine: engine}).Close()
	if !stopped {
		t.Error("it was kept, or removed while it yielded")
	}
}
