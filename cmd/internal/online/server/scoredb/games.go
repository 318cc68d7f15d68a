package scoredb

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"slices"
	"strings"
	"time"
)

var (
	selectGame = declare(`SELECT g.renamed_to, COALESCE(n.closed, g.closed) FROM games g LEFT JOIN games n ON n.name = g.renamed_to WHERE g.name = $1`)
	upsertGame = declare(`INSERT INTO games (name, revision, since) VALUES ($1, $2, $3) ON CONFLICT (name) DO UPDATE
		SET revision = excluded.revision, renamed_to = '',
		since = CASE WHEN games.renamed_to = '' AND games.revision <> '' THEN games.since ELSE excluded.since END`)
	selectRenamed = declare(`SELECT name, renamed_to FROM games WHERE renamed_to <> '' ORDER BY name`)
	selectGames   = declare(`SELECT name, revision, since, EXISTS (SELECT 1 FROM score_tables t WHERE ` + unrevised("g.name", "g.revision") + `)
		FROM games g WHERE renamed_to = '' ORDER BY since DESC, name`)
)

// A Game is a name that has been served, as all instances last heard of it.
type Game struct {
	Name, Revision string
	Since          time.Time // when it took the name
	Unrevised      bool      // whether [DB.Revise] has work to do for it
}

// Games returns all but those that have been renamed, the newest first.
func (db *DB) Games(ctx context.Context) (games []Game, err error) {
	err = db.read(ctx, func(t txn) error {
		return t.each(func(rows *sql.Rows) error {
			var g Game
			var since int64
			err := rows.Scan(&g.Name, &g.Revision, &since, &g.Unrevised)
			g.Since = time.UnixMilli(since)
			games = append(games, g)
			return err
		}, selectGames)
	})
	return games, err
}

// Serve makes each script its game's latest, and keeps its text if it has one. With nothing new, it writes nothing.
func (db *DB) Serve(ctx context.Context, scripts ...Script) error {
	games, err := db.Games(ctx)
	scripts = slices.DeleteFunc(slices.Clone(scripts), func(s Script) bool {
		return slices.ContainsFunc(games, func(g Game) bool { return g.Name == s.Game && g.Revision == s.Revision })
	})
	if err != nil || len(scripts) == 0 {
		return err
	}
	now := time.Now().UnixMilli()
	return db.writeInTime(ctx, func(t txn) error {
		for _, s := range scripts {
			err := t.exec(upsertGame, s.Game, s.Revision, now)
			if err == nil && s.Source != "" {
				err = t.exec(insertScript, s.Revision, s.Game, []byte(s.Source))
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
}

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

// FormerNames returns the names that have been renamed to a game's.
func (db *DB) FormerNames(ctx context.Context, game string) (names []string, err error) {
	err = db.eachRename(ctx, func(from, to string) {
		if to == game {
			names = append(names, from)
		}
	})
	return names, err
}

func (db *DB) eachRename(ctx context.Context, visit func(from, to string)) error {
	return db.read(ctx, func(t txn) error {
		return t.each(func(rows *sql.Rows) error {
			var from, to string
			err := rows.Scan(&from, &to)
			visit(from, to)
			return err
		}, selectRenamed)
	})
}

// PresentName returns the name that a game, named in any letter case, has been renamed to, or else the one given.
func (db *DB) PresentName(ctx context.Context, game string) (name string, err error) {
	// The names are compared here, since the two databases differ on letter case and on what is text at all.
	err = db.eachRename(ctx, func(from, to string) {
		if from == game || name == "" && strings.EqualFold(from, game) {
			name = to
		}
	})
	return cmp.Or(name, game), err
}
