package e2e

import (
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/kubedrome/kubedrome/internal/drive"
)

// launch types a line and does not wait for it.
func (s *site) launch(line string) {
	s.t.Helper()
	terminal, err := s.Terminal(patient(s.t))
	check(s.t, err)
	defer terminal.Close()
	check(s.t, terminal.Type(patient(s.t), "printf '[%s]' begun; "+line+"\r"))
	_, _ = terminal.Expect(patient(s.t), `\[begun\]`) // The shell may have been stopped already.
}

// told waits for a notice with those words, and takes it down.
func (s *site) told(words string) {
	s.t.Helper()
	s.await(fmt.Sprintf("#told:contains(%q)", words))
	s.press("dismiss")
}

// Each hog here has an end of its own, in case a limit fails.
func TestAHogHurtsOnlyItsOwner(t *testing.T) {
	t.Parallel()
	eachAccount(t, func(t *testing.T, s *site) {
		s.args = append(s.args, "--shell-memory", "256Mi", "--shell-cpu", "4s", "--home-size", "16Mi", "--cluster-pods", "50", "--metrics-listen", freeAddress(t))
		c := s.openClass()
		neighbour, hog := c.join("neighbour"), c.join("hog")
		neighbour.start("wrong-effect")
		neighbour.sh("witness=$$")
		hog.start("playground")
		hog.sh("echo mine >notes; k create namespace kept")
		goesOn := func() {
			t.Helper()
			wantEqual(t, "the hog's work", hog.sh("cat notes; k get namespace kept -o name"), "mine\nnamespace/kept")
			wantEqual(t, "the neighbour's shell", neighbour.sh("echo $((witness == $$)); k get node cp-1 -o name"), "1\nnode/cp-1")
		}

		// In ~/.bashrc, where it would go off again in each new shell.
		hog.launch(`echo 'bomb() { (($1)) && { bomb $(($1 - 1)) | bomb $(($1 - 1)) & }; sleep 60; }; bomb 8' >~/.bashrc; . ~/.bashrc`)
		hog.told("Your shell was stopped: it ran over 256 processes")
		goesOn()
		hog.sh("rm ~/.bashrc")

		hog.launch(`for i in 1 2 3; do (head -c 150M /dev/zero; sleep 60) | tail >/dev/null & done`)
		hog.told("it used over 256 MiB of memory")
		hog.sh("pkill tail; :")
		goesOn()

		hog.launch(`for i in 1 2 3; do setsid timeout 200 sh -c 'while :; do :; done' & done`)
		hog.told("it kept the CPU busy for 4s beyond its share, mostly in")
		wantEqual(t, "the spinners left", hog.sh("pgrep -c timeout; :"), "0")
		goesOn()

		hog.launch("timeout --foreground 200 yes")
		hog.told("mostly with output to the terminal")
		goesOn()

		// That was four stops at most, and the instructor's reset forgives them.
		wantIn(t, c.get(c.work(hog)).Words("#timeline"), "ran over 256 processes")
		c.post(c.work(hog)+"/reset", nil)
		hog.await(drive.Ready)
		hog.sh("k create namespace kept")
		hog.launch("for i in {1..70}; do exec {fd}<>/dev/ptmx; done; k get nodes")
		hog.told("opened over 64 terminals")
		hog.launch("for i in {1..8}; do exec {fd}>gone; rm gone; head -c 4M /dev/zero >&$fd; done; k get nodes")
		hog.told("of deleted files open")
		wantIn(t, hog.sh("head -c 5M /dev/zero >big; for i in {1..20}; do head -c 4M /dev/zero >/tmp/$i; done 2>&1 | tail -1; rm big /tmp/[0-9]*"), "File too large", "No space left")
		hog.launch("mkdir shut; for i in {1..8}; do head -c 4M /dev/zero >shut/$i; done; chmod 0 shut")
		hog.told("your home folder has over 16 MiB")
		hog.await(`#strain:contains("Delete some files")`)
		hog.sh("k config set-context --current --namespace default && echo small >edit")
		hog.launch("for i in 1 2; do head -c 4M /dev/zero >more$i; done")
		hog.told("your home folder has over 16 MiB")
		hog.await(`#strain:contains("cannot write")`)
		wantIn(t, hog.sh("echo more >>notes; : >.kube/config"), "File too large")
		hog.launch("chmod 700 shut; rm -r shut more?")
		hog.told("There is room for your files again")
		hog.sh("echo more >another")
		goesOn()

		hog.sh("k create deployment many --image nginx --replicas 100000")
		hog.await(`#strain:contains("limit of 50 pods")`)
		wantIn(t, hog.sh("k run another --image nginx; :"), "may have 50 pods at most")
		wantIn(t, c.get(c.path).Words("#learner-3"), "in trouble")
		goesOn()
		hog.press("reset")
		hog.await(drive.Ready)
		hog.await("#desk-notices:not(:has(#strain))")
		hog.sh("k run another --image nginx")

		neighbour.sh(solution(t, "wrong-effect"))
		wantEqual(t, "the neighbour's verdict", neighbour.submit().Words("#verdict h1"), "Passed")
		if timeline := c.get(c.work(neighbour)); timeline.Has("[data-kind=notice]") {
			t.Errorf("the neighbour was touched: %s", timeline.Words("[data-kind=notice]"))
		}
		c.send("GET /metrics", nil).want(t, http.StatusNotFound)
		scraper := c.stranger()
		scraper.URL = "http://" + s.args[len(s.args)-1]
		scraper.send("GET /metrics", nil).want(t, http.StatusOK, `kubedrome_limits_enforced_total{resource="cpu"} 2`, "kubedrome_seats_taken 1", `kubedrome_attempts_ended_total{state="passed"} 1`)
	})
}

