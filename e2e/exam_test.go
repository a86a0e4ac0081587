package e2e

import (
	"fmt"
	"math/big"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/kubedrome/kubedrome/internal/drive"
	"github.com/kubedrome/kubedrome/internal/mission"
)

// play runs an answer, whose last status does not matter.
func (e sitting) play(task drawn, answer string) {
	e.t.Helper()
	e.t.Logf("task %d says: %s", task.number, e.sh(drive.Over(e.turn(task.number), answer)+" || :"))
}

func wantMarks(t *testing.T, report drive.Page, task drawn, marks string) {
	t.Helper()
	row := fmt.Sprint("#task-", task.number)
	if got := report.Words(row + " .marks"); got != marks {
		t.Errorf("%s earned %q, want %q: %s", task.ID, got, marks, report.Words(row))
	}
}

func TestTheWorkedSolutionsScore100InAFullExam(t *testing.T) {
	t.Parallel()
	e := serve(t, "--exam-seed", "1").practise("full")
	tasks := e.tasks()
	wantEqual(t, "the number of tasks", len(tasks), 17)
	wantIn(t, e.get(e.path).Words(".left-out"), "CoreDNS")
	for _, task := range slices.Backward(tasks) {
		e.play(task, task.Solution())
	}
	report := e.finish()
	for _, task := range tasks {
		wantMarks(t, report, task, fmt.Sprintf("%d of %[1]d", task.weight))
	}
	wantEqual(t, "the verdict", report.Words("#verdict h1")+" "+report.Words("#score"), "Passed 100%")
	wantEqual(t, "the domains", report.Words("#domains .domain span"), "25 of 2515 of 1520 of 2010 of 1030 of 30")
	e.awaitSleep()
	hosts, _ := filepath.Glob(e.sandbox("hosts/*"))
	wantEqual(t, "the hosts that are left", len(hosts), 0)
}

func TestDoingNothingScores0InAFullExam(t *testing.T) {
	t.Parallel()
	e := serve(t, "--exam-seed", "2").practise("full")
	// A host that was entered is graded, and one that was not need not be.
	for _, task := range e.tasks()[:3] {
		e.on(task.number, "kubectl get nodes")
	}
	report := e.finish()
	wantEqual(t, "the verdict", report.Words("#verdict h1")+" "+report.Words("#score"), "Not passed 0%")
	wantEqual(t, "the tasks with no marks", report.Find("#marked .marks.bad").Length(), 17)
}

// share is what an answer earns, by its mission's own account of it.
func share(m *mission.Mission, answer mission.Answer) *big.Rat {
	earned, total := 0, 0
	for _, check := range m.Checks {
		if total += check.Points; !slices.Contains(answer.Fails, check.ID) {
			earned += check.Points
		}
	}
	if slices.ContainsFunc(m.Rules, func(rule mission.Check) bool { return slices.Contains(answer.Fails, rule.ID) }) {
		earned = 0
	}
	return big.NewRat(int64(earned), int64(total))
}

func TestAKnownMixScoresItsSumInAFullExam(t *testing.T) {
	t.Parallel()
	e := serve(t, "--exam-seed", "3").practise("full")
	sum := new(big.Rat)
	for i, task := range e.tasks() {
		if i%2 == 1 {
			continue
		}
		// A second right answer for every fourth, and wrong ones for the rest.
		fitting := slices.DeleteFunc(slices.Clone(task.Answers), func(a mission.Answer) bool { return a.Passes != (i%8 == 0) })
		answer := fitting[(i/2+1)%len(fitting)]
		t.Logf("task %d gets the answer %s", task.number, answer.Name)
		e.play(task, answer.Run)
		sum.Add(sum, new(big.Rat).Mul(share(task.Mission, answer), big.NewRat(int64(task.weight), 1)))
	}
	report := e.finish()
	if want := fmt.Sprint(new(big.Int).Quo(sum.Num(), sum.Denom()), "%"); report.Words("#score") != want {
		t.Errorf("the score is %s, want %s: %s", report.Words("#score"), want, report.Words("#marked summary"))
	}
}

