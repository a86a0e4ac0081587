package e2e

import (
	"encoding/csv"
	"encoding/json"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"github.com/kubedrome/kubedrome/internal/drive"
)

const tolerateOnly = `k taint node worker-2 dedicated=batch:NoSchedule
	k patch deploy cruncher -n batch -p '{"spec":{"template":{"spec":{"tolerations":[{"key":"dedicated","operator":"Exists"}]}}}}'`

func TestAnInstructorRunsAClassAndSeesWhereItIsStuck(t *testing.T) {
	t.Parallel()
	s := newClassSite(t)
	s.up()
	teacher := open(t, s)
	_, err := chromedp.Call(teacher.ctx, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: "Asia/Tokyo"})
	check(t, err)
	teacher.inspect("first-admin")
	teacher.fill("name", "The Instructor", "username", "Teacher", "password", drive.Password)
	teacher.see("h1", "Classes")
	teacher.click("#new-class input")
	teacher.js(`((form) => { form.elements.name.value = "Scheduling 101"; form.requestSubmit();
		addEventListener("submit", (e) => sessionStorage.setItem("stopped", e.defaultPrevented)); form.requestSubmit(); })(document.querySelector("#new-class"))`)
	teacher.until(`sessionStorage.getItem("stopped")`, "true")
	teacher.see("#live", "Nobody has joined yet")
	teacher.inspect("empty-class")
	c := &class{site: s, path: "/classes/1", link: teacher.js(`document.querySelector(".shareable").innerText`), accounts: 1}
	c.signIn("teacher", drive.Password).want(t, http.StatusSeeOther)

	teacher.click(`.sections a[href$=assignments]`)
	teacher.click("input[value=dedicated-node]")
	teacher.click("input[value=wrong-effect]")
	teacher.js(`document.querySelector("[name=due]").value = "2099-06-30T17:00"`)
	teacher.click("#assign button")
	teacher.see("#assignments", "Due Tue, Jun 30, 2099, 5:00")
	wantEqual(t, "the due date", teacher.js(`document.querySelector("#assignments time").dateTime`), "2099-06-30T08:00:00Z")
	teacher.inspect("assignments")
	teacher.click(`.sections a[href="/classes/1"]`)

	// One learner in a browser, and three more.
	learner := open(t, s)
	learner.see("h1", "This link has expired, has been used or was revoked")
	learner.visit(c.link)
	learner.inspect("join")
	learner.fill("name", "Learner One", "username", "teacher", "password", drive.Password)
	learner.see("#fault", "That username is taken")
	learner.fill("username", "one", "password", drive.Password)
	learner.see("#assigned", "Scheduling 101 · Due")
	learner.inspect("learner-home")
	c.accounts++
	learner.click("#assigned-1-dedicated-node .button")
	two, three, four := c.join("two"), c.join("three"), c.join("four")
	for _, other := range []*site{two, three} {
		other.start("dedicated-node")
	}
	four.start("wrong-effect")
	learner.awaitShell()
	learner.see("#clock", ":")
	teacher.see("#stuck-dedicated-node", "3 of 3 have met no check yet")

	learner.run("k taint node worker-2 dedicated=batch:NoSchedule")
	two.sh(tolerateOnly)
	four.sh(solution(t, "wrong-effect"))
	four.submit()
	teacher.see("#stuck-dedicated-node .group:nth-of-type(1)", "2 of 3 have met 1, with 2 to go")
	teacher.see("#stuck-dedicated-node .group:nth-of-type(1) [data-check=pinned][data-status=unmet]", "2× A new cruncher pod could still go to worker-1")
	teacher.see("#stuck-dedicated-node .group:nth-of-type(1) [data-check=pinned]", "1× A new cruncher pod could not go to worker-2")
	teacher.see("#stuck-dedicated-node .group:nth-of-type(2)", "Three")
	teacher.see("#learner-5 [data-mission=wrong-effect]", "Passed")
	teacher.inspect("board")
	// A debrief shows the solution, so a later attempt is not unaided.
	three.submit()
	three.start("dedicated-node")
	teacher.see("#learner-4 [data-mission=dedicated-node]", "saw solution")
	four.start("first-taint")
	teacher.see("#stuck-first-taint", "1 of 1 has reached step 1 of 5")

	// The terminal is watched, and only watched.
	teacher.click("#learner-2 [data-mission=dedicated-node] a")
	teacher.see("#timeline", "k taint node worker-2")
	learner.count("#watched", 0)
	teacher.click("#watch")
	learner.see("#watched", "The Instructor can see your terminal")
	size := learner.js(xterm + ".cols")
	learner.run("echo seen-$((6*7))")
	teacher.see("#screen", "seen-42")
	teacher.click("#screen")
	teacher.keys("touch intruded\r")
	teacher.inspect("watching")
	learner.inspect("watched")
	learner.run("clear; ls; echo listed-$COLUMNS")
	if screen := learner.shows("listed-" + size); strings.Contains(screen, "intruded") {
		t.Errorf("the instructor's keys reached the shell:\n%s", screen)
	}
	learner.click("#new-terminal")
	learner.shows(`\A\S+\$\s*\z`)
	learner.run("echo second-$((6*7))")
	teacher.see("#screen", "second-42")
	teacher.count("#timeline [data-kind=notice]", 1)
	teacher.click("#watch")
	learner.count("#watched", 0)

	teacher.click("#reset")
	teacher.click("#confirm-reset .primary")
	learner.see("#told", "The Instructor reset your cluster")
	learner.see(status("tainted", "unmet"), "")
	learner.click("#dismiss")
	learner.count("#told", 0)
	teacher.see("#timeline", "The Instructor looked at the terminal")

	teacher.visit(s.URL + c.path + "/learners")
	teacher.inspect("roster")
	teacher.click(`#roster a[href$="/2"]`)
	teacher.see("#past", "In progress")
	teacher.inspect("member")
	teacher.click(`form[action$="/reset-link"] button`)
	teacher.see("#reset-link", "A reset link for Learner One")
	teacher.inspect("reset-link")
	teacher.visit(s.URL + c.path + "/learners/2")
	teacher.click("#delete-2")
	teacher.click("#confirm-delete-2 .primary")
	teacher.see("#roster h2", "3 LEARNERS")
	learner.see("h1", "Sign in")
	learner.inspect("sign-in")
	teacher.visit(s.URL + "/classes")
	teacher.see("main", "Scheduling 101")
	teacher.inspect("classes")
	teacher.visit(s.URL + "/people")
	teacher.click(".heading button")
	teacher.see("#invitations", "/join/")
	teacher.inspect("people")
	teacher.click("#me")
	teacher.see("h1", "The Instructor")
	teacher.inspect("account")
}

