package e2e

import (
	"fmt"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/kubedrome/kubedrome/internal/drive"
)

// withoutJail gives the server a bubblewrap that fails, as on a machine that forbids user namespaces.
func (s *site) withoutJail() {
	s.t.Helper()
	bwrap := write(s.t, filepath.Join(s.t.TempDir(), "bwrap"), "#!/bin/sh\necho 'no user namespaces' >&2\nexit 1\n")
	check(s.t, os.Chmod(bwrap, 0o700))
	s.env = append(s.env, "PATH="+filepath.Dir(bwrap)+":"+os.Getenv("PATH"))
}

// awaitFamily returns a process and its descendants, once one of them runs the command.
func awaitFamily(t *testing.T, pid int, command string) (family []drive.Process) {
	t.Helper()
	check(t, drive.Until(patient(t), func() (err error) {
		if family, err = drive.Family(t.Context(), pid); err == nil && !strings.Contains(fmt.Sprint(family), command) {
			return fmt.Errorf("%s is not among %v", command, family)
		}
		return err
	}))
	return family
}

func survivors(t *testing.T, family []drive.Process) error {
	t.Helper()
	alive, err := drive.Processes(patient(t))
	check(t, err)
	alive = slices.DeleteFunc(alive, func(p drive.Process) bool {
		return !slices.ContainsFunc(family, func(was drive.Process) bool { return was.PID == p.PID })
	})
	if len(alive) > 0 {
		return fmt.Errorf("still running: %v", alive)
	}
	return nil
}

func TestCtrlCLeavesNoProcess(t *testing.T) {
	t.Parallel()
	for _, jail := range []string{"as the machine allows", "with no jail"} {
		t.Run(jail, func(t *testing.T) {
			t.Parallel()
			s := newSite(t)
			if jail == "with no jail" {
				s.withoutJail()
			}
			s.up()
			s.start("playground")
			s.sh("nohup sleep 600 >/dev/null 2>&1 & kubectl get pods --watch >/dev/null &")
			family := awaitFamily(t, s.PID(), "sleep 600")
			wantIn(t, fmt.Sprint(family), "control-plane", "workstation", "bash")
			s.interrupt()
			check(t, survivors(t, family))
		})
	}
}

func TestAKilledTryLeavesNoProcess(t *testing.T) {
	t.Parallel()
	try := command(t, []string{"TMPDIR=" + t.TempDir()}, "mission", "try", "playground", "--script", script(t, "sleep 600"))
	check(t, try.Start())
	family := awaitFamily(t, try.Process.Pid, "sleep 600")
	check(t, try.Process.Kill())
	_ = try.Wait()
	check(t, drive.Until(patient(t), func() error { return survivors(t, family) }))
}

func TestWorkSurvivesARestart(t *testing.T) {
	t.Parallel()
	s := serve(t)
	s.start("dedicated-node")
	s.press("hints/pinned/1")
	s.sh("k taint node worker-2 dedicated=batch:NoSchedule; k config set-context --current --namespace shop; echo mine >notes")
	pods := s.sh("k get pods -o custom-columns=:.metadata.uid,:.status.podIP,:.spec.nodeName")
	link := s.Link

	s.interrupt()
	s.up()
	wantEqual(t, "the link", s.Link, link)
	wantIn(t, s.await(status("tainted", "met")).Words("#check-pinned .hint"), "cruncher needs two things")
	wantEqual(t, "the notes", s.sh("cat notes"), "mine")
	wantEqual(t, "the pods", s.sh("k get pods -o custom-columns=:.metadata.uid,:.status.podIP,:.spec.nodeName"), pods)
	s.sh(solution(t, "dedicated-node"))
	wantEqual(t, "the verdict", s.submit().Words("#verdict h1"), "Passed")
}

func TestASandboxOutlivesACrashOfTheServer(t *testing.T) {
	t.Parallel()
	s := serve(t)
	s.start("wrong-effect")
	s.sh("remembered=yes")
	s.press("hints/running/1")
	family := s.family()
	s.kill()

	s.up()
	wantIn(t, s.await(drive.Ready).Words("#check-running .hint"), "kubectl get events")
	wantEqual(t, "the shell's variable", s.sh("echo $remembered"), "yes")
	s.sh(solution(t, "wrong-effect"))
	s.await(allDone)
	s.interrupt()
	check(t, survivors(t, family))
}

