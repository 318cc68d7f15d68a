package scoredb

import (
	"context"
	"database/sql"
	"regexp"
	"strings"

	"github.com/puzzles/puzzles/match"
)

var (
	renameFreeTables = declare(`UPDATE score_tables SET game = $2 WHERE game = $1 AND NOT EXISTS
		(SELECT 1 FROM score_tables n WHERE n.game = $2 AND n.revision = score_tables.revision AND n.terms = score_tables.terms)`)
	copyScripts   = declare(`INSERT INTO scripts SELECT revision, $2, source FROM scripts WHERE game = $1 ON CONFLICT DO NOTHING`)
	deleteScripts = declare(`DELETE FROM scripts WHERE game = $1 AND game <> $2`)
	carryClosed   = declare(`UPDATE games SET closed = closed OR (SELECT closed FROM games WHERE name = $1) WHERE name = $2`)
	pointToName   = declare(`UPDATE games SET renamed_to = $2, closed = FALSE WHERE name = $1 OR renamed_to = $1`)
	selectOfGame  = declare(`SELECT ` + storedColumns + fromPlacings + ` WHERE t.game = $1 ORDER BY e.id`)
	selectTwins   = declare(`SELECT e.id` + fromPlacings + ` JOIN marks m ON m.entry_id = e.id JOIN marks same ON same.mark = m.mark
		JOIN entries twin ON twin.id = same.entry_id AND twin.moves = e.moves AND twin.millis = e.millis
		JOIN score_tables n ON n.id = twin.table_id WHERE t.game = $1 AND n.game = $2`)
)

// RenameGame gives one game's tables and texts to another, and the scores that still come under its name.
// It does nothing if another program has renamed either.
func (db *DB) RenameGame(ctx context.Context, from, to string) error {
	return db.writeInTime(ctx, func(t txn) error {
		for _, name := range []string{from, to} {
			if g, err := t.game(name); err != nil || g.name != name {
				return err
			}
		}
		for _, s := range []statement{renameFreeTables, copyScripts, deleteScripts, carryClosed, pointToName} {
			if err := t.exec(s, from, to); err != nil {
				return err
			}
		}
		return t.merge(from, to)
	})
}

// merge moves the entries of the tables that both games have. One that is in both stays behind, and so counts once.
func (t txn) merge(from, to string) error {
	entries, err := t.allStored(selectOfGame, from)
	if err != nil || len(entries) == 0 {
		return err
	}
	twins := map[int64]bool{}
	err = t.each(func(rows *sql.Rows) error {
		var id int64
		err := rows.Scan(&id)
		twins[id] = true
		return err
	}, selectTwins, from, to)
	for _, e := range entries {
		if renamed := e.Score; err == nil && !twins[e.id] {
			renamed.Table.Game = to
			err = t.move(e, renamed)
		}
	}
	return err
}

// withGameName returns a stored record as one of the game of a name, since only that game can race it.
func withGameName(record, game string) string {
	line := gameLine.FindString(record)
	if line == "" {
		return record
	}
	return strings.Replace(record, line, gameLine.FindString(match.Record{Game: game}.String()), 1)
}

var gameLine = regexp.MustCompile(`\ngame .*\n`)
