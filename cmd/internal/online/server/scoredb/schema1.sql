CREATE TABLE score_tables (
    id       {serial} PRIMARY KEY,
    game     TEXT NOT NULL,
    revision TEXT NOT NULL,
    terms    TEXT NOT NULL, -- options, level, limit, day and help, as a URL's query
    total    BIGINT NOT NULL,
    UNIQUE (game, revision, terms)
);
CREATE INDEX score_tables_by_total ON score_tables (game, revision, total, id);

CREATE TABLE entries (
    id       {serial} PRIMARY KEY,
    table_id BIGINT NOT NULL REFERENCES score_tables,
    standing {bytes} NOT NULL, -- sorts a table, best first
    digest   {bytes} NOT NULL UNIQUE, -- of the game played
    name     TEXT NOT NULL,
    score    BIGINT NOT NULL,
    moves    BIGINT NOT NULL,
    millis   BIGINT NOT NULL,
    won      BOOLEAN NOT NULL,
    given_up BOOLEAN NOT NULL,
    received BIGINT NOT NULL, -- Unix seconds
    UNIQUE (table_id, standing)
);

CREATE TABLE records (
    entry_id BIGINT PRIMARY KEY REFERENCES entries,
    record   {bytes} NOT NULL
);
-- PostgreSQL would compress each record while all other writers wait.
{uncompressed}

-- A span counts a table's entries from one standing up to the next span's.
CREATE TABLE spans (
    table_id BIGINT NOT NULL REFERENCES score_tables,
    start    {bytes} NOT NULL,
    size     BIGINT NOT NULL,
    PRIMARY KEY (table_id, start)
) {clustered};
