package e2e

import (
	"encoding/json"
	"net"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const smallMission = `format: 1
id: my-own
title: My own
domain: workloads
brief: brief.md
checks:
  - id: tainted
    title: worker-1 is tainted
    tainted: {node: worker-1, taint: "mine=yes:NoSchedule"}
`

func writeMission(t *testing.T, dir, text string) string {
	t.Helper()
	write(t, filepath.Join(dir, "brief.md"), "Taint worker-1 with `mine=yes:NoSchedule`.\n")
	write(t, filepath.Join(dir, "mission.yaml"), text)
	return dir
}

func TestMissionListAsJSON(t *testing.T) {
	t.Parallel()
	var rows []struct {
		ID, Title, Track, Domain string
		Needs                    []string
	}
	check(t, json.Unmarshal([]byte(kubedrome(t, "mission", "list", "--json").stdout), &rows))
	var ids []string
	for _, row := range rows {
		ids = append(ids, row.ID)
		if row.Title == "" || row.Track == "" || row.Domain == "" || row.Needs == nil {
			t.Errorf("a field is missing in %+v", row)
		}
	}
	for _, id := range []string{"dedicated-node", "wrong-effect", "control-plane-daemonset", "maintenance-window", "playground"} {
		if !slices.Contains(ids, id) {
			t.Errorf("%s is not in %v", id, ids)
		}
	}
}

func TestThePlaygroundExitsWithItsScriptsStatus(t *testing.T) {
	t.Parallel()
	// As Notepad saves it.
	got := kubedrome(t, "mission", "try", "playground", "--script", script(t, "\ufeffk get node cp-1 -o name\r\nexit 7\r\n"))
	wantEqual(t, "the status", got.status, 7)
	wantEqual(t, "standard output", got.stdout, "")
	wantIn(t, got.stderr, "node/cp-1\n")
}

func TestTryTakesAPath(t *testing.T) {
	t.Parallel()
	dir := writeMission(t, filepath.Join(t.TempDir(), "my missions"), smallMission)
	got := kubedrome(t, "mission", "try", dir, "--script", script(t, "kubectl taint node worker-1 mine=yes:NoSchedule"))
	wantEqual(t, "the status", got.status, 0)
	wantIn(t, got.stdout, "worker-1 has the taint mine=yes:NoSchedule.", "Passed, with a score of 100.")
}

func TestASetUpThatFailsNamesItsLine(t *testing.T) {
	t.Parallel()
	dir := writeMission(t, t.TempDir(), smallMission+"setup:\n  - apply: pod.yaml\n")
	write(t, filepath.Join(dir, "pod.yaml"), "{apiVersion: v1, kind: Pod, metadata: {name: hollow}, spec: {containers: []}}")
	got := kubedrome(t, "mission", "try", dir)
	wantEqual(t, "the status", got.status, 2)
	wantIn(t, got.stderr, "line 11 (pod.yaml)", "Pod hollow", "spec.containers: Required value")
}

func TestABrokenMissionIsNamedAndTheOthersLoad(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	writeMission(t, filepath.Join(dir, "good"), smallMission)
	writeMission(t, filepath.Join(dir, "bad"), strings.Replace(smallMission, "my-own", "broken", 1)+"    point: 2\n")
	fault := filepath.Join(dir, "bad", "mission.yaml") + `:10:5: unknown field "point"; did you mean "points"?`

	got := run(t, command(t, []string{"KUBEDROME_MISSIONS=" + dir}, "mission", "list"))
	wantIn(t, got.stdout, "my-own", "dedicated-node")
	wantIn(t, got.stderr, fault)

	home := serve(t, "--missions", dir).get("/")
	wantIn(t, home.Words("#faults"), fault)
	wantIn(t, home.Words(".missions"), "My own", "A node of their own")
}

func TestBadInputGetsOneLine(t *testing.T) {
	t.Parallel()
	taken, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	check(t, err)
	t.Cleanup(func() { taken.Close() })
	// Not a folder's mode, which does not stop root.
	unwritable := filepath.Join(write(t, filepath.Join(t.TempDir(), "file"), ""), "data")
	notADatabase := filepath.Dir(write(t, filepath.Join(t.TempDir(), "kubedrome.db"), strings.Repeat("text ", 100)))
	const free = "127.0.0.1:0"

	for want, args := range map[string][]string{
		taken.Addr().String() + " is already in use":    {"--listen", taken.Addr().String(), "--data", t.TempDir()},
		"cannot write to the data folder " + unwritable: {"--listen", free, "--data", unwritable},
		"another kubedrome is using the data folder":    {"--listen", free, "--data", serve(t).data},
		"cannot open the database":                      {"--listen", free, "--data", notADatabase},
		"give --listen as HOST:PORT":                    {"--listen", "8080", "--data", t.TempDir()},
		`did you mean "dedicated-node"?`:                {"mission", "try", "dedicated-nod"},
		"cannot read the script":                        {"mission", "try", "playground", "--script", unwritable},
		"kind needs Docker":                             {"--listen", free, "--data", t.TempDir(), "--engine", "kind"},
		"static-pod runs on kind; kind needs Docker":    {"mission", "try", "static-pod"},
		"static-pod needs real nodes":                   {"mission", "try", "static-pod", "--engine", "embedded"},
		`there is no engine "knid"`:                     {"mission", "try", "playground", "--engine", "knid"},
		"--kind-node-memory 2 is too little":            {"mission", "try", "playground", "--kind-node-memory", "2"},
		"--image-upstream: ":                            {"mission", "try", "playground", "--image-upstream", "a b"},
		"cannot read missions from":                     {"mission", "list", "--missions", unwritable},
	} {
		got := kubedrome(t, args...)
		if got.status != 2 || got.stdout != "" || strings.Count(got.stderr, "\n") != 1 || !strings.Contains(got.stderr, want) {
			t.Errorf("%v gave %+v; want status 2 and one line with %q", args, got, want)
		}
	}
}

func TestWithoutDockerKindsMissionsAreListedWithTheReason(t *testing.T) {
	t.Parallel()
	s := serve(t)
	home := s.get("/")
	wantIn(t, home.Words("#mission-static-pod"), "kind needs Docker")
	if home.Has("#mission-static-pod .button") || !home.Has("#mission-playground .button") {
		t.Errorf("the wrong missions can be started: %s", home.Words("main"))
	}
	s.start("playground")
	wantIn(t, s.sh(`ssh worker-1 true; echo "status $?"`), "takes a mission on real nodes", "status 255")
}

func TestDoctorGivesARemedyForEachLack(t *testing.T) {
	t.Parallel()
	got := kubedrome(t, "doctor", "--data", t.TempDir())
	wantEqual(t, "the status with no Docker", got.status, 0)
	wantIn(t, got.stdout, " jail ", " tools ", " memory ", " disk ", " cgroups ", "warning  docker   kind needs Docker", "install and start Docker")
	wantEqual(t, "the status for kind", kubedrome(t, "doctor", "--engine", "kind").status, 1)

	file := write(t, filepath.Join(t.TempDir(), "file"), "")
	got = run(t, command(t, []string{"PATH=" + t.TempDir()}, "doctor", "--data", filepath.Join(file, "data")))
	wantEqual(t, "the status on a bare machine", got.status, 1)
	wantIn(t, got.stdout, "bubblewrap is not installed", "problem  tools    the shell lacks bash, vim", "problem  disk     cannot write to", "with --data")
}