func TestAnUploadIsLintedPreviewedAndPrivateUntilAssigned(t *testing.T) {
	t.Parallel()
	c := serveClass(t)
	learner, colleague := c.join("learner"), c.instructor("colleague")
	b := open(t, c.site)
	b.visit(c.URL)
	b.fill("username", "admin", "password", drive.Password)
	b.see(`nav a[href="/uploads"]`, "Uploads")
	send := func(files map[string]string) {
		b.visit(c.URL + "/uploads")
		b.do(chromedp.SetUploadFiles("#upload input", []string{write(t, filepath.Join(t.TempDir(), "mine.zip"), string(zipOf(t, files)))}))
		b.click("#upload button")
	}
	files := uploadable("private")
	good := files["private/mission.yaml"]
	files["private/mission.yaml"] = strings.Replace(good, "title: worker", "titel: worker", 1)
	send(files)
	b.see("#faults", `mine.zip/private/mission.yaml:8:5: unknown field "titel"`)
	b.inspect("upload-faults")
	b.count("#uploads", 0)
	files["private/mission.yaml"] = good
	send(files)
	b.see("#preview", "Taint worker-1")
	b.inspect("upload-preview")
	b.click(`.heading a[href="/uploads"]`)
	b.see("#uploads", "private")
	b.inspect("uploads")

	learner.form("/missions/private/start").want(t, http.StatusNotFound)
	colleague.upload(zipOf(t, files)).want(t, http.StatusUnprocessableEntity, "is taken by another mission")
	c.upload(zipOf(t, uploadable("dedicated-node"))).want(t, http.StatusUnprocessableEntity, "is taken by another mission")
	c.upload([]byte("not a zip")).want(t, http.StatusUnprocessableEntity, "not a zip file")
	c.upload(make([]byte, 9<<20)).want(t, http.StatusRequestEntityTooLarge, "8.0 MiB")
	c.post(c.path+"/assignments", values("mission", "private", "due", "2001-01-01T00:00"))
	wantIn(t, learner.get("/").Words("#assigned"), "My own", "Overdue")

	// A colleague who joins the class may play it, and not pass it on or see a learner's go at it.
	theirs, theirLink, err := colleague.NewClass(patient(t), "Another")
	check(t, err)
	colleague.post(pathOf(t, c.link), nil)
	learner.post(pathOf(t, theirLink), nil)
	colleague.form(theirs+"/assignments", "mission", "private").want(t, http.StatusConflict, "no graded mission")
	learner.start("private")
	learner.sh("echo mine >notes; k taint node worker-1 mine=yes:NoSchedule")
	learner.submit()
	colleague.send("GET "+theirs+"/learners/2"+learner.attempt, nil).want(t, http.StatusNotFound)
	wantIn(t, c.get(c.path).Words("#learner-2"), "Passed", "late")

	// The upload is in a backup, and its results outlast it.
	restored := newClassSite(t)
	archive := filepath.Join(t.TempDir(), "backup.tar.gz")
	wantEqual(t, "the backup's outcome", kubedrome(t, "backup", archive, "--data", c.data), outcome{})
	restored.restore(archive)
	restored.up()
	restored.signIn("admin", drive.Password).want(t, http.StatusSeeOther)
	wantIn(t, restored.get("/uploads/private").Words("main"), "private-answer")
	restored.signIn("learner", drive.Password).want(t, http.StatusSeeOther)
	restored.start("playground")
	wantEqual(t, "the learner's file", restored.sh("echo again >>notes; cat notes"), "mine\nagain")
	c.post("/uploads/private/delete", nil)
	learner.form("/missions/private/start").want(t, http.StatusNotFound)
	c.send("GET "+c.path+"/results.csv", nil).want(t, http.StatusOK, "worker-1 is tainted")
	colleague.send("GET "+theirs+"/learners/2"+learner.attempt, nil).want(t, http.StatusNotFound)
}

