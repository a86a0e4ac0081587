package main

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/kubedrome/kubedrome/internal/store"
)

// records times the pages and exports of one class with a long past, and of one with ten times as long a past.
func (b *bench) records(ctx context.Context) error {
	t := b.table("One class, with 100 attempts by each learner", "100 learners, ms", "KiB", "1,000 learners, ms", "KiB")
	figures, names := map[string][]float64{}, []string(nil)
	for _, size := range []int{100, 1000} {
		if err := b.withClass(ctx, 1, func(ctx context.Context, l *lesson) error {
			if err := errors.Join(l.End(os.Interrupt), fillDatabase(ctx, filepath.Join(l.data, "kubedrome.db"), size)); err != nil {
				return err
			} else if err := l.up(ctx); err != nil {
				return err
			}
			names = []string{"Server start"}
			figures[names[0]] = append(figures[names[0]], ms(time.Since(l.Began)), 0)
			for _, path := range []string{"/", "/attempts", "/attempts/1", "/exams", "/classes", "/people", l.class, l.class + "/assignments", l.class + "/learners",
				l.class + "/learners/2", l.class + "/learners/2/attempts/1", l.class + "/results.csv", l.class + "/results.json"} {
				browser, length := l.Server, 0
				if !strings.HasPrefix(path, "/classes") && path != "/people" {
					browser = l.pupils[0]
				}
				times, err := repeat(3, func() error {
					body, err := browser.Fetch(ctx, path)
					length = len(body)
					return err
				})
				if err != nil {
					return err
				}
				names, figures[path] = append(names, path), append(figures[path], ms(quantile(times, 0.5)), float64(length)/1024)
			}
			return nil
		}, "--pool", "0"); err != nil {
			return err
		}
	}
	for _, name := range names {
		t.add(name, figures[name]...)
	}
	return nil
}

// fillDatabase gives the first class that many learners. Each has tried 70 missions, and 30 of them again with another seed.
// It writes the rows itself, since the attempts would take days to play.
func fillDatabase(ctx context.Context, path string, learners int) error {
	db, err := sql.Open("sqlite3", path)
	if err != nil {
		return err
	}
	defer db.Close()
	db.SetMaxOpenConns(1)
	execute := func(query string, args ...any) {
		if err == nil {
			_, err = db.ExecContext(ctx, query, args...)
		}
	}
	execute(`BEGIN; CREATE TEMP TABLE played (n INTEGER PRIMARY KEY, mission_id, digest); CREATE TEMP TABLE checks (mission_id, check_id)`)
	for _, entry := range builtIn().Entries {
		source, _ := json.Marshal(entry.Source) // As the server does.
		if entry.Graded() {
			execute(`INSERT INTO mission_versions VALUES (?, ?)`, store.DigestOf(source), source)
			execute(`INSERT INTO played (mission_id, digest) VALUES (?, ?)`, entry.ID, store.DigestOf(source))
		}
		for _, check := range entry.ChecksAndRules() {
			execute(`INSERT INTO checks VALUES (?, ?)`, entry.ID, check.ID)
		}
	}
	count := func(from, to int) string {
		return fmt.Sprintf(`WITH RECURSIVE count (n) AS (SELECT %d UNION ALL SELECT n + 1 FROM count WHERE n < %d) `, from, to)
	}
	execute(count(3, learners+1) + `INSERT INTO learners (id, name, username) SELECT n, 'Learner ' || n, 'learner' || n FROM count;
		INSERT OR IGNORE INTO members SELECT 1, id FROM learners WHERE id > 1`)
	execute(count(0, 99)+`INSERT INTO attempts (learner_id, mission_id, mission_version, seed, state, score, started_at, ready_at, ended_at)
		SELECT learner_id, mission_id, digest, iif(count.n < 70, 0, learner_id * 100 + count.n), iif((learner_id + count.n) % 4, 'passed', 'failed'),
			iif((learner_id + count.n) % 4, 100, 0), ?1, ?1, ?1 + 300000
		FROM count, members JOIN played ON played.n = count.n % 70 + 1 ORDER BY count.n, learner_id`, time.Now().Add(-time.Hour).UnixMilli())
	execute(`INSERT INTO results SELECT id, check_id, iif(state = 'passed', 'met', 'unmet'), 'What the grader saw, in about as many words as it usually takes.', ended_at
			FROM attempts JOIN checks USING (mission_id);
		INSERT INTO hints SELECT attempt_id, check_id, 1, turned_at FROM results WHERE attempt_id % 5 = 0;
		COMMIT`)
	return err
}
