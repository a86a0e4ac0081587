package e2e

import (
	"database/sql"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	_ "github.com/mattn/go-sqlite3" // the driver
)

// alter runs a statement on the server's own database.
func (s *site) alter(statement string) {
	s.t.Helper()
	db, err := sql.Open("sqlite3", filepath.Join(s.data, "kubedrome.db"))
	check(s.t, err)
	defer db.Close()
	_, err = db.ExecContext(s.t.Context(), statement)
	check(s.t, err)
}

func TestTheHomeSuggestsRemembersAndBringsMissionsBack(t *testing.T) {
	t.Parallel()
	s := serve(t)
	b := open(t, s)
	b.see("#up-next", "Your first taint")
	b.inspect("new")
	b.click("#search")
	b.keys("TOLERATIONSECONDS loop")
	b.count(".missions li", 1)
	b.see("#mission-eviction-loop", "")
	b.keys(" <b>")
	b.see("#no-match", "No mission mentions “TOLERATIONSECONDS loop <b>”")
	b.inspect("no-match")
	b.keys(kb.Escape)
	b.see("#mission-first-taint", "")
	b.click(`nav a[href="/attempts"]`)
	b.see("main", "You have not finished an attempt yet")

	for _, id := range []string{"wrong-effect", "dedicated-node"} {
		s.start(id)
		if id == "dedicated-node" {
			s.press("hints/pinned/1")
		}
		s.sh(solution(t, id))
		wantEqual(t, id, s.submit().Words("#verdict h1"), "Passed")
	}
	s.start("first-toleration")
	firstBrief := s.get(s.attempt).Words("#brief")
	s.submit()
	b.do(chromedp.Navigate(s.URL))
	b.see("#track-scheduling header", "2 of 25 passed")
	b.see("#domain-troubleshooting", "1 of ")
	b.see("#domain-workloads", "0 of ")
	b.until(`document.querySelector("#reviews").innerText`, `(?s)did not pass\s+in 1 day.*passed with hints\s+in 3 days`)
	// It goes on from the last one, past that which is passed.
	b.see("#up-next", "UP NEXT")
	wantEqual(t, "the suggestion", b.js(`document.querySelector("#up-next form").getAttribute("action")`), "/missions/broken-toleration/start")

	s.alter(`UPDATE attempts SET started_at = started_at - 864e5, ready_at = ready_at - 864e5, ended_at = ended_at - 864e5`)
	b.do(chromedp.Reload())
	b.see("#up-next", "You did not pass last time")
	b.see("#mission-first-toleration", "Due for review")
	b.inspect("review")
	b.click("#up-next .button")
	b.awaitShell()
	s.attempt = "/attempts/4"
	if brief := s.get(s.attempt).Words("#brief"); brief == firstBrief || !strings.Contains(brief, "licensed") {
		t.Errorf("the review's brief is %s", brief)
	}
	b.click(".brand")
	b.see("#up-next", "Resume")

	s.alter(`WITH RECURSIVE n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n WHERE i < 50)
		INSERT INTO attempts (learner_id, mission_id, mission_version, seed, state, started_at, ready_at, ended_at)
		SELECT 1, 'withdrawn', mission_version, 0, 'left', started_at, ready_at, ended_at FROM n, attempts WHERE id = 1`)
	b.click(`#recent a[href="/attempts"]`)
	b.click("#older")
	b.count("#past tbody tr", 3)
	b.inspect("past")
	b.click("#past tbody a")
	b.see("#verdict h1", "Not passed")
	b.do(chromedp.Navigate(s.URL + "/attempts/999"))
	b.see("h1", "There is no such page")
	b.inspect("not-found")
}