func TestAnExamsTasksAreApartAndGiveNoHelp(t *testing.T) {
	t.Parallel()
	c := serveClass(t)
	paper := c.setPaper("one", "two", "three", "four")
	ada := c.join("ada")
	ada.start("wrong-effect")
	ada.sh("echo crib >crib")
	config := ada.kubeconfig()
	ada.form("/papers/1/sit").want(t, http.StatusConflict, "is still open")
	e := ada.beginExam(ada.post("/papers/1/sit", values("leave", "1")))

	for _, route := range []string{"GET /", "GET /attempts", "GET /exams", "GET /attempts/1", "GET /attempts/1/events", "GET /attempts/1/why", "GET /attempts/1/kubeconfig",
		"POST /attempts/1/solution", "POST /attempts/1/hints/pinned/1", "POST /missions/playground/start", "POST /exams", "POST /papers/1/sit"} {
		ada.send(route, nil).want(t, http.StatusConflict, "closed until your exam has been graded")
	}
	if got := run(t, ownKubectl(t, config, "get", "nodes")); got.status == 0 {
		t.Errorf("the old kubeconfig still works: %s", got.stdout)
	}
	page := ada.send("GET "+e.path, nil).body
	for _, secret := range []string{"My own", "worker-1 is tainted", "private hint", "private-answer"} {
		if strings.Contains(page, secret) {
			t.Errorf("the open exam's page has %q", secret)
		}
	}
	wantIn(t, e.sh("ls; kubectl get nodes || ssh worker-1 || :"), "The base has no cluster", `there is no host "worker-1"`)
	wantIn(t, e.on(1, "unset KUBEDROME_HOST; kubectl why pod/x || :"), `no "why" in an exam`)

	// Four tasks and two seats, so each has slept by the time that it is looked at again.
	const look = "hostname; ls; k get node worker-1 -o jsonpath='{.spec.taints[*].key}'"
	e.on(1, taintIt+";"+noteIt)
	for task := 2; task <= 4; task++ {
		wantEqual(t, "another task", e.on(task, look+";"+taintIt+" >/dev/null"), e.turn(task))
	}
	wantEqual(t, "the first task", e.on(1, look), e.turn(1)+"\nnote\nmine")
	e.on(2, "k delete node worker-1; "+noteIt)
	e.post(e.path+"/tasks/2/start-over", nil)
	wantEqual(t, "a task that was started over", e.on(2, look), e.turn(2))

	// 25 + 0 + 25/3 + 25/3
	report := e.finish()
	wantEqual(t, "the score", report.Words("#score"), "41%")
	wantIn(t, report.Words("#held"), "once your instructor has closed")
	wantIn(t, c.get(paper+"/learners/2").Words("#task-3"), "8.33 of 25", "private-answer")
	c.post(paper+"/close", nil)
	wantIn(t, e.report().Words("#task-2"), "0 of 25", "private-answer", "worker-1 has no taint")
	wantIn(t, c.send("GET "+paper+"/scores.csv", nil).body, "Ada,ada,")
	ada.start("playground")
	wantEqual(t, "her own files", ada.sh("ls"), "crib")
}

func TestTheDeadlineEndsAccessAndGradesOnce(t *testing.T) {
	t.Parallel()
	c := serveClass(t)
	paper := c.setPaper("one")
	ada := c.join("ada")
	c.post(paper+"/learners/2/time", values("minutes", "5"))
	e := ada.sit(paper)
	e.on(1, taintIt)

	// A crash costs neither the work nor the clock.
	until := func() string { return e.get(e.path).Find("#clock").AttrOr("data-until", "") }
	before := until()
	c.kill()
	c.up()
	c.signIn("admin", drive.Password)
	wantEqual(t, "the deadline after a crash", until(), before)
	wantIn(t, e.on(1, "k describe node worker-1"), "mine=yes")

	e.elapse(34)
	c.post(paper+"/learners/2/time", values("minutes", "10"))
	wantIn(t, c.get(paper).Words("#seat-2"), "At task 1", "15 minutes")

	// Grading starts no shell of the learner's.
	e.on(1, `echo 'echo done >~/note' | tee .bashrc .profile`)
	shell := e.socket("/terminals/1")
	e.leaveASecond()
	awaitCut(t, shell)
	e.send("GET /terminals", nil).want(t, http.StatusConflict)
	c.awaitWords(paper, "#seat-2", "33%")
	c.form(paper+"/learners/2/time", "minutes", "10").want(t, http.StatusConflict, "has ended")
	e.form(e.path+"/finish").want(t, http.StatusConflict, "has ended")
	e.form("/papers/1/sit").want(t, http.StatusConflict, "you have sat it")
	wantIn(t, e.report().Words("#time"), "45 min of 45 min")
	wantEqual(t, "the gradings", strings.Count(c.Log(), "an exam has been graded"), 1)
}

func TestADeadlineThatPassesWhileTheServerIsDownIsGradedAtItsStart(t *testing.T) {
	t.Parallel()
	c := serveClass(t)
	paper := c.setPaper("one")
	e := c.join("ada").sit(paper)
	e.on(1, taintIt+";"+noteIt)
	c.interrupt()
	e.elapse(31)

	// Its cluster cannot start while its key is away.
	key := e.sandbox("hosts/cka*/clusters/kubernetes/data/pki/ca.key")
	keys, err := filepath.Glob(key)
	if err != nil || len(keys) != 1 {
		t.Fatalf("%s gives %v, %v", key, keys, err)
	}
	whole, err := os.ReadFile(keys[0])
	check(t, err)
	write(t, keys[0], "damaged")
	c.up()
	report := e.report()
	wantEqual(t, "the verdict", report.Words("#verdict h1"), "Not decided")
	wantIn(t, report.Words("#unchecked"), "1 task could not be checked", "The work is kept")
	e.send("GET /terminals", nil).want(t, http.StatusConflict)

	write(t, keys[0], string(whole))
	e.post(e.path+"/check-again", nil)
	e.awaitWords(e.path, "#score", "100%")
	wantIn(t, e.report().Words("#time"), "30 min of 30 min")
}

func TestAnExamWaitsForItsSeatsWithTheClockStopped(t *testing.T) {
	t.Parallel()
	c := serveClass(t, "--capacity", "2")
	paper := c.setPaper("one", "two")
	first, bo := c.join("ada").sit(paper), c.join("bo")
	waiting := bo.post("/papers/1/sit", nil)
	bo.awaitWords(waiting.Path, "#status", "number 1 in line")
	bo.form(waiting.Path+"/tasks/1/turn").want(t, http.StatusConflict, "has not begun")
	if page := bo.get(waiting.Path); page.Has("#clock[data-until]") || page.Has("#login") {
		t.Errorf("the exam has begun: %s", page.Words("body"))
	}
	// To cancel does not use the one sitting up.
	bo.post(waiting.Path+"/cancel", nil)
	waiting = bo.post("/papers/1/sit", nil)
	first.finish()
	wantIn(t, bo.beginExam(waiting).on(2, "k get nodes"), "worker-2")
}