func TestResultsExportForEachCheckWithNoLiveFormula(t *testing.T) {
	t.Parallel()
	c := serveClass(t)
	const name = `=HYPERLINK("x");+é, <b>`
	learner := c.stranger()
	check(t, learner.Enrol(patient(t), c.link, name, "@one"))
	c.post(c.path+"/assignments", values("mission", "dedicated-node", "mission", "wrong-effect"))
	learner.start("dedicated-node")
	learner.press("hints/pinned/1")
	learner.sh(tolerateOnly)
	learner.submit()
	wantEqual(t, "the name on the board", c.get(c.path).Words("#grid tbody th"), name)

	got := c.send("GET "+c.path+"/results.csv", nil)
	wantIn(t, got.header.Get("Content-Disposition"), "Scheduling 101 results.csv")
	text, marked := strings.CutPrefix(got.body, "\uFEFF")
	wantEqual(t, "that it has a byte order mark and CRLF", marked && strings.HasSuffix(text, "\r\n"), true)
	rows, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	check(t, err)
	cell := func(row int, column string) string { return rows[row][slices.Index(rows[0], column)] }
	wantEqual(t, "the rows: a header, 3 checks, 4 rules and an assignment not begun", len(rows), 9)
	wantEqual(t, "the second check", [...]string{cell(2, "learner"), cell(2, "username"), cell(2, "check"), cell(2, "status"), cell(2, "hints"), cell(2, "state"), cell(2, "score")},
		[...]string{`'=HYPERLINK("x");'+é, <b>`, "'@one", "pinned", "unmet", "1", "failed", "20"})
	wantEqual(t, "the last row", cell(8, "mission")+" "+cell(8, "state"), "wrong-effect not started")

	var results struct {
		Attempts []struct {
			Learner, State string
			Checks         []struct{ ID, Status, Observed string }
		}
	}
	check(t, json.Unmarshal([]byte(c.send("GET "+c.path+"/results.json", nil).body), &results))
	wantEqual(t, "the name in JSON", results.Attempts[0].Learner, name)
	wantEqual(t, "what was seen, in JSON", results.Attempts[0].Checks[1].Observed, cell(2, "observed"))
}

func TestADeletedLearnerLeavesNothing(t *testing.T) {
	t.Parallel()
	c := serveClass(t)
	gone := c.join("unmistakable")
	gone.start("wrong-effect")
	gone.sh("mkdir -p shut/in && echo unmistakable >shut/in/file && chmod 0 shut/in shut")
	terminal, err := gone.Terminal(patient(t))
	check(t, err)
	check(t, terminal.Type(patient(t), "echo unmistakable-command\r"))
	c.awaitWords(c.work(gone), "#timeline", "unmistakable-command")
	config, watching := gone.kubeconfig(), c.socket(c.work(gone)+"/terminals/1")

	c.post(gone.person()+"/delete", nil)
	awaitCut(t, watching)
	gone.send("GET /", nil).want(t, http.StatusUnauthorized)
	gone.signIn("unmistakable", drive.Password).want(t, http.StatusUnauthorized)
	wantIn(t, run(t, ownKubectl(t, config, "get", "nodes")).stderr, "must be logged in")
	c.awaitSleep()
	if _, err := os.Lstat(gone.sandbox("")); err == nil {
		t.Error("their sandbox's folder is still there")
	}
	for _, name := range []string{"kubedrome.db", "kubedrome.db-wal"} {
		stored, err := os.ReadFile(filepath.Join(c.data, name))
		check(t, err)
		wantEqual(t, "that "+name+" speaks of them", strings.Contains(strings.ToLower(string(stored)), "unmistakable"), false)
	}
	c.join("unmistakable")
	wantEqual(t, "that the next account has another id", c.get("/people").Has("#person-3"), true)
}
