package e2e

import (
	"os"
	"strconv"
	"testing"
	"time"

	"github.com/kubedrome/kubedrome/internal/drive"
)

func TestBeyondTheCapacityLearnersWaitInLine(t *testing.T) {
	t.Parallel()
	c := serveClass(t, "--capacity", "1")
	first, second, third, fourth := c.join("first"), c.join("second"), c.join("third"), c.join("fourth")
	place := func(n int) string { return `#status:contains("You are number ` + strconv.Itoa(n) + ` in line")` }
	first.start("playground")
	for i, waiter := range []*site{second, third, fourth} {
		waiter.attempt = waiter.post("/missions/playground/start", nil).Path
		waiter.await(place(i + 1))
	}
	wantIn(t, c.get(c.path).Words("#live"), "and 3 in line")
	b := open(t, c.site)
	b.visit(c.URL)
	b.fill("username", "fourth", "password", drive.Password)
	b.click("#up-next .button")
	b.see("#status", "number 3 in line")
	b.inspect("in-line")

	// A seat or a place is kept through a reset, and one who gives up lets the rest move on.
	first.press("reset")
	first.await(drive.Ready)
	second.press("reset")
	third.press("leave")
	b.see("#status", "number 2 in line")
	first.press("leave")
	first.attempt = first.post("/missions/playground/start", nil).Path
	second.await(drive.Ready)
	first.await(place(2))
	second.press("leave")
	b.awaitShell()
	b.run("k get nodes")
	b.shows("worker-2")
	first.await(place(1))

	// A minute after their page has closed, one who has the seat sleeps.
	b.visit("about:blank")
	first.await(drive.Ready)
	wantIn(t, fourth.get("/").Words("#up-next"), "asleep")
}

func TestAClassLosesNothingToAKillOrASleep(t *testing.T) {
	t.Parallel()
	c := serveClass(t)
	busy, away := c.join("busy"), c.join("away")
	busy.start("dedicated-node")
	away.start("playground")
	away.sh("k create namespace kept; echo theirs >notes")
	busy.sh("witness=$$; echo mine >notes\n" + tolerateOnly)
	clock := func() string { return busy.await(status("tainted", "met")).Find("#clock").AttrOr("data-since", "") }
	began := clock()
	admin := c.Client

	c.kill()
	c.up()
	c.Client = admin
	wantEqual(t, "that the clock has run on", began != "" && clock() == began, true)
	wantEqual(t, "the shell", busy.sh("echo $((witness == $$)); cat notes"), "1\nmine")
	wantIn(t, busy.get(busy.attempt+"/timeline").Words(".timeline"), "worker-2 got the taint dedicated=batch:NoSchedule")

	// After an orderly stop nothing starts until its learner comes, whatever the instructor looks at.
	c.interrupt()
	c.up()
	c.Client = admin
	wantIn(t, c.get(c.path).Words("#learner-2"), "1 of 3 asleep")
	wantIn(t, c.get(c.work(busy)).Words("#timeline"), "worker-2 got the taint")
	wantIn(t, c.send("GET "+c.work(busy)+"/terminals", nil).body, "not running")
	wantIn(t, away.get("/").Words("#up-next"), "asleep", "Resume by")
	wantEqual(t, "the processes", len(c.family()), 1)
	away.await(drive.Ready)
	wantEqual(t, "the work", away.sh("cat notes; k get namespace kept -o name; k get nodes --no-headers | grep -c ' Ready'"), "theirs\nnamespace/kept\n3")
}

func TestAnOldSandboxExpiresWhenItSaidItWould(t *testing.T) {
	t.Parallel()
	c := serveClass(t, "--sleep-after", "3s", "--expire-after", "15s")
	learner := c.join("learner")
	learner.start("dedicated-node")
	learner.sh("echo mine >notes\n" + tolerateOnly)
	learner.await(status("tainted", "met"))
	expires, err := time.Parse(time.RFC3339, learner.get("/").Find("#expiry time").AttrOr("datetime", ""))
	check(t, err)
	learner.awaitWords("/", "#recent", "Left")
	if time.Now().Before(expires) {
		t.Errorf("it expired before %v", expires)
	}
	c.awaitSleep()
	check(t, drive.Until(patient(t), func() error { return os.Remove(learner.sandbox("clusters")) }))
	wantEqual(t, "the files", learner.read("notes"), "mine\n")
	wantIn(t, c.get(c.work(learner)).Words(".panel .label"), "1 of 3 met")
}
