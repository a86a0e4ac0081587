package e2e

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/kubedrome/kubedrome/internal/cluster/kind/docker"
	"github.com/kubedrome/kubedrome/internal/drive"
)

var allOfKind = flag.Bool("kind", false, "run every test on kind, and fail without Docker")

// dockyard is the machine's Docker, and what was in it when a test began. A test that
// counts what is added does not run in parallel.
type dockyard struct {
	*docker.Daemon
	t      *testing.T
	before []string
	// env makes the program use kind, with no spare.
	env []string
}

func findDocker(t *testing.T) *dockyard {
	t.Helper()
	daemon, err := docker.Connect(t.Context())
	if err != nil && !*allOfKind {
		t.Skipf("skipped kind: %v", err)
	}
	check(t, err)
	d := &dockyard{Daemon: daemon, t: t, env: []string{
		"DOCKER_HOST=" + daemon.Endpoint, "KUBEDROME_ENGINE=kind", "KUBEDROME_KIND_POOL=0", "KUBEDROME_KIND_IMAGE=" + os.Getenv("KIND_NODE_IMAGE"),
	}}
	d.before = d.added()
	return d
}

// needKind is for all but the short story.
func needKind(t *testing.T) *dockyard {
	t.Helper()
	if !*allOfKind {
		t.Skip(`skipped kind: this is slow, and "make test-kind" runs it`)
	}
	return findDocker(t)
}

func (d *dockyard) run(args ...string) string {
	d.t.Helper()
	out, err := d.Run(patient(d.t), args...)
	check(d.t, err)
	return out
}

// added returns the containers, networks and volumes that were not there before.
func (d *dockyard) added() []string {
	d.t.Helper()
	all := strings.Fields(d.run("ps", "--all", "--format", "{{.Names}}") + " " +
		d.run("network", "ls", "--format", "network/{{.Name}}") + " " + d.run("volume", "ls", "--format", "volume/{{.Name}}"))
	return slices.DeleteFunc(all, func(name string) bool { return slices.Contains(d.before, name) })
}

// awaitClusters waits until just that many three-node clusters have been added: each has containers, their volumes and a network.
func (d *dockyard) awaitClusters(n int) {
	d.t.Helper()
	check(d.t, drive.Until(patient(d.t), func() error {
		if added := d.added(); len(added) != 7*n {
			return fmt.Errorf("want %d clusters, and Docker has %v", n, added)
		}
		return nil
	}))
}

func (d *dockyard) wantNothingLeft() {
	d.t.Helper()
	wantEqual(d.t, "what is left in Docker", fmt.Sprint(d.added()), "[]")
}

// kindName is the name of the open attempt's cluster.
func (s *site) kindName() string {
	s.t.Helper()
	raw, err := os.ReadFile(filepath.Join(s.data, "sandboxes", "1", "clusters", "kubernetes", "kind.json"))
	check(s.t, err)
	var record struct{ Name string }
	check(s.t, json.Unmarshal(raw, &record))
	return record.Name
}

func (s *site) awaitLog(words string, times int) {
	s.t.Helper()
	check(s.t, drive.Until(patient(s.t), func() error {
		if strings.Count(s.Log(), words) < times {
			return fmt.Errorf("want %q %d times in:\n%s", words, times, s.Log())
		}
		return nil
	}))
}
