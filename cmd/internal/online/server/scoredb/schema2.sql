-- How many entries a table has ever taken. Its total falls when some move on.
ALTER TABLE score_tables ADD COLUMN arrivals BIGINT NOT NULL DEFAULT 0;
UPDATE score_tables SET arrivals = total;

-- Another revision of the game, under which all of the table's entries are known to end differently.
ALTER TABLE score_tables ADD COLUMN differs_under TEXT NOT NULL DEFAULT '';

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
