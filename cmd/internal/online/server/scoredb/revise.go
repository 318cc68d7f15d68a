package scoredb

import (
	"context"
	"database/sql"
	"errors"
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
	selectUnrevised = declare(`SELECT id, arrivals FROM score_tables WHERE game = $1 AND revision <> $2 AND differs_under <> $2 AND total > 0 ORDER BY id`)
	selectBatch     = declare(`SELECT standing, id, score, moves, won, given_up FROM entries WHERE table_id = $1 AND standing > $2 ORDER BY standing LIMIT $3`)
	selectObstacles = declare(`SELECT (SELECT COUNT(*) FROM entries WHERE digest = $1), (SELECT COUNT(*) FROM entries WHERE id = $2 AND table_id = $3 AND standing = $4)`)
	updateEntry     = declare(`UPDATE entries SET table_id = $1, standing = $2, digest = $3 WHERE id = $4`)
	shrinkTable     = declare(`UPDATE score_tables SET total = total - 1 WHERE id = $1`)
	shrinkSpan      = declare(`UPDATE spans SET size = size - 1 WHERE table_id = $1 AND start =
		(SELECT start FROM spans WHERE table_id = $1 AND start <= $2 ORDER BY start DESC LIMIT 1)`)
	markRevised = declare(`UPDATE score_tables SET differs_under = $1 WHERE id = $2 AND arrivals = $3`)
)

// Revise moves the entries of a game's other revisions to the tables of one revision, if they
// have the same result there. Each keeps its number, name, date and record. The others stay
// where they are, and are not looked at again for this revision.
//
// It may be cut short at any moment, and several programs may do it at once.
func (db *DB) Revise(ctx context.Context, game, revision string, rejudge Rejudge) (Tally, error) {
	type unrevised struct{ id, arrivals int64 }
	var tables []unrevised
	err := db.read(ctx, func(t txn) error {
		return t.each(func(rows *sql.Rows) error {
			var u unrevised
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
		if err := db.writeSoon(ctx, func(t txn) error { return t.exec(markRevised, revision, table.id, table.arrivals) }); err != nil {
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

// A storedEntry is an entry's place and result.
type storedEntry struct {
	id, table int64
	at        standing
	score     Score
}

// reviseTable goes from the best entry down, so that the top of a table is the first to be whole.
func (r *reviser) reviseTable(ctx context.Context, table int64) error {
	for after := top; ; {
		batch, err := r.db.entriesAfter(ctx, table, after)
		if err != nil || len(batch) == 0 {
			return err
		}
		after = batch[len(batch)-1].at
		holding, err := r.holding(ctx, batch)
		if err == nil && len(holding) > 0 {
			err = r.db.writeSoon(ctx, func(t txn) error { return r.moveAll(t, holding) })
		}
		if err != nil {
			return err
		}
	}
}

func (db *DB) entriesAfter(ctx context.Context, table int64, after standing) (batch []storedEntry, err error) {
	err = db.read(ctx, func(t txn) error {
		return t.each(func(rows *sql.Rows) error {
			e := storedEntry{table: table}
			err := rows.Scan(&e.at, &e.id, &e.score.Points, &e.score.Moves, &e.score.Won, &e.score.GivenUp)
			batch = append(batch, e)
			return err
		}, selectBatch, table, after, maxGroup)
	})
	return batch, err
}

// holding returns the entries whose result holds, each with its new score. No lock is held meanwhile.
func (r *reviser) holding(ctx context.Context, batch []storedEntry) (holding []storedEntry, err error) {
	for _, e := range batch {
		var record string
		if err := r.db.read(ctx, func(t txn) error { return t.row(selectRecord, e.id).Scan(&record) }); err != nil {
			return nil, err
		}
		switch score, err := r.rejudge(record); {
		case errors.Is(err, ErrUndecided):
			r.Undecided++
		case errors.Is(err, ErrRefused), err == nil && !score.SameResult(e.score):
			r.Stayed++
		case err != nil:
			return nil, err
		default:
			e.score, e.score.Record = score, ""
			holding = append(holding, e)
		}
	}
	return holding, nil
}

// SameResult reports whether two games have the same points, moves and ending.
func (s Score) SameResult(other Score) bool {
	return s.Points == other.Points && s.Moves == other.Moves && s.Won == other.Won && s.GivenUp == other.GivenUp
}

func (r *reviser) moveAll(t txn, entries []storedEntry) error {
	for _, e := range entries {
		var twins, unmoved int
		if err := t.row(selectObstacles, e.score.Digest[:], e.id, e.table, e.at).Scan(&twins, &unmoved); err != nil {
			return err
		}
		switch {
		case unmoved == 0: // another program was quicker
		case twins > 0: // the same game was sent under both revisions, and counts once
			r.Stayed++
		default:
			if err := t.move(e); err != nil {
				return err
			}
			r.Moved++
		}
	}
	return nil
}

func (t txn) move(e storedEntry) error {
	if err := t.exec(shrinkSpan, e.table, e.at); err != nil {
		return err
	}
	if err := t.exec(shrinkTable, e.table); err != nil {
		return err
	}
	_, _, err := t.rank(e.score, e.id, func(table int64, at standing) error {
		return t.exec(updateEntry, table, at, e.score.Digest[:], e.id)
	})
	return err
}

// writeSoon is write, within our patience for the group ahead and for its own work.
func (db *DB) writeSoon(ctx context.Context, work func(txn) error) error {
	ctx, cancel := context.WithTimeout(ctx, 2*patience)
	defer cancel()
	return db.write(ctx, work)
}