// crashForGood kills the control plane until it is no longer started again. Until then it must come back with its objects.
func (s *site) crashForGood() {
	s.t.Helper()
	config := s.kubeconfig()
	for crashes := 1; crashes <= 3; crashes++ {
		check(s.t, syscall.Kill(s.child("control-plane"), syscall.SIGKILL))
		s.awaitLog("a cluster has crashed", crashes)
		check(s.t, drive.Until(patient(s.t), func() error { return ownKubectl(s.t, config, "get", "deployment/trainer", "-n", "ml").Run() }))
		s.await(drive.Ready)
	}
	check(s.t, syscall.Kill(s.child("control-plane"), syscall.SIGKILL))
}

func TestAClusterThatFailsIsNeverAFailedAttempt(t *testing.T) {
	t.Parallel()
	for name, fail := range map[string]func(*site){
		"keeps dying": (*site).crashForGood,
		"hangs":       func(s *site) { check(s.t, syscall.Kill(s.child("control-plane"), syscall.SIGSTOP)) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := serve(t)
			s.start("wrong-effect")
			s.sh(solution(t, "wrong-effect"))
			s.await(allDone)

			fail(s)
			view := s.await("#restart")
			wantEqual(t, "the checks with a verdict", view.Find(".check:not([data-status=unknown])").Length(), 0)
			wantIn(t, view.Words("#check-running"), "Could not check")
			wantIn(t, view.Words("#tally"), "?/")
			_, err := s.Post(patient(t), s.attempt+"/submit", nil)
			wantIn(t, fmt.Sprint(err), "nothing was submitted")
			wantIn(t, s.get("/").Words("#mission-wrong-effect"), "In progress")

			s.press("restart")
			s.await(allDone)
			wantEqual(t, "the verdict", s.submit().Words("#verdict h1"), "Passed")
		})
	}
}

func TestARestartDuringTheCountdownDoesNotFailIt(t *testing.T) {
	t.Parallel()
	s := serve(t)
	s.start("maintenance-window")
	s.sh(solution(t, "maintenance-window"))
	s.await(status("web-left", "met"))
	s.interrupt()
	s.up()
	s.await(drive.Ready)
	debrief := s.submit()
	wantEqual(t, debrief.Words(".checks"), debrief.Words("#verdict h1"), "Passed")
}

func TestTheShellComesBackAfterItsAgentDies(t *testing.T) {
	t.Parallel()
	s := serve(t)
	s.start("playground")
	s.sh("echo mine >notes")
	check(t, syscall.Kill(s.child("workstation"), syscall.SIGKILL))
	wantEqual(t, "the output", s.sh("cat notes; k get node cp-1 -o name"), "mine\nnode/cp-1")
}

func TestLostClusterDataIsNotGradedAsAnEmptyCluster(t *testing.T) {
	t.Parallel()
	s := serve(t)
	s.start("wrong-effect")
	s.interrupt()
	check(t, os.RemoveAll(filepath.Join(s.data, "sandboxes", "1", "clusters")))
	s.up()
	wantIn(t, s.await("#restart").Words("#status"), "the cluster's data is gone")
	s.press("reset")
	s.await(status("running", "unmet"))
}

func TestTheNextMissionStartsCleanAndKeepsFiles(t *testing.T) {
	t.Parallel()
	s := serve(t)
	s.start("dedicated-node")
	s.sh("echo mine >notes; k create clusterrole left-over --verb get --resource pods; k taint node worker-1 left=over:NoSchedule")

	question := s.post("/missions/playground/start", nil)
	wantIn(t, question.Words(".question"), "Leave “A node of their own”?")
	s.sh("k get clusterrole left-over") // Asking changed nothing.

	s.attempt = s.post("/missions/playground/start", url.Values{"leave": {path.Base(s.attempt)}}).Path
	s.await(drive.Ready)
	wantEqual(t, "what is left", s.sh(`cat notes; k get clusterrole/left-over namespace/batch --ignore-not-found; k get node worker-1 -o jsonpath='{.spec.taints}'`), "mine")
	wantEqual(t, "the badges of the mission that was left", s.get("/").Words("#mission-dedicated-node .badge"), "")
}
