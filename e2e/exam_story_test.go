package e2e

import (
	"net/http"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/kubedrome/kubedrome/internal/drive"
)

func TestALearnerSitsAShortExam(t *testing.T) {
	t.Parallel()
	s := serve(t, "--exam-seed", "4")
	b := open(t, s)
	b.click(`nav a[href="/exams"]`)
	b.see("#reach", "exams leave out")
	b.inspect("exams")
	b.click("#form-short button")
	b.awaitShell()
	e := sitting{s, b.js("location.pathname")}
	tasks := e.tasks()

	b.click("#login [data-run]")
	b.shows(`^learner@cka\d{4}:~\$`)
	b.run("bash <<'SOLUTION' >/dev/null\n" + tasks[0].Solution() + "\nSOLUTION\nexit")
	b.shows(`exit\n(.*\n)?learner@base:~\$`)
	b.click("#next")
	b.see("#task h2", "Task 2")
	b.click("#flag")
	b.see("#task-2[data-flagged]", "2")
	b.do(chromedp.Reload())
	b.awaitShell()
	b.see("#task h2", "Task 2")
	b.see("#clock", "2")
	b.click("#login [data-run]")
	b.shows(`^learner@cka\d{4}:~\$\s*\z`)
	b.run("clear; k get nodes")
	b.shows("cp-1")
	b.inspect("exam")

	b.click("#finish")
	b.see("#finish-words", "Flagged: 2. Not begun: 3, 4 and 5.")
	b.click("#confirm-finish .primary")
	b.see("#verdict", "Not passed")
	b.see("#task-1 .marks.good", "")
	b.click("#task-2 summary")
	b.see("#task-2 .solution", "WHAT TO TAKE AWAY")
	b.see("#practise", tasks[1].Title)
	b.inspect("exam-report")
	wantEqual(t, "the times that the browser asked before leaving", b.asked.Load(), 1)

	// The next one differs, and the report shows both.
	next := s.practise("short")
	for _, task := range next.tasks() {
		for _, earlier := range tasks {
			if task.ID == earlier.ID {
				t.Errorf("both exams have %s", task.ID)
			}
		}
	}
	wantEqual(t, "the bars of the trend", next.finish().Find("#trend rect").Length(), 2)
	wantIn(t, s.get("/exams").Words("#drills li:first-child"), "Your weakest")
}

func TestAnInstructorSetsAnExam(t *testing.T) {
	t.Parallel()
	c := serveClass(t)
	c.form(c.path+"/exams", "form", "short", "private", "on").want(t, http.StatusConflict, "the missions here give 0")
	c.form(c.path+"/exams", "form", "short", "minutes", "1.5").want(t, http.StatusConflict, "a whole number of minutes")
	c.upload(zipOf(t, privateTasks("one", "two"))).want(t, http.StatusSeeOther)
	ada := c.join("ada")
	c.join("bo")
	b := open(t, c.site)
	b.visit(c.URL + "/signin")
	b.fill("username", "admin", "password", drive.Password)
	b.see("#up-next", "")
	b.visit(c.URL + c.path + "/exams")
	b.click("#set-exam [name=private]")
	b.js(`document.querySelector("[name=form]").value = "short"`)
	b.inspect("papers")
	b.fill("title", "<b>Midterm</b>", "minutes", "20")
	b.see("#paper", "<b>Midterm</b>")

	wantIn(t, ada.get("/").Words(".paper-due"), "<b>Midterm</b>")
	e := ada.sit(b.js("location.pathname"))
	b.see("#seat-2", "At task 1")
	b.click("#seat-2 button")
	b.see("#seat-2", "10 minutes")
	b.inspect("paper")
	e.on(2, noteIt)
	e.finish()
	b.see("#seat-2", "33%")
	b.click("#seat-2 a")
	b.see("#time", "of 30 min")
	b.inspect("paper-report")
}
