package store_test

import (
	"database/sql"
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/kubedrome/kubedrome/internal/store"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t *testing.T, path string) *store.Store {
	t.Helper()
	db, err := store.Open(t.Context(), path)
	check(t, err)
	t.Cleanup(func() { db.Close() })
	return db
}

// newPath has characters that mean something in a DSN.
func newPath(t *testing.T) string { return filepath.Join(t.TempDir(), "a?b#c%20 é.db") }

func begin(t *testing.T, db *store.Store, mission string) store.AttemptID {
	t.Helper()
	id, err := db.Begin(t.Context(), store.Owner, mission, []byte("source"), 7)
	check(t, err)
	return id
}

func TestAWriteIsThereForTheNextProcessWithNoClose(t *testing.T) {
	ctx, path := t.Context(), newPath(t)
	db := open(t, path)
	id := begin(t, db, "m")
	const observed = `it's "here"; DROP TABLE results`
	check(t, db.HandOver(ctx, id, []byte("baseline")))
	check(t, db.SaveGrade(ctx, id, 50, []store.Result{{CheckID: "a", Status: "met", Observed: observed}}))
	check(t, errors.Join(db.UseHint(ctx, id, "a", 1), db.UseHint(ctx, id, "a", 1)))

	next := open(t, path)
	a, err := next.OpenAttempt(ctx, store.Owner)
	check(t, err)
	if a.ID != id || a.Seed != 7 || a.Score != 50 || string(a.Source) != "source" || string(a.Baseline) != "baseline" || a.Ready.IsZero() {
		t.Errorf("the attempt is %+v", a)
	}
	if results, err := next.Results(ctx, id); err != nil || len(results) != 1 || results[0].Observed != observed || results[0].Turned.IsZero() {
		t.Errorf("the results are %+v, %v", results, err)
	}
	if hints, err := next.Hints(ctx, id); err != nil || hints["a"] != 1 {
		t.Errorf("the hints are %v, %v", hints, err)
	}
}

func TestAVerdictIsFinal(t *testing.T) {
	ctx, db := t.Context(), open(t, newPath(t))
	id := begin(t, db, "m")
	check(t, db.End(ctx, id, store.Passed, 100, nil))
	for i, err := range []error{db.SaveGrade(ctx, id, 0, nil), db.Reset(ctx, id), db.End(ctx, id, store.Failed, 0, nil)} {
		if !errors.Is(err, store.ErrNotFound) {
			t.Errorf("late write %d gave %v", i, err)
		}
	}
}

func TestProgressKeepsTheBestAndIgnoresAttemptsThatWereLeft(t *testing.T) {
	ctx, db := t.Context(), open(t, newPath(t))
	check(t, db.End(ctx, begin(t, db, "m"), store.Passed, 100, nil))
	latest := begin(t, db, "m")
	check(t, db.End(ctx, latest, store.Failed, 20, nil))
	begin(t, db, "m")
	begin(t, db, "other")

	got, err := db.Progress(ctx, store.Owner)
	check(t, err)
	if want := []store.Progress{{MissionID: "m", Submitted: 2, Passed: true, BestScore: 100, Latest: latest}}; !slices.Equal(got, want) {
		t.Errorf("progress is %+v, want %+v", got, want)
	}
	if _, err := db.Attempt(ctx, store.Owner+1, latest); !errors.Is(err, store.ErrNotFound) {
		t.Errorf("another learner's attempt gave %v", err)
	}
}

func TestWritersWaitForEachOther(t *testing.T) {
	db := open(t, newPath(t))
	var writers sync.WaitGroup
	for range 16 {
		writers.Go(func() {
			if _, err := db.Begin(t.Context(), store.Owner, "m", []byte("source"), 0); err != nil {
				t.Error(err)
			}
		})
	}
	writers.Wait()
}

func TestANewerDatabaseIsRefused(t *testing.T) {
	path := filepath.Join(t.TempDir(), "db")
	open(t, path)
	raw, err := sql.Open("sqlite3", path)
	check(t, err)
	defer raw.Close()
	_, err = raw.ExecContext(t.Context(), `INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, 1)`)
	check(t, err)
	if _, err := store.Open(t.Context(), path); err == nil || !strings.Contains(err.Error(), "a newer kubedrome wrote it") {
		t.Errorf("the error is %v", err)
	}
}