func TestAShellThatIsStoppedAgainAndAgainWaitsForTheInstructor(t *testing.T) {
	t.Parallel()
	c := serveClass(t)
	hog := c.join("hog")
	b := open(t, c.site)
	b.visit(c.URL)
	b.fill("username", "hog", "password", drive.Password)
	b.start("playground")
	hog.attempt = "/attempts/1"
	for range 5 {
		b.count("#told, #terminal-notice", 0)
		b.shows(`\A\S+\$\s*\z`)
		b.run("for i in {1..300}; do sleep 60 & done")
		b.see("#told", "it ran over 256 processes")
		b.click("#dismiss")
	}
	b.see("#strain", "when your instructor resets your sandbox")
	b.see("#terminal-notice", "stopped too often")
	b.inspect("stopped")
	wantIn(t, c.get(c.path).Words("#learner-2"), "in trouble")
	c.post(c.work(hog)+"/reset", nil)
	b.count("#strain, #terminal-notice", 0)
	b.awaitShell()
	b.run("k get nodes")
	b.shows("worker-2")
}

// storeSecrets makes one of a megabyte for each number, until one is refused.
func (s *site) storeSecrets(from, to int) string {
	s.t.Helper()
	return s.sh(fmt.Sprintf(`head -c 1000000 /dev/urandom >/tmp/value
		for i in {%d..%d}; do k create secret generic s$i --from-file /tmp/value >/dev/null || break; done`, from, to))
}

func TestAClusterOverItsMemoryIsToldOfAndAResetMendsIt(t *testing.T) {
	t.Parallel()
	hog := serveClass(t, "--cluster-memory", "512Mi", "--shell-memory", "1Gi").join("hog")
	hog.start("playground")
	hog.storeSecrets(1, 45)
	hog.launch("for i in {1..16}; do k get --raw /api/v1/secrets >/dev/null 2>&1 & done")
	hog.told("Your cluster was stopped: it used over 512 MiB of memory")
	hog.press("reset")
	hog.await(drive.Ready)
	hog.sh("k create secret generic s1 --from-file /tmp/value")
}

// Under the usual memory limit, which a full etcd must not reach first.
func TestAFullEtcdIsToldOfAndAResetMendsIt(t *testing.T) {
	t.Parallel()
	hog := serveClass(t).join("hog")
	hog.start("playground")
	hog.storeSecrets(1, 45)
	hog.press("restart")
	hog.await(drive.Ready)
	wantEqual(t, "the secrets after a restart", hog.sh("k get secrets --no-headers | wc -l"), "45")

	wantIn(t, hog.storeSecrets(46, 100), "database space exceeded")
	hog.await(`#strain:contains("limit of 64 MiB")`)
	// Nor does what they have made of ~/.kube stand in the way of a Reset.
	hog.sh("rm -r ~/.kube; mkfifo ~/.kube")
	// A restart frees nothing, and fails if the API server has something to write. Either way the page says what leads on.
	hog.press("restart")
	hog.await("#status[data-ready], #status #restart")
	hog.await(`#strain:contains("Reset gives you a clean cluster")`)
	hog.press("reset")
	hog.await(drive.Ready)
	hog.sh("k create secret generic s --from-file /tmp/value")
}

func TestAFullDiskInAClassLeavesRoomForTheDatabase(t *testing.T) {
	t.Parallel()
	s := newClassSite(t, "--no-cgroups", "--home-size", "8Gi", "--shell-memory", "1Gi")
	check(t, os.Mkdir(s.data, 0o700))
	s.wrapper = []string{"unshare", "--map-root-user", "--mount", "sh", "-c", `mount -t tmpfs -o size=900m none "$0" && exec unshare --map-user=1000 --map-group=1000 "$@"`, s.data}
	if out, err := exec.CommandContext(t.Context(), s.wrapper[0], append(s.wrapper[1:], "true")...).CombinedOutput(); err != nil {
		t.Skipf("this machine cannot mount a small disk in a namespace: %v: %s", err, out)
	}
	c := s.openClass()
	neighbour, hog := c.join("neighbour"), c.join("hog")
	neighbour.start("wrong-effect")
	neighbour.sh(solution(t, "wrong-effect"))
	neighbour.await(allDone)
	hog.start("playground")
	hog.launch("while :; do cat /dev/zero >>filler; sleep 1; done")
	hog.told("the server's disk is nearly full")

	neighbour.form(neighbour.attempt+"/reset").want(t, http.StatusConflict, "Nothing was changed")
	c.join("latecomer").form("/missions/playground/start").want(t, http.StatusConflict, "a new cluster needs 512 MiB")
	neighbour.await(allDone)
	wantEqual(t, "the verdict", neighbour.submit().Words("#verdict h1"), "Passed")
	hog.launch("rm filler")
	hog.told("There is room for your files again")
	wantEqual(t, "the times that the reserve was spent", strings.Count(c.Log(), "the reserve goes to the database"), 1)
}
