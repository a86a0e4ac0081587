-- +goose Up

-- A guided mission's open step, from 0, and whether its set-up has yet to end.
ALTER TABLE attempts ADD COLUMN step INTEGER NOT NULL DEFAULT 0;
ALTER TABLE attempts ADD COLUMN step_opening INTEGER NOT NULL DEFAULT 0;
