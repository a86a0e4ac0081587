package store_test

import (
	"database/sql"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/pressly/goose/v3"

	"github.com/kubedrome/kubedrome/internal/store"
	"github.com/kubedrome/kubedrome/migrations"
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
	if a.ID != id || a.Seed != 7 || a.Score != 50 || a.Version != store.DigestOf([]byte("source")) || string(a.Baseline) != "baseline" || a.Ready.IsZero() {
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

func TestSummariesHaveEachAttemptWithItsHelp(t *testing.T) {
	ctx, db := t.Context(), open(t, newPath(t))
	helped := begin(t, db, "m")
	check(t, errors.Join(db.UseHint(ctx, helped, "a", 1), db.UseHint(ctx, helped, "b", 1), db.ShowSolution(ctx, helped), db.End(ctx, helped, store.Passed, 100, nil)))
	begin(t, db, "m")
	latest := begin(t, db, "other")

	summaries, err := db.Summaries(ctx, store.Owner)
	check(t, err)
	var got []string
	for _, s := range summaries {
		got = append(got, fmt.Sprint(s.MissionID, " ", s.State, " ", s.Score, s.Hints, s.SawSolution))
	}
	if want := []string{"m passed 100 2 true", "m left 0 0 false", "other open 0 0 false"}; !slices.Equal(got, want) {
		t.Errorf("the summaries are %q, want %q", got, want)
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

func TestAFloodOfOneKindOfMomentLeavesRoomForTheOthers(t *testing.T) {
	ctx, db := t.Context(), open(t, newPath(t))
	id := begin(t, db, "m")
	flood := slices.Repeat([]store.Moment{{Kind: store.Command, At: time.Now(), Text: "ls"}}, store.MostMoments-1)
	check(t, errors.Join(db.AddMoments(ctx, id, flood), db.AddMoments(ctx, id, flood)))
	for _, status := range []string{"unmet", "unmet", "met"} {
		check(t, db.SaveGrade(ctx, id, 0, []store.Result{{CheckID: "a", Status: status}}))
	}
	moments, err := db.Moments(ctx, id)
	check(t, err)
	if n := len(moments); n != store.MostMoments+2 || moments[n-2].Text != "unmet" || moments[n-1].Text != "met" {
		t.Errorf("there are %d moments, ending %+v", n, moments[n-3:])
	}
}

func TestAnAttemptFromBeforeTimelinesGetsItsHandOver(t *testing.T) {
	ctx, path := t.Context(), filepath.Join(t.TempDir(), "db")
	raw, err := sql.Open("sqlite3", path)
	check(t, err)
	defer raw.Close()
	provider, err := goose.NewProvider(goose.DialectSQLite3, raw, migrations.FS)
	check(t, err)
	_, err = provider.UpTo(ctx, 3)
	check(t, err)
	_, err = raw.ExecContext(ctx, `INSERT INTO mission_versions VALUES ('d', x'00');
		INSERT INTO attempts (learner_id, mission_id, mission_version, seed, state, score, started_at, ready_at, ended_at) VALUES (1, 'm', 'd', 0, 'passed', 100, 1, 2, 9);
		INSERT INTO hints VALUES (1, 'a', 1, 5)`)
	check(t, err)

	db := open(t, path)
	if a, err := db.Attempt(ctx, store.Owner, 1); err != nil || a.Score != 100 || a.SawSolution {
		t.Errorf("the attempt is %+v, %v", a, err)
	}
	want := []store.Moment{{Kind: store.HandedOver, At: time.UnixMilli(2)}, {Kind: store.HintShown, At: time.UnixMilli(5), Subject: "a", Text: "1"}}
	if got, err := db.Moments(ctx, 1); err != nil || !slices.Equal(got, want) {
		t.Errorf("the moments are %+v, %v", got, err)
	}
}
