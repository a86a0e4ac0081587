package e2e

import (
	"database/sql"
	"fmt"
	"net/http"
	"path"
	"path/filepath"
	"strings"

	"github.com/kubedrome/kubedrome/internal/drive"
	"github.com/kubedrome/kubedrome/internal/mission"
)

// sitting is an exam whose clock has started. Its methods fail the test.
type sitting struct {
	*site
	path string
}

func (s *site) beginExam(page drive.Page) sitting {
	s.t.Helper()
	_, err := s.Await(patient(s.t), page.Path, drive.Ready)
	check(s.t, err)
	return sitting{s, page.Path}
}

func (s *site) practise(form string) sitting {
	s.t.Helper()
	return s.beginExam(s.post("/exams", values("form", form)))
}

// sit takes the path of the instructor's page about a paper.
func (s *site) sit(paper string) sitting {
	s.t.Helper()
	return s.beginExam(s.post("/papers/"+path.Base(paper)+"/sit", nil))
}

func (e sitting) turn(task int) (host string) {
	e.t.Helper()
	host, err := e.Turn(patient(e.t), e.path, task)
	check(e.t, err)
	return host
}

// on runs a script on a task's host.
func (e sitting) on(task int, script string) string {
	e.t.Helper()
	return e.sh(drive.Over(e.turn(task), script))
}

func (e sitting) finish() drive.Page {
	e.t.Helper()
	e.post(e.path+"/finish", nil)
	return e.report()
}

func (e sitting) report() drive.Page {
	e.t.Helper()
	page, err := e.Report(patient(e.t), e.path)
	check(e.t, err)
	return page
}

// elapse moves the start of the clock back. A server that is running sees that at the next change.
func (e sitting) elapse(minutes int) {
	e.t.Helper()
	e.alter(fmt.Sprintf("UPDATE exams SET ready_at = ready_at - %d * 60000 WHERE id = %s", minutes, path.Base(e.path)))
}

// leaveASecond brings the deadline to a second from now.
func (e sitting) leaveASecond() {
	e.t.Helper()
	e.alter("UPDATE exams SET ready_at = unixepoch('subsec') * 1000 + 1000 - minutes * 60000 WHERE id = " + path.Base(e.path))
	e.form(e.path+"/tasks/1/unflag").want(e.t, http.StatusNoContent)
}

// drawn is a task as only the server knows it.
type drawn struct {
	*mission.Mission
	number, weight int
}

// tasks looks in the database, since no page of an open exam names a mission. They must be built in.
func (e sitting) tasks() (all []drawn) {
	e.t.Helper()
	db, err := sql.Open("sqlite3", filepath.Join(e.data, "kubedrome.db"))
	check(e.t, err)
	defer db.Close()
	rows, err := db.QueryContext(e.t.Context(), "SELECT number, weight, mission_id, seed FROM tasks WHERE exam_id = ? ORDER BY number", path.Base(e.path))
	check(e.t, err)
	defer rows.Close()
	for catalog := builtIn(e.t); rows.Next(); {
		var (
			task drawn
			id   string
			seed int64
		)
		check(e.t, rows.Scan(&task.number, &task.weight, &id, &seed))
		entry, err := catalog.Find(id)
		check(e.t, err)
		task.Mission, err = entry.Source.Draw(seed)
		check(e.t, err)
		e.t.Logf("task %d is %s, at seed %d", task.number, id, seed)
		all = append(all, task)
	}
	check(e.t, rows.Err())
	return all
}

// privateTasks are missions of one domain that differ only in their ids, with a check worth 1 and one worth 2.
func privateTasks(ids ...string) map[string]string {
	files := map[string]string{}
	for _, id := range ids {
		files[id+"/brief.md"] = "Taint worker-1 with `mine=yes:NoSchedule`, and write `done` to `note`.\n"
		files[id+"/mission.yaml"] = strings.Replace(smallMission, "my-own", id, 1) + `    hints: [A private hint.]
  - {id: noted, title: The note is there, points: 2, file: {path: note, contains: [done]}}
exam: true
answers:
  - {name: right, run: 'k taint node worker-1 mine=yes:NoSchedule; echo done >note # private-answer', passes: true}
`
	}
	return files
}

const taintIt, noteIt = "k taint node worker-1 mine=yes:NoSchedule", "echo done >note"

// setPaper returns the path of a short exam on privateTasks.
func (c *class) setPaper(ids ...string) string {
	c.t.Helper()
	c.upload(zipOf(c.t, privateTasks(ids...))).want(c.t, http.StatusSeeOther)
	return c.post(c.path+"/exams", values("form", "short", "title", "Midterm", "private", "on")).Path
}
