package scoredb

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/online/api"
)

// A Score is a game that has been replayed.
type Score struct {
	Table   api.Table
	Digest  [sha256.Size]byte // two scores with one digest are the same game
	Name    string
	Points  int
	Moves   int
	Clock   time.Duration
	Won     bool
	GivenUp bool
	Record  string
}

// An addition is a score on its way to the disk, and then what became of it.
type addition struct {
	score Score
	done  chan struct{}

	placing api.Placing
	isNew   bool
	err     error
}

// Add stores a score, unless that game is there already, and returns its place once
// it is safely on disk. After an error it may or may not be stored, so add it again.
func (db *DB) Add(ctx context.Context, score Score) (placing api.Placing, isNew bool, err error) {
	ctx, cancel := context.WithTimeout(ctx, 2*patience) // for the group ahead, and its own
	defer cancel()
	a := &addition{score: score, done: make(chan struct{})}
	select {
	case db.additions <- a:
	case <-db.closing:
		return api.Placing{}, false, errors.New("the database is closed")
	case <-ctx.Done():
		return api.Placing{}, false, ctx.Err()
	}
	select {
	case <-a.done:
		return a.placing, a.isNew, a.err
	case <-ctx.Done():
		return api.Placing{}, false, ctx.Err()
	}
}

// commitGroups stores all the scores that are waiting in one transaction, again and
// again. A lone score waits for no other, and a crowd shares one flush of the disk.
func (db *DB) commitGroups() {
	defer close(db.closed)
	for {
		select {
		case first := <-db.additions:
			db.commit(db.gather(first))
		case <-db.closing:
			return
		}
	}
}

// The most in a group, so that it ends well within our patience.
const maxGroup, maxGroupBytes = 64, 4 << 20

func (db *DB) gather(first *addition) []*addition {
	group := []*addition{first}
	for size := len(first.score.Record); len(group) < maxGroup && size < maxGroupBytes; {
		select {
		case a := <-db.additions:
			group, size = append(group, a), size+len(a.score.Record)
		default:
			return group
		}
	}
	return group
}

func (db *DB) commit(group []*addition) {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	err := db.write(ctx, func(t txn) (err error) {
		for _, a := range group {
			a.placing, err = t.placing(selectByDigest, a.score.Digest[:])
			if a.isNew = errors.Is(err, ErrNotFound); a.isNew {
				a.placing, err = t.insert(a.score)
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
	for _, a := range group {
		a.err = err
		close(a.done)
	}
}

var (
	upsertTable = declare(`INSERT INTO score_tables (game, revision, terms, total, arrivals) VALUES ($1, $2, $3, 1, 1)
		ON CONFLICT (game, revision, terms) DO UPDATE
		SET total = score_tables.total + 1, arrivals = score_tables.arrivals + 1, differs_under = ''
		RETURNING id, total, arrivals, (SELECT COALESCE(MAX(id), 0) + 1 FROM entries)`)
	insertEntry = declare(`INSERT INTO entries (table_id, standing, digest, name, score, moves, millis, won, given_up, received)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10) RETURNING id`)
	insertRecord = declare(`INSERT INTO records VALUES ($1, $2)`)
)

func (t txn) insert(s Score) (p api.Placing, err error) {
	p.Table = s.Table
	p.Entry = api.Entry{
		Name: s.Name, Score: s.Points, Moves: s.Moves, Seconds: api.Seconds(s.Clock),
		Won: s.Won, GivenUp: s.GivenUp, Date: time.Now().UTC().Truncate(time.Second),
	}
	p.Rank, p.Total, err = t.rank(s, 0, func(table int64, at standing) error {
		row := t.row(insertEntry, table, at, s.Digest[:], s.Name, s.Points, s.Moves, s.Clock.Milliseconds(), s.Won, s.GivenUp, p.Date.Unix())
		if err := row.Scan(&p.ID); err != nil {
			return err
		}
		return t.exec(insertRecord, p.ID, []byte(s.Record))
	})
	return p, err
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
