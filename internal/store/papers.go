package store

import "context"

// PaperID identifies a paper.
type PaperID int64

// Paper is an exam that is set for a class.
type Paper struct {
	ID          PaperID
	Class       ClassID
	ClassName   string
	Instructor  LearnerID
	Title, Form string
	Minutes     int
	// A Private one draws on the instructor's uploads. Nobody can begin one that is Closed.
	RealNodes, Private, Closed bool
	// Running is how many are sitting it now.
	Running int
}

func (s *Store) papers(ctx context.Context, where string, args ...any) ([]Paper, error) {
	return query(ctx, s.db, func(p *Paper) []any {
		return []any{&p.ID, &p.Class, &p.ClassName, &p.Instructor, &p.Title, &p.Form, &p.Minutes, &p.RealNodes, &p.Private, &p.Closed, &p.Running}
	}, `SELECT p.id, class_id, name, instructor_id, title, form, minutes, real_nodes, private, closed, (SELECT count(*) FROM exams WHERE paper_id = p.id AND state = 'open')
		FROM papers p JOIN classes c ON c.id = class_id WHERE `+where+` ORDER BY p.id DESC`, args...)
}

// Papers returns a class's, newest first.
func (s *Store) Papers(ctx context.Context, class ClassID) ([]Paper, error) {
	return s.papers(ctx, `class_id = ?`, class)
}

// PapersDue returns those that the learner can begin.
func (s *Store) PapersDue(ctx context.Context, learner LearnerID) ([]Paper, error) {
	return s.papers(ctx, `NOT closed AND class_id IN (SELECT class_id FROM members WHERE learner_id = ?1)
		AND NOT EXISTS (SELECT 1 FROM exams WHERE paper_id = p.id AND learner_id = ?1)`, learner)
}

// Paper returns one.
func (s *Store) Paper(ctx context.Context, id PaperID) (Paper, error) {
	return only(s.papers(ctx, `p.id = ?`, id))
}

// AddPaper sets one.
func (s *Store) AddPaper(ctx context.Context, p Paper) (id PaperID, err error) {
	err = s.writer.QueryRowContext(ctx, `INSERT INTO papers (class_id, title, form, minutes, real_nodes, private) VALUES (?, ?, ?, ?, ?, ?) RETURNING id`,
		p.Class, p.Title, p.Form, p.Minutes, p.RealNodes, p.Private).Scan(&id)
	return id, err
}

// ClosePaper closes it, or opens it again.
func (s *Store) ClosePaper(ctx context.Context, id PaperID, closed bool) error {
	return s.exec(ctx, statement{`UPDATE papers SET closed = ? WHERE id = ?`, []any{closed, id}})
}

// AddTime gives a learner more minutes for a paper, before they begin or while they sit it.
func (s *Store) AddTime(ctx context.Context, paper PaperID, learner LearnerID, minutes int) error {
	args := []any{minutes, paper, learner}
	return s.exec(ctx,
		statement{`INSERT INTO extra_time (minutes, paper_id, learner_id) VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET minutes = minutes + excluded.minutes`, args},
		statement{`UPDATE exams SET minutes = minutes + ? WHERE paper_id = ? AND learner_id = ? AND state = 'open'`, args})
}

// ExtraTime returns the minutes that each learner has been given.
func (s *Store) ExtraTime(ctx context.Context, paper PaperID) (map[LearnerID]int, error) {
	type row struct {
		learner LearnerID
		minutes int
	}
	rows, err := query(ctx, s.db, func(r *row) []any { return []any{&r.learner, &r.minutes} }, `SELECT learner_id, minutes FROM extra_time WHERE paper_id = ?`, paper)
	extra := map[LearnerID]int{}
	for _, r := range rows {
		extra[r.learner] = r.minutes
	}
	return extra, err
}
