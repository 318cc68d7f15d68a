package scoredb

import (
	"cmp"
	"context"
	"database/sql"
	"fmt"
	"slices"
	"strings"

	"github.com/puzzles/puzzles/cmd/internal/online/api"
)

// A KnownGame is one that has been served, or has scores.
type KnownGame struct {
	Name     string
	Revision string // the last that was served, or "" if that is not known
	Closed   bool
}

// A Result is a whole table.
type Result struct {
	api.Table
	Earlier bool        // whether its revision is no longer served
	Closed  bool        // whether its game is
	Ranked  []api.Entry // best first
	Hidden  []api.Entry // with no rank
}

var (
	selectKnownGames = declare(`SELECT name, revision, closed FROM games WHERE renamed_to = ''
		UNION SELECT game, '', FALSE FROM score_tables WHERE game NOT IN (SELECT name FROM games)`)
	selectResults = declare(`SELECT ` + entryColumns + `, e.standing IS NULL, t.id, t.revision, t.terms` + fromPlacings +
		` WHERE t.game = $1 ORDER BY t.id, e.standing, e.id`)
)

// KnownGames returns all the games that the database knows, by name.
func (db *DB) KnownGames(ctx context.Context) (games []KnownGame, err error) {
	err = db.read(ctx, func(t txn) error {
		return t.each(func(rows *sql.Rows) error {
			var g KnownGame
			err := rows.Scan(&g.Name, &g.Revision, &g.Closed)
			games = append(games, g)
			return err
		}, selectKnownGames)
	})
	slices.SortFunc(games, func(a, b KnownGame) int {
		return cmp.Or(strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)), strings.Compare(a.Name, b.Name))
	})
	return games, err
}

// Results returns the tables of a game as they are at one moment, the plainest first. It takes as long as it needs.
func (db *DB) Results(ctx context.Context, game KnownGame) ([]Result, error) {
	var results []Result
	var last int64
	err := db.readers.transact(ctx, &sql.TxOptions{ReadOnly: true}, func(t txn) error {
		return t.each(func(rows *sql.Rows) error {
			var (
				hidden          bool
				table           int64
				revision, terms string
			)
			e, err := scanEntry(rows.Scan, &hidden, &table, &revision, &terms)
			if err == nil && table != last {
				r := Result{Earlier: game.Revision != "" && revision != game.Revision, Closed: game.Closed}
				r.Table, err = decodeTable(game.Name, revision, terms)
				results, last = append(results, r), table
			}
			if err != nil {
				return err
			}
			if r := &results[len(results)-1]; hidden {
				r.Hidden = append(r.Hidden, e)
			} else {
				e.Rank = len(r.Ranked) + 1
				r.Ranked = append(r.Ranked, e)
			}
			return nil
		}, selectResults, game.Name)
	})
	slices.SortStableFunc(results, compareResults)
	return results, err
}

func compareResults(a, b Result) int {
	last := map[bool]int{true: 1}
	return cmp.Or(
		last[a.Earlier]-last[b.Earlier], strings.Compare(a.Revision, b.Revision), strings.Compare(a.Daily, b.Daily),
		len(a.Options)-len(b.Options), strings.Compare(fmt.Sprint(a.Options), fmt.Sprint(b.Options)),
		cmp.Compare(a.Timed, b.Timed), a.Level-b.Level, last[a.Assisted]-last[b.Assisted])
}
