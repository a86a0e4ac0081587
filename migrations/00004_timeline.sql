-- +goose Up

-- What happened in an attempt. store.MomentKind says what each kind's subject and text hold.
CREATE TABLE moments (
    attempt_id INTEGER NOT NULL REFERENCES attempts (id) ON DELETE CASCADE,
    kind       TEXT NOT NULL,
    at         INTEGER NOT NULL,
    subject    TEXT NOT NULL,
    text       TEXT NOT NULL
) STRICT;

CREATE INDEX moments_by_attempt ON moments (attempt_id, kind, at);

INSERT INTO moments SELECT id, 'hand-over', ready_at, '', '' FROM attempts WHERE ready_at IS NOT NULL;

-- When the learner asked for the solution, during the attempt.
ALTER TABLE attempts ADD COLUMN solution_at INTEGER;
-- What a downloaded kubeconfig signs in with. It counts only while the attempt is open.
ALTER TABLE attempts ADD COLUMN token TEXT;
