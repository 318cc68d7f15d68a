package scoredb

import (
	"context"
	"fmt"
	"strings"

	"github.com/puzzles/puzzles/cmd/internal/online/api"
)

// MaxSpan is the size at which a span is cut in two.
const MaxSpan = maxSpan

// Fill makes a table of some thousands of entries in an empty database, much faster
// than Add would. Its spans are as small, and so as many, as they can be.
func (db *DB) Fill(ctx context.Context, table api.Table, thousands int) error {
	total := 1000 * thousands
	bytes := `X'%x'`
	if db.source.dialect.lock != "" {
		bytes = `'\x%x'`
	}
	return db.write(ctx, func(t txn) error {
		_, err := t.ExecContext(ctx, `INSERT INTO score_tables (game, revision, terms, total, arrivals) VALUES ($1, $2, $3, $4, $4)`,
			table.Game, table.Revision, encodeTerms(table), total)
		var rows []string
		for i := 0; i < total && err == nil; i++ {
			score := Score{Points: (total - i) / 40}
			at := standingOf(score, int64(i+1))
			rows = append(rows, fmt.Sprintf(`(1, `+bytes+`, `+bytes+`, 'player %d', %d, 1000, 0, FALSE, FALSE, 0)`, at, fmt.Sprintf("%032d", i), i, score.Points))
			switch {
			case i == 0:
				err = t.exec(upsertSpan, 1, top, maxSpan/2)
			case i%(maxSpan/2) == 0:
				err = t.exec(upsertSpan, 1, at, min(maxSpan/2, total-i))
			case len(rows) == 1000:
				_, err = t.ExecContext(ctx, `INSERT INTO entries (table_id, standing, owner, name, score, moves, millis, won, given_up, received) VALUES `+strings.Join(rows, ","))
				rows = nil
			}
		}
		if err == nil { // one mark each, where a real entry has up to four
			_, err = t.ExecContext(ctx, `INSERT INTO marks SELECT owner, id FROM entries`)
		}
		return err
	})
}

// MigrateAgain spoils every standing and span, and has the migration to schema 2 make them afresh.
func (db *DB) MigrateAgain(ctx context.Context) error {
	return db.write(ctx, func(t txn) error {
		if _, err := t.ExecContext(ctx, `UPDATE entries SET standing = NULL; UPDATE spans SET size = 0`); err != nil {
			return err
		}
		return fillSchema2(t)
	})
}
