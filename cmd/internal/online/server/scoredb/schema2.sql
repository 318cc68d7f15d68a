-- An entry loses its digest to the marks below, and has no standing while it is hidden.
{loosen entries}

-- Tells whose entry it is, whatever name it shows.
ALTER TABLE entries ADD COLUMN owner {bytes};

-- What a game is known by when it comes again. An entry keeps the marks of all its sends.
CREATE TABLE marks (
    mark     {bytes} NOT NULL,
    entry_id BIGINT NOT NULL,
    PRIMARY KEY (mark, entry_id)
) {clustered};

-- How many entries a table has ever taken. Its total falls when some move on.
ALTER TABLE score_tables ADD COLUMN arrivals BIGINT NOT NULL DEFAULT 0;
UPDATE score_tables SET arrivals = total;

-- Another revision of the game, under which all of the table's entries are known to end differently.
ALTER TABLE score_tables ADD COLUMN differs_under TEXT NOT NULL DEFAULT '';

CREATE TABLE games (
    name       TEXT PRIMARY KEY,
    revision   TEXT NOT NULL DEFAULT '', -- the last that any instance began to serve
    since      BIGINT NOT NULL DEFAULT 0, -- when it took this name, in Unix milliseconds
    renamed_to TEXT NOT NULL DEFAULT '', -- the game that has its tables now
    closed     BOOLEAN NOT NULL DEFAULT FALSE
);

-- Each text that a game has been served with.
CREATE TABLE scripts (
    revision TEXT NOT NULL,
    game     TEXT NOT NULL,
    source   {bytes} NOT NULL,
    PRIMARY KEY (revision, game)
);

-- The name and the last good text of each script in the games folder.
CREATE TABLE served_files (
    path   {bytes} PRIMARY KEY,
    game   TEXT NOT NULL,
    source {bytes} NOT NULL -- empty once the file has gone
);
