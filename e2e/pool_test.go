package e2e

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/kubedrome/kubedrome/internal/child"
	"github.com/kubedrome/kubedrome/internal/cluster/pool"
	"github.com/kubedrome/kubedrome/internal/drive"
)

// withDefaultPool undoes what the other tests run with.
const withDefaultPool = "KUBEDROME_POOL="

// awaitSpares returns the processes of those that there are, once the server has made that many in all.
func (s *site) awaitSpares(made int) (pids []int) {
	s.t.Helper()
	check(s.t, drive.Until(patient(s.t), func() error {
		if count := strings.Count(s.Log(), pool.SpareReady); count < made {
			return fmt.Errorf("%d spares were made, of %d", count, made)
		}
		return nil
	}))
	dirs, err := filepath.Glob(filepath.Join(s.data, "spares", "*", "clusters", "*"))
	check(s.t, err)
	for _, dir := range dirs {
		if pid, ok := child.PID(dir); ok {
			pids = append(pids, pid)
		}
	}
	return pids
}

func (s *site) wantClusterAmong(spares []int) {
	s.t.Helper()
	if pid, _ := child.PID(s.sandbox("clusters/kubernetes")); !slices.Contains(spares, pid) {
		s.t.Errorf("the cluster is process %d, and the spares were %v", pid, spares)
	}
}

func TestASpareBecomesTheLearnersOwnCluster(t *testing.T) {
	t.Parallel()
	s := serveWith(t, []string{withDefaultPool})
	spares := s.awaitSpares(1)
	// Its set-up and its solution need images of its own.
	s.start("held-at-init")
	s.wantClusterAmong(spares)

	// The next server takes that one back, and removes the spare that nobody took.
	left := s.awaitSpares(2)
	s.kill()
	s.up()
	s.await(drive.Ready)
	s.wantClusterAmong(spares)
	if spares = s.awaitSpares(1); len(spares) != 1 || spares[0] == left[0] {
		t.Errorf("the spares are %v, and before the crash were %v", spares, left)
	}

	s.sh("k create namespace earlier")
	s.press("reset")
	s.await(drive.Ready)
	s.wantClusterAmong(spares)
	wantEqual(t, "the earlier work", s.sh("k get namespace earlier --ignore-not-found"), "")
	s.sh(solution(t, "held-at-init"))
	wantIn(t, s.submit().Words("#verdict"), "Passed")

	child.Kill(filepath.Dir(s.onlySpare(2)))
	s.start("playground")
	wantIn(t, s.sh("k get nodes"), "worker-2")

	s.awaitSpares(3)
	family := s.family()
	s.interrupt()
	check(t, survivors(t, family))
	entries, err := os.ReadDir(filepath.Join(s.data, "spares"))
	check(t, err)
	wantEqual(t, "the spares' folders", len(entries), 0)
}

// onlySpare returns its data folder.
func (s *site) onlySpare(made int) string {
	s.t.Helper()
	s.awaitSpares(made)
	dirs, err := filepath.Glob(filepath.Join(s.data, "spares", "*", "clusters", "*", "data"))
	if check(s.t, err); len(dirs) != 1 {
		s.t.Fatalf("the spares are %v", dirs)
	}
	return dirs[0]
}

func TestAnInstructorWarmsAClusterForEachLearnerThatHasASeat(t *testing.T) {
	t.Parallel()
	c := serveClass(t, "--capacity", "2")
	first, second, _ := c.join("first"), c.join("second"), c.join("third")
	// It has other nodes than a usual spare.
	const mission, row = "gpu-pool", "#assigned-gpu-pool"
	assignments := c.path + "/assignments"
	c.post(assignments, values("mission", mission))
	c.form(assignments+"/join-worker/warm").want(t, http.StatusConflict, "only those can be warmed")

	b := open(t, c.site)
	b.visit(c.URL + "/signin")
	b.fill("username", "admin", "password", drive.Password)
	b.see("nav", "Classes")
	b.visit(c.URL + assignments)
	b.click(row + " form[action$=warm] button")
	b.see(row+" .warmth", "warm")
	spares := c.awaitSpares(2)
	b.visit(c.URL + assignments)
	b.see(row+" .warmth", "2 clusters warm")
	b.inspect("warmed")

	for _, learner := range []*site{first, second} {
		learner.start(mission)
		learner.wantClusterAmong(spares)
	}
	first.sh("k create namespace mine")
	wantEqual(t, "a classmate's work", second.sh("k get namespace mine --ignore-not-found"), "")
	wantEqual(t, "the spares that are left", c.get(assignments).Words(row+" .warmth"), "")
}
