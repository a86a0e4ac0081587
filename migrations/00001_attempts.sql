-- +goose Up
-- Times are milliseconds since the Unix epoch.

CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT;

CREATE TABLE learners (
    id   INTEGER PRIMARY KEY,
    name TEXT NOT NULL
) STRICT;

-- The one learner of solo mode.
INSERT INTO learners (id, name) VALUES (1, 'owner');

-- A mission's files as an attempt began with them.
CREATE TABLE mission_versions (
    digest TEXT PRIMARY KEY,
    source BLOB NOT NULL
) STRICT;

CREATE TABLE attempts (
    id              INTEGER PRIMARY KEY AUTOINCREMENT,
    learner_id      INTEGER NOT NULL REFERENCES learners (id) ON DELETE CASCADE,
    mission_id      TEXT NOT NULL,
    mission_version TEXT NOT NULL REFERENCES mission_versions (digest),
    seed            INTEGER NOT NULL,
    state           TEXT NOT NULL DEFAULT 'open' CHECK (state IN ('open', 'passed', 'failed', 'left')),
    score           INTEGER NOT NULL DEFAULT 0,
    resets          INTEGER NOT NULL DEFAULT 0,
    started_at      INTEGER NOT NULL,
    ready_at        INTEGER,
    ended_at        INTEGER,
    -- The cluster as set-up left it. NULL while there is no such cluster.
    baseline        BLOB
) STRICT;

CREATE INDEX attempts_by_learner ON attempts (learner_id, mission_id);
CREATE UNIQUE INDEX one_open_attempt ON attempts (learner_id) WHERE state = 'open';

CREATE TABLE results (
    attempt_id INTEGER NOT NULL REFERENCES attempts (id) ON DELETE CASCADE,
    check_id   TEXT NOT NULL,
    status     TEXT NOT NULL CHECK (status IN ('met', 'unmet', 'unknown')),
    observed   TEXT NOT NULL,
    -- When the status last turned.
    turned_at  INTEGER NOT NULL,
    PRIMARY KEY (attempt_id, check_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE hints (
    attempt_id INTEGER NOT NULL REFERENCES attempts (id) ON DELETE CASCADE,
    check_id   TEXT NOT NULL,
    number     INTEGER NOT NULL,
    shown_at   INTEGER NOT NULL,
    PRIMARY KEY (attempt_id, check_id, number)
) STRICT, WITHOUT ROWID;
