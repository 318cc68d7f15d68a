package scoredb

import (
	"cmp"
	"database/sql"
	"errors"
	"time"
)

// A storedEntry is an entry's place and result. Its score has no marks, key or record.
type storedEntry struct {
	Score
	id, table int64
	at        standing // nil while it is hidden
	owner     []byte
}

func (e storedEntry) hidden() bool { return e.at == nil }

const storedColumns = `e.id, e.table_id, e.standing, e.owner, e.name, e.score, e.moves, e.millis, e.won, e.given_up, t.game, t.revision, t.terms`

var (
	selectStored = declare(`SELECT ` + storedColumns + fromPlacings + ` WHERE e.id = $1`)
	updatePlace  = declare(`UPDATE entries SET table_id = $1, standing = $2 WHERE id = $3`)
	clearPlace   = declare(`UPDATE entries SET standing = NULL WHERE id = $1`)
	upsertTable  = declare(`INSERT INTO score_tables (game, revision, terms, total, arrivals) VALUES ($1, $2, $3, 1, 1)
		ON CONFLICT (game, revision, terms) DO UPDATE
		SET total = score_tables.total + 1, arrivals = score_tables.arrivals + 1, differs_under = ''
		RETURNING id, total, arrivals, (SELECT COALESCE(MAX(id), 0) + 1 FROM entries)`)
	shrinkTable = declare(`UPDATE score_tables SET total = total - 1 WHERE id = $1`)
	shrinkSpan  = declare(`UPDATE spans SET size = size - 1 WHERE table_id = $1 AND start =
		(SELECT start FROM spans WHERE table_id = $1 AND start <= $2 ORDER BY start DESC LIMIT 1)`)
)

// scanStored reads storedColumns, and then more.
func scanStored(scan func(...any) error, more ...any) (e storedEntry, err error) {
	var millis int64
	var game, revision, terms string
	err = scan(append([]any{&e.id, &e.table, &e.at, &e.owner, &e.Name, &e.Points, &e.Moves, &millis, &e.Won, &e.GivenUp, &game, &revision, &terms}, more...)...)
	if err == nil {
		e.Clock = time.Duration(millis) * time.Millisecond
		e.Table, err = decodeTable(game, revision, terms)
	}
	return e, err
}

// stored returns an entry, hidden or not.
func (t txn) stored(id int64) (storedEntry, error) {
	e, err := scanStored(t.row(selectStored, id).Scan)
	if errors.Is(err, sql.ErrNoRows) {
		err = ErrNotFound
	}
	return e, err
}

// allStored returns the entries of a query that selects storedColumns.
func (t txn) allStored(query statement, args ...any) (entries []storedEntry, err error) {
	err = t.each(func(rows *sql.Rows) error {
		e, err := scanStored(rows.Scan)
		entries = append(entries, e)
		return err
	}, query, args...)
	return entries, err
}

// takeOut hides an entry, and the ranks below it close up.
func (t txn) takeOut(e storedEntry) error {
	if e.hidden() {
		return nil
	}
	if err := t.exec(shrinkSpan, e.table, e.at); err != nil {
		return err
	}
	if err := t.exec(shrinkTable, e.table); err != nil {
		return err
	}
	return t.exec(clearPlace, e.id)
}

// putIn gives a hidden entry its rank again.
func (t txn) putIn(e storedEntry) error {
	if !e.hidden() {
		return nil
	}
	_, _, err := t.rank(e.Score, e.id, func(table int64, at standing) error { return t.exec(updatePlace, table, at, e.id) })
	return err
}

// move gives an entry the table and the rank of a score. A hidden one stays hidden.
func (t txn) move(e storedEntry, s Score) error {
	if err := t.takeOut(e); err != nil {
		return err
	}
	if err := t.putIn(storedEntry{Score: s, id: e.id}); err != nil || !e.hidden() {
		return err
	}
	moved, err := t.stored(e.id)
	if err != nil {
		return err
	}
	return t.takeOut(moved)
}

// rank counts a score in its table, and has put write the entry there. The id is 0 for a new entry.
func (t txn) rank(s Score, id int64, put func(table int64, at standing) error) (rank, total int, err error) {
	var table, arrivals, nextID int64
	if err := t.row(upsertTable, s.Table.Game, s.Table.Revision, encodeTerms(s.Table)).Scan(&table, &total, &arrivals, &nextID); err != nil {
		return 0, 0, err
	}
	if arrivals == 1 {
		if err := t.exec(upsertSpan, table, top, 0); err != nil {
			return 0, 0, err
		}
	}
	at := standingOf(s, cmp.Or(id, nextID))
	if err := put(table, at); err != nil {
		return 0, 0, err
	}
	within, rank, err := t.place(table, at)
	if err != nil {
		return 0, 0, err
	}
	return rank, total, t.grow(table, within)
}
