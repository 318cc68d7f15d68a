package scoredb

import (
	"context"
	"database/sql"
	"errors"
)

// A Script is a text that a game has been served with. A game written in Go has no source.
type Script struct{ Game, Revision, Source string }

var (
	insertScript = declare(`INSERT INTO scripts VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`)
	selectScript = declare(`SELECT game, source FROM scripts WHERE revision = $1 ORDER BY game = $2 DESC, game LIMIT 1`)
)

// Script returns the text of a revision, if any game has been served with it. Of several such
// games it prefers the one named.
func (db *DB) Script(ctx context.Context, game, revision string) (s Script, ok bool, err error) {
	s.Revision = revision
	err = db.read(ctx, func(t txn) error { return t.row(selectScript, revision, game).Scan(&s.Game, &s.Source) })
	if errors.Is(err, sql.ErrNoRows) {
		return Script{}, false, nil
	}
	return s, err == nil, err
}
