package e2e

import "testing"

func TestALearnerIsGuidedStepByStep(t *testing.T) {
	t.Parallel()
	s := serve(t)
	s.attempt = "/attempts/1"
	b := open(t, s)
	b.inspect("missions")
	b.start("first-taint")
	b.see("#lesson", "A taint is a mark on a node")
	b.see("#guide [aria-current]", "Look first")
	b.click("#answer-open")
	b.keys("worker-1\r")
	b.see("#check-open", "leaves 1 out")
	b.inspect("question")

	// What is being typed outlasts a change to the other check.
	b.keys(", work")
	write(t, s.home(".answers/key"), "node-role.kubernetes.io/control-plane")
	b.see(status("key", "met"), "is right")
	b.keys("er-2\r")
	b.see("#guide [aria-current]", "Add a taint")

	b.click("#terminal")
	b.keys("k taint node worker-1 repair=soon:NoSchedule\r")
	b.see("#checks", "STEP 3 OF 5")
	b.keys("answer residents worker-1\r")
	b.see("#checks", "STEP 4 OF 5")
	b.keys("k taint node worker-1 repair=now:NoSchedule --overwrite\r")
	b.see(status("changed", "met"), "")
	b.inspect("step")

	// The second step's taint has gone by now, and that step stays done.
	s.interrupt()
	s.up()
	b.awaitReconnection()
	b.awaitShell()
	b.see(status("added", "met"), "")
	b.keys("k taint node worker-1 repair=now:PreferNoSchedule owner=ops:NoSchedule\r")
	b.see("#checks", "STEP 5 OF 5")
	b.click("#submit")
	b.click("#confirm-submit [data-post]")
	b.see("#verdict h1", "Not passed")
	b.see("#score", "85")
	b.inspect("debrief")
}
