package scoredb

import (
	"context"
	"database/sql"
	"errors"
	"strings"
)

// A Rejudge says what a stored record is worth under the rules being served. Its error is
// [ErrRefused] for a record that they refuse, and [ErrUndecided] for one to try another
// time. Any other error ends the work.
type Rejudge func(record string) (Score, error)

// The errors of a [Rejudge].
var (
	ErrRefused   = errors.New("the rules refuse the record")
	ErrUndecided = errors.New("there is no verdict on the record")
)

// A Tally counts the entries that [DB.Revise] has looked at.
type Tally struct{ Moved, Stayed, Undecided int }

var (
	selectUnrevised = declare(`SELECT id, arrivals FROM score_tables t WHERE ` + unrevised("$1", "$2") + ` ORDER BY id`)
	selectBatch     = declare(`SELECT ` + storedColumns + fromPlacings + ` WHERE e.table_id = $1 AND e.standing > $2 ORDER BY e.standing LIMIT $3`)
	selectHidden    = declare(`SELECT ` + storedColumns + fromPlacings + ` WHERE e.table_id = $1 AND e.standing IS NULL`)
	markRevised     = declare(`UPDATE score_tables SET differs_under = $1 WHERE id = $2 AND arrivals = $3`)
)

// unrevised is the condition that a table t has entries which have not been tried under a revision of its game.
// The two ranges keep the index from reading all the tables of the revision itself.
func unrevised(game, revision string) string {
	return strings.NewReplacer("{game}", game, "{revision}", revision).Replace(`
		(t.game = {game} AND t.revision < {revision} OR t.game = {game} AND t.revision > {revision})
		AND t.differs_under <> {revision} AND EXISTS (SELECT 1 FROM entries WHERE table_id = t.id)`)
}

// Revise moves the entries of a game's other revisions to the tables of one revision, if they
// have the same result there. Each keeps its number, name, date and record. The others stay
// where they are, and are not looked at again for this revision.
//
// It may be cut short at any moment, and several programs may do it at once.
func (db *DB) Revise(ctx context.Context, game, revision string, rejudge Rejudge) (Tally, error) {
	type table struct{ id, arrivals int64 }
	var tables []table
	err := db.read(ctx, func(t txn) error {
		return t.each(func(rows *sql.Rows) error {
			var u table
			err := rows.Scan(&u.id, &u.arrivals)
			tables = append(tables, u)
			return err
		}, selectUnrevised, game, revision)
	})
	if err != nil {
		return Tally{}, err
	}
	r := reviser{db: db, rejudge: rejudge}
	for _, table := range tables {
		before := r.Tally
		if err := r.reviseTable(ctx, table.id); err != nil {
			return r.Tally, err
		}
		if r.Undecided > before.Undecided || r.Stayed == before.Stayed {
			continue
		}
		if err := db.writeInTime(ctx, func(t txn) error { return t.exec(markRevised, revision, table.id, table.arrivals) }); err != nil {
			return r.Tally, err
		}
	}
	return r.Tally, nil
}

// A reviser is one call of [DB.Revise].
type reviser struct {
	db      *DB
	rejudge Rejudge
	Tally
}

// reviseTable goes from the best entry down, so that the top of a table is the first to be whole.
func (r *reviser) reviseTable(ctx context.Context, table int64) error {
	for after := top; ; {
		batch, err := r.reviseBatch(ctx, selectBatch, table, after, maxGroup)
		if err != nil {
			return err
		}
		if len(batch) == 0 {
			_, err := r.reviseBatch(ctx, selectHidden, table)
			return err
		}
		after = batch[len(batch)-1].at
	}
}

// reviseBatch revises the entries of a query, and returns them as they were. No lock is held while they are replayed.
func (r *reviser) reviseBatch(ctx context.Context, query statement, args ...any) (batch []storedEntry, err error) {
	err = r.db.read(ctx, func(t txn) (err error) {
		batch, err = t.allStored(query, args...)
		return err
	})
	if err != nil {
		return nil, err
	}
	var unchanged []unchangedEntry
	for _, e := range batch {
		var record string
		if err := r.db.read(ctx, func(t txn) error { return t.row(selectRecord, e.id).Scan(&record) }); err != nil {
			return nil, err
		}
		switch score, err := r.rejudge(record); {
		case errors.Is(err, ErrUndecided):
			r.Undecided++
		case errors.Is(err, ErrRefused), err == nil && !score.SameResult(e.Score):
			r.Stayed++
		case err != nil:
			return nil, err
		default:
			score.Record = ""
			unchanged = append(unchanged, unchangedEntry{e, score})
		}
	}
	if len(unchanged) == 0 {
		return batch, nil
	}
	return batch, r.db.writeInTime(ctx, func(t txn) error { return r.moveAll(t, unchanged) })
}

// An unchangedEntry has the same result under the new rules.
type unchangedEntry struct {
	was storedEntry
	now Score
}

func (r *reviser) moveAll(t txn, unchanged []unchangedEntry) error {
	for _, u := range unchanged {
		e, err := t.stored(u.was.id)
		if err != nil {
			return err
		}
		if e.table != u.was.table || e.Table.Game != u.now.Table.Game {
			continue // another program was quicker
		}
		if !e.SameResult(u.was.Score) || e.Clock != u.was.Clock { // a later send has replaced it
			r.Undecided++
			continue
		}
		switch moved, err := t.moveUnlessTwin(e, u.now); {
		case err != nil:
			return err
		case moved:
			r.Moved++
		default:
			r.Stayed++
		}
	}
	return nil
}

// moveUnlessTwin moves an entry to the table of s, unless its game has a place there already.
func (t txn) moveUnlessTwin(e storedEntry, s Score) (moved bool, err error) {
	if twin, err := t.hasTwin(e.id, s); twin || err != nil {
		return false, err
	}
	if err := t.mark(e.id, s.Marks); err != nil {
		return false, err
	}
	return true, t.move(e, s)
}
