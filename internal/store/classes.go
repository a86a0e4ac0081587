package store

import (
	"context"
	"time"
)

// ClassID identifies a class.
type ClassID int64

// Class is an instructor's group of learners.
type Class struct {
	ID             ClassID
	Name           string
	Instructor     LearnerID
	InstructorName string
	Size           int
}

func (s *Store) classes(ctx context.Context, where string, args ...any) ([]Class, error) {
	return query(ctx, s.db, func(c *Class) []any { return []any{&c.ID, &c.Name, &c.Instructor, &c.InstructorName, &c.Size} }, `
		SELECT c.id, c.name, instructor_id, l.name, (SELECT count(*) FROM members WHERE class_id = c.id)
		FROM classes c JOIN learners l ON l.id = instructor_id WHERE `+where+` ORDER BY c.id DESC`, args...)
}

// Classes returns all, newest first.
func (s *Store) Classes(ctx context.Context) ([]Class, error) { return s.classes(ctx, `true`) }

// ClassesOf returns those that the learner is in.
func (s *Store) ClassesOf(ctx context.Context, id LearnerID) ([]Class, error) {
	return s.classes(ctx, `c.id IN (SELECT class_id FROM members WHERE learner_id = ?)`, id)
}

// Class returns one.
func (s *Store) Class(ctx context.Context, id ClassID) (Class, error) {
	return only(s.classes(ctx, `c.id = ?`, id))
}

// AddClass makes one with no learners.
func (s *Store) AddClass(ctx context.Context, name string, instructor LearnerID) (id ClassID, err error) {
	err = s.writer.QueryRowContext(ctx, `INSERT INTO classes (name, instructor_id) VALUES (?, ?) RETURNING id`, name, instructor).Scan(&id)
	return id, err
}

// RenameClass renames it.
func (s *Store) RenameClass(ctx context.Context, id ClassID, name string) error {
	return s.exec(ctx, statement{`UPDATE classes SET name = ? WHERE id = ?`, []any{name, id}})
}

// DeleteClass keeps its learners' accounts and work, and ends their reset links.
func (s *Store) DeleteClass(ctx context.Context, id ClassID) error {
	return s.exec(ctx, statement{`DELETE FROM links WHERE learner_id IN (SELECT learner_id FROM members WHERE class_id = ?)`, []any{id}},
		statement{`DELETE FROM classes WHERE id = ?`, []any{id}})
}

// Members returns a class's learners, by name.
func (s *Store) Members(ctx context.Context, class ClassID) ([]Person, error) {
	return s.people(ctx, `JOIN members ON learner_id = id WHERE class_id = ?`, class)
}

// Member returns one of them.
func (s *Store) Member(ctx context.Context, class ClassID, id LearnerID) (Person, error) {
	return only(s.people(ctx, `JOIN members ON learner_id = id WHERE class_id = ? AND id = ?`, class, id))
}

// RemoveMember keeps their account and work, and ends their reset link.
func (s *Store) RemoveMember(ctx context.Context, class ClassID, id LearnerID) error {
	return s.exec(ctx, statement{`DELETE FROM links WHERE learner_id = ?`, []any{id}},
		statement{`DELETE FROM members WHERE class_id = ? AND learner_id = ?`, []any{class, id}})
}

// Assignment is a mission that a class is to do. Due may be zero.
type Assignment struct {
	Class     ClassID
	ClassName string
	MissionID string
	Due       time.Time
}

func (s *Store) assignments(ctx context.Context, where string, args ...any) ([]Assignment, error) {
	return query(ctx, s.db, func(a *Assignment) []any { return []any{&a.Class, &a.ClassName, &a.MissionID, millis{&a.Due}} }, `
		SELECT class_id, name, mission_id, due_at FROM assignments JOIN classes ON id = class_id
		WHERE `+where+` ORDER BY due_at NULLS LAST, assignments.rowid`, args...)
}

// Assignments returns a class's, soonest first.
func (s *Store) Assignments(ctx context.Context, class ClassID) ([]Assignment, error) {
	return s.assignments(ctx, `class_id = ?`, class)
}

// AssignmentsOf returns those of all the learner's classes, soonest first.
func (s *Store) AssignmentsOf(ctx context.Context, id LearnerID) ([]Assignment, error) {
	return s.assignments(ctx, `class_id IN (SELECT class_id FROM members WHERE learner_id = ?)`, id)
}

// Assign adds the missions, or moves their due date.
func (s *Store) Assign(ctx context.Context, class ClassID, missionIDs []string, due time.Time) error {
	var at *int64
	if !due.IsZero() {
		at = new(due.UnixMilli())
	}
	var all []statement
	for _, id := range missionIDs {
		all = append(all, statement{`INSERT INTO assignments (class_id, mission_id, due_at) VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET due_at = excluded.due_at`, []any{class, id, at}})
	}
	return s.exec(ctx, all...)
}

// Unassign keeps the attempts at it.
func (s *Store) Unassign(ctx context.Context, class ClassID, missionID string) error {
	return s.exec(ctx, statement{`DELETE FROM assignments WHERE class_id = ? AND mission_id = ?`, []any{class, missionID}})
}

// ClassSummaries returns all attempts of the class's learners, oldest first.
func (s *Store) ClassSummaries(ctx context.Context, class ClassID) ([]Summary, error) {
	return s.summaries(ctx, `learner_id IN (SELECT learner_id FROM members WHERE class_id = ?)`, class)
}
