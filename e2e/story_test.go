package e2e

import (
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/kubedrome/kubedrome/internal/drive"
)

func TestALearnerSolvesAMissionInTheBrowser(t *testing.T) {
	t.Parallel()
	s := serve(t)
	b := open(t, s)
	b.see("#mission-dedicated-node", "A node of their own")
	b.inspect("missions")

	b.click("#mission-dedicated-node .button")
	b.see(".steps", "Starting the control plane")
	b.inspect("starting")
	b.awaitShell()
	b.see(".brief", "dedicated=batch:NoSchedule")
	b.see(status("tainted", "unmet"), "worker-2 has no taints")

	// A false start, and a way back that asks first.
	b.keys("echo mine >notes; kubectl cordon worker-1\r")
	b.see(status("no-cordon", "unmet"), "worker-1 is cordoned")
	b.click("#reset")
	b.see("#confirm-reset", "Reset the cluster?")
	b.inspect("reset")
	b.click("#confirm-reset [data-post]")
	b.see(status("no-cordon", "met"), "")
	b.awaitShell()

	b.keys("clear; cat notes; k taint node worker-2 dedicated=batch:NoSchedule\r")
	b.shows("^mine\nnode/worker-2 tainted")
	b.see(status("tainted", "met"), "")
	b.see(status("pinned", "unmet"), "the pod has no toleration for dedicated")
	b.click("#hint-pinned")
	b.see("#check-pinned .hint", "cruncher needs two things")
	b.click("#terminal")
	b.keys("k get pods -A\r")
	b.shows("^shop +web-")
	b.inspect("working")

	b.paste(solution(t, "dedicated-node"))
	b.keys("\r")
	b.see("#checks", "All done")
	b.inspect("solved")
	b.click(allDone)
	b.see("#verdict h1", "Passed")
	b.see("#score", "100")
	b.see("#hints-used", "1")
	b.see("#resets", "1")
	b.see("#solution", "kubectl rollout restart")
	b.until(`document.querySelector("#timeline").innerText`, `(?s)was ready.*\$ echo mine >notes; kubectl cordon.*worker-1 was cordoned.*Rule broken.*The cluster was reset`+
		`.*\$ clear; cat notes.*worker-2 got the taint dedicated=batch:NoSchedule.*Met: worker-2.*Hint 1.*\$ kubectl rollout restart.*web.* scheduled on worker-1.*Met: `)
	b.see("#comes-back", "in 3 days")
	b.inspect("debrief")

	s.interrupt()
	s.up()
	b.do(chromedp.Navigate(s.URL))
	b.see("#mission-dedicated-node", "✓ Passed")
	b.inspect("progress")
	wantEqual(t, "the times the browser asked before leaving", b.asked.Load(), 0)
}

func TestThePageRidesOutARestartAndAsksBeforeAnEarlySubmit(t *testing.T) {
	t.Parallel()
	s := serve(t)
	b := open(t, s)
	b.start("wrong-effect")

	s.interrupt()
	b.see("#offline", "Lost contact")
	b.inspect("offline")
	s.up()
	b.awaitReconnection()
	b.awaitShell()
	b.keys("k get pods -n ml\r")
	b.shows("^trainer-.* Pending")

	b.click("#submit")
	b.see("#confirm-submit", "Not every check is met")
	b.click("#confirm-submit [data-post]")
	b.see("#verdict h1", "Not passed")
	b.see("#check-schedulable", "the toleration's effect is NoExecute")
	b.inspect("failed")
}

func TestDuringSetUpTheShellCanLookAndItsChangesWait(t *testing.T) {
	t.Parallel()
	// Set-up ends only once the test has made a namespace, around the shell's tools.
	dir := writeMission(t, t.TempDir(), smallMission+`  - {id: named, title: Name cp-1, question: {select: {of: node/cp-1}}}
rules: [{id: kept, title: worker-1 keeps its taints, unchanged: {of: node/worker-1, fields: [spec.taints]}}]
setup: [{expect: {matches: {of: namespace/go}}}]
`)
	b := open(t, serve(t, "--missions", dir))
	b.click("#mission-my-own .button")
	b.see(drive.Prompt, "Setting up the mission")
	b.focused(".xterm-helper-textarea")
	b.shows(`\$$`)
	b.run("k get node worker-1; k taint node worker-1 mine=yes:NoSchedule &")
	b.shows(`(?s)^worker-1 +Ready.*Waiting for the mission's set-up to end`)
	b.inspect("setting-up")
	b.run("answer named cp-1; KUBEDROME_HOLD= k create namespace go")
	b.shows("node/worker-1 tainted")
	b.see(status("tainted", "met"), "")
	// The taint came after the baseline.
	b.see(status("kept", "unmet"), "")
	b.see(status("named", "met"), "")
	b.click("#tab-timeline")
	b.see("#timeline", "k taint node worker-1")
}
