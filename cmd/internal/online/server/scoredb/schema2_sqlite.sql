-- SQLite changes a constraint only by making the table anew.
CREATE TABLE new_entries (
    id       INTEGER PRIMARY KEY,
    table_id BIGINT NOT NULL REFERENCES score_tables,
    standing BLOB,
    name     TEXT NOT NULL,
    score    BIGINT NOT NULL,
    moves    BIGINT NOT NULL,
    millis   BIGINT NOT NULL,
    won      BOOLEAN NOT NULL,
    given_up BOOLEAN NOT NULL,
    received BIGINT NOT NULL,
    UNIQUE (table_id, standing)
);
INSERT INTO new_entries SELECT id, table_id, standing, name, score, moves, millis, won, given_up, received FROM entries;
DROP TABLE entries;
ALTER TABLE new_entries RENAME TO entries;
