-- +goose Up

-- A paper is an exam that an instructor has set. Each learner of the class sits it once, on a draw of their own.
CREATE TABLE papers (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    class_id   INTEGER NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
    title      TEXT NOT NULL,
    form       TEXT NOT NULL,
    minutes    INTEGER NOT NULL,
    real_nodes INTEGER NOT NULL,
    -- Whether it draws on the instructor's uploads, and not the server's missions.
    private    INTEGER NOT NULL,
    closed     INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE extra_time (
    paper_id   INTEGER NOT NULL REFERENCES papers (id) ON DELETE CASCADE,
    learner_id INTEGER NOT NULL REFERENCES learners (id) ON DELETE CASCADE,
    minutes    INTEGER NOT NULL,
    PRIMARY KEY (paper_id, learner_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE exams (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    learner_id INTEGER NOT NULL REFERENCES learners (id) ON DELETE CASCADE,
    paper_id   INTEGER REFERENCES papers (id) ON DELETE SET NULL,
    title      TEXT NOT NULL,
    form       TEXT NOT NULL,
    -- With any extra time.
    minutes    INTEGER NOT NULL,
    -- The competencies that no task could have had, a line each.
    left_out   TEXT NOT NULL,
    state      TEXT NOT NULL DEFAULT 'open' CHECK (state IN ('open', 'grading', 'graded')),
    -- The task that the learner is at, and since when.
    current    INTEGER NOT NULL DEFAULT 1,
    turned_at  INTEGER,
    ready_at   INTEGER,
    ended_at   INTEGER
) STRICT;

CREATE INDEX exams_by_learner ON exams (learner_id);
CREATE UNIQUE INDEX one_running_exam ON exams (learner_id) WHERE state != 'graded';
CREATE UNIQUE INDEX one_sitting ON exams (paper_id, learner_id);

CREATE TABLE tasks (
    exam_id         INTEGER NOT NULL REFERENCES exams (id) ON DELETE CASCADE,
    number          INTEGER NOT NULL,
    host            TEXT NOT NULL,
    mission_id      TEXT NOT NULL,
    mission_version TEXT NOT NULL REFERENCES mission_versions (digest),
    seed            INTEGER NOT NULL,
    domain          TEXT NOT NULL,
    real_nodes      INTEGER NOT NULL,
    -- Its share of the exam, in percent.
    weight          INTEGER NOT NULL,
    flagged         INTEGER NOT NULL DEFAULT 0,
    -- Whether the learner has logged in to its host.
    entered         INTEGER NOT NULL DEFAULT 0,
    spent_ms        INTEGER NOT NULL DEFAULT 0,
    -- Why it could not be set up, or checked.
    fault           TEXT NOT NULL DEFAULT '',
    outcome         TEXT NOT NULL DEFAULT 'pending' CHECK (outcome IN ('pending', 'checked', 'unchecked', 'void')),
    earned          INTEGER NOT NULL DEFAULT 0,
    points          INTEGER NOT NULL DEFAULT 0,
    -- The cluster as set-up left it. NULL while there is no such cluster.
    baseline        BLOB,
    PRIMARY KEY (exam_id, number)
) STRICT;

CREATE TABLE task_results (
    exam_id  INTEGER NOT NULL,
    number   INTEGER NOT NULL,
    check_id TEXT NOT NULL,
    status   TEXT NOT NULL CHECK (status IN ('met', 'unmet', 'unknown')),
    observed TEXT NOT NULL,
    PRIMARY KEY (exam_id, number, check_id),
    FOREIGN KEY (exam_id, number) REFERENCES tasks (exam_id, number) ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
