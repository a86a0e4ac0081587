package e2e

import (
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/kubedrome/kubedrome/internal/drive"
)

// awaitSleep returns once the server is all that runs.
func (s *site) awaitSleep() {
	s.t.Helper()
	check(s.t, drive.Until(patient(s.t), func() error {
		if family := s.family(); len(family) > 1 {
			return fmt.Errorf("still running: %v", family)
		}
		return nil
	}))
}

func TestAnIdleSandboxSleepsAndWakesAsItWas(t *testing.T) {
	t.Parallel()
	s := serve(t, "--sleep-after", "1s")
	s.start("dedicated-node")
	config := s.kubeconfig()
	const pods = "get pods --all-namespaces -o jsonpath={range.items[*]}{.metadata.uid},{.spec.nodeName};{end}"
	list := func(flags string) outcome { return run(t, ownKubectl(t, config, strings.Fields(pods+flags)...)) }
	// The taint below evicts some of kube-system's too.
	const outsideSystem = " --field-selector metadata.namespace!=kube-system"
	all, before := list(""), list(outsideSystem)
	wantEqual(t, "the pods", strings.Count(before.stdout, ",worker-"), 7)
	s.awaitSleep()
	wantIn(t, s.get("/").Words("#up-next"), "asleep")

	// Each of the two ways in wakes it.
	wantEqual(t, "the pods after a sleep", list(""), all)
	s.awaitSleep()
	b := open(t, s)
	b.click("#up-next .button")
	b.awaitShell()
	b.run(`clear; k run guest --image nginx --overrides '{"spec":{"nodeName":"cp-1","tolerations":[{"operator":"Exists","effect":"NoExecute","tolerationSeconds":20}]}}'; k taint node cp-1 a:NoExecute`)
	b.see(".chip time", "0:")
	b.do(chromedp.Navigate("about:blank"))

	// Had it slept through the countdown, the pod would still be there on waking.
	s.awaitSleep()
	wantEqual(t, "the pods after the countdown", list(outsideSystem), before)
	timeline := s.get(s.attempt + "/timeline").Words(".timeline")
	if wantIn(t, timeline, "guest was evicted"); strings.Contains(timeline, "node.kubernetes.io") {
		t.Errorf("a node was taken for dead: %s", timeline)
	}
}

func TestAFullDiskRefusesNewWorkAndHarmsNothing(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	check(t, os.Mkdir(s.data, 0o700))
	s.wrapper = []string{"unshare", "--map-root-user", "--mount", "sh", "-c", `mount -t tmpfs -o size=800m none "$0" && exec "$@"`, s.data}
	if out, err := exec.CommandContext(t.Context(), s.wrapper[0], append(s.wrapper[1:], "true")...).CombinedOutput(); err != nil {
		t.Skipf("this machine cannot mount a small disk in a namespace: %v: %s", err, out)
	}
	s.up()
	s.start("wrong-effect")
	s.sh(solution(t, "wrong-effect"))
	s.await(allDone)
	s.sh("echo mine >notes; cat /dev/zero >filler || :")

	for path, form := range map[string]url.Values{s.attempt + "/reset": nil, "/missions/playground/start": {"leave": {"1"}}} {
		_, err := s.Post(patient(t), path, form)
		wantIn(t, fmt.Sprint(err), "a new cluster needs 512 MiB. Nothing was changed")
	}
	wantIn(t, s.get("/").Words("#mission-wrong-effect"), "In progress")
	wantEqual(t, "the notes", s.sh("rm filler; cat notes"), "mine")
	s.press("restart")
	s.await(allDone)
	wantEqual(t, "the verdict", s.submit().Words("#verdict h1"), "Passed")
}

func TestEndlessEvictionsDoNotKeepASandboxAwake(t *testing.T) {
	t.Parallel()
	s := serve(t, "--sleep-after", "200ms")
	s.start("eviction-loop")
	s.awaitSleep()
	wantIn(t, s.get("/").Words("#up-next"), "asleep")
}
