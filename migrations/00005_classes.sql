-- +goose Up

-- Everyone is a learner, whatever their role. The owner of solo mode has no account until they become the first admin.
ALTER TABLE learners ADD COLUMN role TEXT NOT NULL DEFAULT 'learner' CHECK (role IN ('learner', 'instructor', 'admin'));
ALTER TABLE learners ADD COLUMN username TEXT NOT NULL DEFAULT '';
-- An account has a password's hash, or else its issuer and subject at an OpenID provider.
ALTER TABLE learners ADD COLUMN password TEXT;
ALTER TABLE learners ADD COLUMN identity TEXT;
-- When they last used their sandbox.
ALTER TABLE learners ADD COLUMN active_at INTEGER;

CREATE UNIQUE INDEX learners_by_username ON learners (username) WHERE password IS NOT NULL;
CREATE UNIQUE INDEX learners_by_identity ON learners (identity);

-- An id names a sandbox's folder, so none is given out twice.
INSERT INTO settings (name, value) VALUES ('last_learner', '1');

CREATE TABLE sessions (
    digest     TEXT PRIMARY KEY,
    learner_id INTEGER NOT NULL REFERENCES learners (id) ON DELETE CASCADE,
    expires_at INTEGER NOT NULL
) STRICT;

CREATE TABLE classes (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    name          TEXT NOT NULL,
    instructor_id INTEGER NOT NULL REFERENCES learners (id)
) STRICT;

CREATE TABLE members (
    class_id   INTEGER NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
    learner_id INTEGER NOT NULL REFERENCES learners (id) ON DELETE CASCADE,
    PRIMARY KEY (class_id, learner_id)
) STRICT, WITHOUT ROWID;

CREATE INDEX members_by_learner ON members (learner_id);

CREATE TABLE assignments (
    class_id   INTEGER NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
    mission_id TEXT NOT NULL,
    due_at     INTEGER,
    PRIMARY KEY (class_id, mission_id)
) STRICT;

-- A join link has a class, and a reset link a learner. All but join links work once.
CREATE TABLE links (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    token      TEXT NOT NULL UNIQUE,
    kind       TEXT NOT NULL CHECK (kind IN ('admin', 'instructor', 'join', 'reset')),
    class_id   INTEGER REFERENCES classes (id) ON DELETE CASCADE,
    learner_id INTEGER REFERENCES learners (id) ON DELETE CASCADE,
    expires_at INTEGER NOT NULL
) STRICT;

CREATE TABLE uploads (
    mission_id  TEXT PRIMARY KEY,
    owner_id    INTEGER NOT NULL REFERENCES learners (id),
    source      BLOB NOT NULL,
    uploaded_at INTEGER NOT NULL
) STRICT;
