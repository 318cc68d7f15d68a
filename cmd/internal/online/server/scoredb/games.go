package scoredb

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
)

var (
	selectGame = declare(`SELECT g.renamed_to, COALESCE(n.closed, g.closed) FROM games g LEFT JOIN games n ON n.name = g.renamed_to WHERE g.name = $1`)
	upsertGame = declare(`INSERT INTO games (name, revision) VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET revision = excluded.revision, renamed_to = ''`)
)

// A gameState is what a score needs to know of its game.
type gameState struct {
	name   string // that of its tables, which is another if it has been renamed
	closed bool
}

func (t txn) game(name string) (g gameState, err error) {
	if err = t.row(selectGame, name).Scan(&g.name, &g.closed); errors.Is(err, sql.ErrNoRows) {
		err = nil
	}
	g.name = cmp.Or(g.name, name)
	return g, err
}

// Closed reports whether a game's tables take no more scores.
func (db *DB) Closed(ctx context.Context, game string) (closed bool, err error) {
	err = db.read(ctx, func(t txn) error {
		g, err := t.game(game)
		closed = g.closed
		return err
	})
	return closed, err
}
