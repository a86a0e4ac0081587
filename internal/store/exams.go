package store

import (
	"context"
	"database/sql"
	"slices"
	"strings"
	"time"
)

// ExamID identifies one learner's sitting of an exam.
type ExamID int64

// ExamState only advances.
type ExamState string

// The states of an exam.
const (
	Sitting ExamState = "open"
	Grading ExamState = "grading"
	Graded  ExamState = "graded"
)

// Exam is one learner's sitting.
type Exam struct {
	ID      ExamID
	Learner LearnerID
	// Paper is 0 for one that the learner chose.
	Paper       PaperID
	Title, Form string
	Minutes     int
	LeftOut     []string
	State       ExamState
	// Current is the number of the task that the learner is at.
	Current int
	// Ready is when the clock started, or zero.
	Ready, Ended time.Time
	Tasks        []Task
}

// Deadline is zero until the clock has started.
func (e Exam) Deadline() time.Time {
	if e.Ready.IsZero() {
		return time.Time{}
	}
	return e.Ready.Add(time.Duration(e.Minutes) * time.Minute)
}

// AddExam opens one, with the learner's extra time. sources has each task's mission.
func (s *Store) AddExam(ctx context.Context, e Exam, sources [][]byte) (id ExamID, err error) {
	err = s.transact(ctx, func(tx *sql.Tx) error {
		if err := tx.QueryRowContext(ctx, `
			INSERT INTO exams (learner_id, paper_id, title, form, minutes, left_out)
			VALUES (?1, nullif(?2, 0), ?3, ?4, ?5 + coalesce((SELECT minutes FROM extra_time WHERE learner_id = ?1 AND paper_id = ?2), 0), ?6) RETURNING id`,
			e.Learner, e.Paper, e.Title, e.Form, e.Minutes, strings.Join(e.LeftOut, "\n")).Scan(&id); err != nil {
			return err
		}
		var all []statement
		for i, t := range e.Tasks {
			all = append(all, keepVersion(sources[i]), statement{`
				INSERT INTO tasks (exam_id, number, host, mission_id, mission_version, seed, domain, real_nodes, weight) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`,
				[]any{id, t.Number, t.Host, t.MissionID, DigestOf(sources[i]), t.Seed, t.Domain, t.RealNodes, t.Weight}})
		}
		return run(ctx, tx, all...)
	})
	return id, err
}

// Exam returns one of the learner's.
func (s *Store) Exam(ctx context.Context, learner LearnerID, id ExamID) (Exam, error) {
	return only(s.exams(ctx, `learner_id = ? AND id = ?`, learner, id))
}

// Exams returns all of the learner's, oldest first.
func (s *Store) Exams(ctx context.Context, learner LearnerID) ([]Exam, error) {
	return s.exams(ctx, `learner_id = ?`, learner)
}

// Sittings returns those of a paper.
func (s *Store) Sittings(ctx context.Context, paper PaperID) ([]Exam, error) {
	return s.exams(ctx, `paper_id = ?`, paper)
}

// UnfinishedExams returns those that are not graded, or have a task that can be checked again.
func (s *Store) UnfinishedExams(ctx context.Context) ([]Exam, error) {
	return s.exams(ctx, `state != 'graded' OR id IN (SELECT exam_id FROM tasks WHERE baseline IS NOT NULL)`)
}

// exams reads in one statement, so that an exam and its tasks are of one moment.
func (s *Store) exams(ctx context.Context, where string, args ...any) (all []Exam, _ error) {
	type row struct {
		exam    Exam
		leftOut string
		task    Task
		spent   int64
	}
	rows, err := query(ctx, s.db, func(r *row) []any {
		e, t := &r.exam, &r.task
		return []any{&e.ID, &e.Learner, &e.Paper, &e.Title, &e.Form, &e.Minutes, &r.leftOut, &e.State, &e.Current, millis{&e.Ready}, millis{&e.Ended},
			&t.Number, &t.Host, &t.MissionID, &t.Version, &t.Seed, &t.Domain, &t.RealNodes, &t.Weight, &t.Flagged, &t.Entered, &r.spent, &t.Fault, &t.Outcome, &t.Earned, &t.Points, &t.HasCluster}
	}, `SELECT id, learner_id, coalesce(paper_id, 0), title, form, minutes, left_out, state, current, ready_at, ended_at,
			number, host, mission_id, mission_version, seed, domain, real_nodes, weight, flagged, entered, spent_ms, fault, outcome, earned, points, baseline IS NOT NULL
		FROM exams JOIN tasks ON exam_id = id WHERE `+where+` ORDER BY id, number`, args...)
	for _, r := range rows {
		if r.task.Number == 1 {
			r.exam.LeftOut = slices.DeleteFunc(strings.Split(r.leftOut, "\n"), func(line string) bool { return line == "" })
			all = append(all, r.exam)
		}
		r.task.Exam, r.task.Spent = r.exam.ID, time.Duration(r.spent)*time.Millisecond
		all[len(all)-1].Tasks = append(all[len(all)-1].Tasks, r.task)
	}
	return all, err
}

// StartClock does so once.
func (s *Store) StartClock(ctx context.Context, id ExamID) error {
	return s.exec(ctx, statement{`UPDATE exams SET ready_at = ?1, turned_at = ?1 WHERE id = ?2 AND ready_at IS NULL`, []any{now(), id}})
}

// CancelExam forgets one whose clock has not started.
func (s *Store) CancelExam(ctx context.Context, id ExamID) error {
	return s.exec(ctx, statement{`DELETE FROM exams WHERE id = ? AND ready_at IS NULL`, []any{id}})
}

// Turn takes the learner to a task.
func (s *Store) Turn(ctx context.Context, id ExamID, number int) error {
	at := now()
	return s.exec(ctx, chargeTime(id, at), statement{`UPDATE exams SET current = ?, turned_at = ? WHERE id = ? AND state = 'open'`, []any{number, at, id}})
}

// EndExam closes it to the learner, as of that time.
func (s *Store) EndExam(ctx context.Context, id ExamID, at time.Time) error {
	return s.exec(ctx, chargeTime(id, at.UnixMilli()), statement{`UPDATE exams SET state = 'grading', ended_at = ? WHERE id = ? AND state = 'open'`, []any{at.UnixMilli(), id}})
}

// chargeTime puts the time since the last turn down to the current task.
func chargeTime(id ExamID, at int64) statement {
	return statement{`UPDATE tasks SET spent_ms = spent_ms + max(? - turned_at, 0) FROM exams WHERE id = ? AND exam_id = id AND number = current AND state = 'open'`, []any{at, id}}
}

// CloseExam records that every task has an outcome.
func (s *Store) CloseExam(ctx context.Context, id ExamID) error {
	return s.exec(ctx, statement{`UPDATE exams SET state = 'graded' WHERE id = ? AND state = 'grading'`, []any{id}})
}
