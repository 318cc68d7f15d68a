package scoredb

import (
	"context"
	"database/sql"
	"errors"
)

// A Script is a text that a game has been served with.
type Script struct{ Game, Revision, Source string }

var (
	countScript  = declare(`SELECT COUNT(*) FROM scripts WHERE revision = $1 AND game = $2`)
	insertScript = declare(`INSERT INTO scripts VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`)
	selectScript = declare(`SELECT game, source FROM scripts WHERE revision = $1 ORDER BY game = $2 DESC, game LIMIT 1`)
)

// AddScripts keeps the texts that are not kept yet. With none of those, it writes nothing.
func (db *DB) AddScripts(ctx context.Context, scripts ...Script) error {
	var missing []Script
	err := db.read(ctx, func(t txn) error {
		for _, s := range scripts {
			var n int
			if err := t.row(countScript, s.Revision, s.Game).Scan(&n); err != nil {
				return err
			}
			if n == 0 {
				missing = append(missing, s)
			}
		}
		return nil
	})
	if err != nil || len(missing) == 0 {
		return err
	}
	return db.writeSoon(ctx, func(t txn) error {
		for _, s := range missing {
			if err := t.exec(insertScript, s.Revision, s.Game, []byte(s.Source)); err != nil {
				return err
			}
		}
		return nil
	})
}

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
