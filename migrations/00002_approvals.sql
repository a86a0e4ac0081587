-- +goose Up

-- Versions of outside missions that may run on real nodes.
CREATE TABLE approvals (
    digest      TEXT PRIMARY KEY,
    approved_at INTEGER NOT NULL
) STRICT;
