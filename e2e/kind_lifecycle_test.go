package e2e

import (
	"context"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/kubedrome/kubedrome/internal/cluster/pool"
	"github.com/kubedrome/kubedrome/internal/drive"
)

func TestKindKeepsWorkAndRemovesOnlyItsOwnOrphans(t *testing.T) {
	d := needKind(t)
	const stranger = "kubedrome-0123456789-other"
	d.run("network", "create", stranger)
	t.Cleanup(func() { _, _ = d.Run(context.Background(), "network", "rm", stranger) })
	d.before = append(d.before, "network/"+stranger)

	s := serveWith(t, d.env, "--kind-pool", "1")
	s.awaitLog(pool.SpareReady, 1)
	spare := d.added()
	s.start("maintenance-window")
	name := s.kindName()
	if !slices.Contains(spare, "network/"+name) {
		t.Errorf("the mission got %s, and the spare was %v", name, spare)
	}
	s.awaitLog(pool.SpareReady, 2)

	// A crash leaves the second spare, and the history goes on without a server.
	terminal, err := s.Terminal(patient(t))
	check(t, err)
	check(t, terminal.Type(patient(t), "ssh worker-2\r"))
	_, err = terminal.Expect(patient(t), "root@worker-2")
	check(t, err)
	_ = s.End(os.Kill) // Its error is the signal.
	s.args = nil
	s.up()
	d.awaitClusters(1)
	s.await(drive.Ready)
	wantEqual(t, "the host of the shell", s.sh("hostname"), "worker-2")
	terminal, err = s.Terminal(patient(t))
	check(t, err)
	check(t, terminal.Type(patient(t), "exit\r"))
	_, err = terminal.Expect(patient(t), "learner@workstation")
	check(t, err)

	// The eviction comes while nothing of ours runs.
	s.sh(solution(t, "maintenance-window"))
	s.interrupt()
	wantIn(t, s.Log(), "The kind cluster "+name+" has an open attempt in it, so it stays running")
	d.run("exec", name+"-control-plane", "kubectl", "wait", "pod", "cache", "-n", "shop", "--for", "delete", "--timeout", "2m")
	s.env = append(s.env, "KUBEDROME_ENGINE=embedded")
	s.up()
	s.await(allDone)

	d.run("kill", name+"-control-plane")
	wantIn(t, s.await("#restart").Words("#check-tainted"), "Could not check")
	s.press("restart")
	s.await(allDone)
	wantEqual(t, "the node's name", s.sh("ssh cp-1 hostname"), "cp-1")

	// As after a reboot: Docker starts the nodes by itself, with other addresses, just as the server comes up.
	s.interrupt()
	d.run("stop", "--time", "0", name+"-control-plane", name+"-worker", name+"-worker2")
	d.run("start", name+"-worker2", name+"-worker", name+"-control-plane")
	s.up()
	s.await(allDone)
	wantEqual(t, "the verdict", s.submit().Words("#verdict h1"), "Passed")
	s.interrupt()
	d.wantNothingLeft()
	d.run("network", "inspect", stranger)
}

func TestKindLeavesNothingAfterAStartThatDoesNotEnd(t *testing.T) {
	d := needKind(t)
	const underWay = `.steps:contains("Starting the control plane")`
	s := serveWith(t, d.env, "--kind-max", "1")
	s.attempt = s.post("/missions/playground/start", nil).Path
	s.await(underWay)
	// The one cluster that there may be has to go first.
	s.press("reset")
	s.await(`.steps:contains("You are number 1 in line")`)
	s.await(underWay)
	d.awaitClusters(1)
	s.press("leave")
	d.awaitClusters(0)

	s.attempt = s.post("/missions/playground/start", nil).Path
	for _, signal := range []os.Signal{os.Interrupt, os.Kill} {
		s.await(underWay)
		_ = s.End(signal)
		d.awaitClusters(0)
		s.up()
	}
	s.press("leave")
	s.interrupt()

	try := command(t, d.env, "mission", "try", "playground", "--script", script(t, "sleep 600"))
	check(t, try.Start())
	awaitFamily(t, try.Process.Pid, "sleep 600")
	check(t, try.Process.Kill())
	_ = try.Wait()
	d.awaitClusters(0)
}

func TestKindNamesAFailureAndCleansUp(t *testing.T) {
	d := needKind(t)
	// An image with nothing in it.
	const hollow = "localhost/kubedrome-test-hollow"
	_, err := d.Feed(patient(t), strings.NewReader(strings.Repeat("\x00", 1024)), "import", "--change", `ENTRYPOINT ["/missing"]`, "-", hollow)
	check(t, err)
	t.Cleanup(func() { _, _ = d.Run(context.Background(), "rmi", hollow) })
	for image, want := range map[string]string{hollow: "/missing", "127.0.0.1:1/none": "could not get the node image 127.0.0.1:1/none"} {
		got := run(t, command(t, d.env, "mission", "try", "playground", "--kind-image", image))
		if got.status != 2 || !strings.Contains(got.stderr, want) {
			t.Errorf("%s gave %+v; want status 2 and %q", image, got, want)
		}
		d.wantNothingLeft()
	}
}
