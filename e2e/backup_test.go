package e2e

import (
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/kubedrome/kubedrome/internal/drive"
	"github.com/kubedrome/kubedrome/migrations"
)

func (s *site) restore(archive string) {
	s.t.Helper()
	check(s.t, os.Mkdir(s.data, 0o700))
	wantEqual(s.t, "tar's outcome", run(s.t, exec.CommandContext(patient(s.t), "tar", "-xzf", archive, "-C", s.data)), outcome{})
}

func TestABackupTakenWhileServingRestores(t *testing.T) {
	t.Parallel()
	outside := write(t, filepath.Join(t.TempDir(), "outside"), "not the learner's")
	dir := writeMission(t, t.TempDir(), smallMission)
	s := serve(t, "--missions", dir)
	s.start("my-own")
	s.sh("k taint node worker-1 mine=yes:NoSchedule")
	s.submit()
	passed := s.attempt
	s.start("wrong-effect")
	s.sh(`mkdir -p 'a b/c'; echo mine >'a b/c/é'; echo odd >$'\xff\n'; printf '#!/bin/sh\necho ran' >tool; chmod +x tool; mkfifo pipe; ln -s ` + outside + ` link
		while :; do seq 9999 >churn; done >/dev/null 2>&1 &`)

	archive := filepath.Join(t.TempDir(), "backup.tar.gz")
	got := kubedrome(t, "backup", archive, "--data", s.data)
	if got.status != 0 {
		wantEqual(t, "its complaint", got.stderr, "The backup lacks \"sandboxes/1/home/churn\": it shrank while it was read\n")
	}
	wantIn(t, kubedrome(t, "backup", archive, "--data", s.data).stderr, "is there already")
	wantIn(t, kubedrome(t, "backup", "-", "--data", t.TempDir()).stderr, "has no kubedrome data")
	info, err := os.Stat(archive)
	check(t, err)
	wantEqual(t, "the backup's mode", info.Mode().Perm(), 0o600)
	s.sh("kill %%")

	// The new server has no folder of missions, so the debrief's must come from the backup.
	restored := newSite(t)
	restored.restore(archive)
	restored.up()
	wantIn(t, restored.get(passed).Words("main"), "My own", "Passed", "worker-1 got the taint mine=yes:NoSchedule")
	restored.attempt = s.attempt
	wantIn(t, restored.await("#restart").Words("#status"), "Reset makes a new cluster")
	restored.press("reset")
	restored.await(drive.Ready)
	wantEqual(t, "the files", restored.sh(`cat 'a b/c/é' $'\xff\n'; ./tool; readlink link; k get node cp-1 -o name`), "mine\nodd\nran\n"+outside+"\nnode/cp-1")
}

// Each dump has a pass at wrong-effect with one hint, and a fail at dedicated-node. From 6 it has a drill too.
func TestADatabaseOfEachSchemaOpensWhole(t *testing.T) {
	t.Parallel()
	versions, err := fs.Glob(migrations.FS, "*.sql")
	check(t, err)
	for version := 1; version <= len(versions); version++ {
		dump, err := os.ReadFile(fmt.Sprintf("testdata/databases/schema-%d.sql", version))
		check(t, err)
		s := newSite(t)
		check(t, os.Mkdir(s.data, 0o700))
		s.alter(string(dump))
		s.up()
		wantIn(t, s.Link, "token=fixture")
		wantIn(t, s.get("/attempts").Words("#past tbody"), "A node of their own✕ Scored 0", "Tolerated, yet Pending✓ Passed")
		wantIn(t, s.get("/attempts/1").Words("main"), "trainer has 2 pods Ready", "The cluster was ready", "Hint 1: trainer is Ready")
		if version >= 6 {
			wantIn(t, s.get("/exams/1").Words("main"), "Drill: Troubleshooting", "100%", "Flagged", "encoder")
		}

		before := filepath.Join(s.data, fmt.Sprint("kubedrome.db.schema-", version))
		info, err := os.Stat(before)
		if wantEqual(t, "that "+before+" is there", err == nil, version < len(versions)); err == nil {
			wantEqual(t, "its mode", info.Mode().Perm(), 0o600)
			again := newSite(t)
			check(t, os.Mkdir(again.data, 0o700))
			check(t, os.Rename(before, filepath.Join(again.data, "kubedrome.db")))
			again.up()
			wantIn(t, again.get("/attempts/1").Words("#verdict"), "Passed")
		}
	}
}

// Each dump is that schema's, after an admin took it over and made a class with one learner, an upload and two assignments.
// From 6 the learner has sat an exam, with extra time.
func TestAClassOfEachSchemaOpensWhole(t *testing.T) {
	t.Parallel()
	versions, err := fs.Glob(migrations.FS, "*.sql")
	check(t, err)
	for version := 5; version <= len(versions); version++ {
		dump, err := os.ReadFile(fmt.Sprintf("testdata/databases/class-%d.sql", version))
		check(t, err)
		s := newClassSite(t)
		check(t, os.Mkdir(s.data, 0o700))
		s.alter(string(dump))
		s.up()
		s.signIn("learner", drive.Password).want(t, http.StatusSeeOther)
		wantIn(t, s.get("/").Words("#assigned-1-uploaded"), "Fixture", "1 Jan 2030, 09:00 UTC")
		s.signIn("admin", drive.Password).want(t, http.StatusSeeOther)
		wantIn(t, s.get("/classes/1").Words("#learner-1"), "Passed", "Scored 0")
		if version >= 6 {
			wantIn(t, s.get("/classes/1/exams/1").Words("#seat-2"), "33%", "5 minutes")
			wantIn(t, s.get("/classes/1/exams/1/learners/2").Words("main"), "of 35 min", "private-answer")
		}
	}
}
