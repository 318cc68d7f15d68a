-- A database of schema version 1, with one score. Never edit it.
CREATE TABLE schema_versions (version BIGINT PRIMARY KEY);

CREATE TABLE score_tables (
    id       INTEGER PRIMARY KEY,
    game     TEXT NOT NULL,
    revision TEXT NOT NULL,
    terms    TEXT NOT NULL,
    total    BIGINT NOT NULL,
    UNIQUE (game, revision, terms)
);
CREATE INDEX score_tables_by_total ON score_tables (game, revision, total, id);

CREATE TABLE entries (
    id       INTEGER PRIMARY KEY,
    table_id BIGINT NOT NULL REFERENCES score_tables,
    standing BLOB NOT NULL,
    digest   BLOB NOT NULL UNIQUE,
    name     TEXT NOT NULL,
    score    BIGINT NOT NULL,
    moves    BIGINT NOT NULL,
    millis   BIGINT NOT NULL,
    won      BOOLEAN NOT NULL,
    given_up BOOLEAN NOT NULL,
    received BIGINT NOT NULL,
    UNIQUE (table_id, standing)
);

CREATE TABLE records (
    entry_id BIGINT PRIMARY KEY REFERENCES entries,
    record   BLOB NOT NULL
);

CREATE TABLE spans (
    table_id BIGINT NOT NULL REFERENCES score_tables,
    start    BLOB NOT NULL,
    size     BIGINT NOT NULL,
    PRIMARY KEY (table_id, start)
) WITHOUT ROWID;

INSERT INTO schema_versions VALUES (1);
INSERT INTO score_tables (game, revision, terms, total) VALUES ('2048', '1', 'option.size=5x5&timed=90', 1);
INSERT INTO spans VALUES (1, X'00', 1);
INSERT INTO entries (table_id, standing, digest, name, score, moves, millis, won, given_up, received) VALUES (
    1, X'7ffffffffffffffb0100000000000005dc0000000000000001',
    X'c5727581ad08cbae3c37c52e14c361c6929ffb023e1c5e48f889cd3b42b0557a',
    'Ada', 4, 2, 1500, FALSE, TRUE, 1798178400);
INSERT INTO records VALUES (1, CAST('puzzles record 1
game 2048
revision 1
option size 5x5
option target 2048
seed 0
timed 90.000
time 1.500
moves
1.000 left
1.500 up
end
' AS BLOB));
