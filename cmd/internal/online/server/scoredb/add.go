package scoredb

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/online/api"
)

// A Score is a game that has been replayed.
type Score struct {
	Table   api.Table
	Marks   Marks
	Name    string
	Key     string // see [api.Submission]
	Points  int
	Moves   int
	Clock   time.Duration
	Won     bool
	GivenUp bool
	Record  string
}

// SameResult reports whether two games have the same points, moves and ending.
func (s Score) SameResult(other Score) bool {
	return s.Points == other.Points && s.Moves == other.Moves && s.Won == other.Won && s.GivenUp == other.GivenUp
}

// The errors of [DB.Add] for a score that it gives no place.
var (
	ErrClosed = errors.New("the organiser has closed this game's tables")
	ErrHidden = errors.New("the organiser has taken this game out of its table")
)

// An addition is a score on its way to the disk, and then what became of it.
type addition struct {
	score  Score
	closed bool // whether its game is
	done   chan struct{}

	placing api.Placing
	err     error
}

// Add stores a score, and returns its place once it is safely on disk. A game has one entry, however
// often it comes. After an error of the database it may or may not be stored, so add it again.
func (db *DB) Add(ctx context.Context, score Score) (api.Placing, error) {
	ctx, cancel := context.WithTimeout(ctx, 2*patience) // for the group ahead, and its own
	defer cancel()
	a := &addition{score: score, done: make(chan struct{})}
	select {
	case db.additions <- a:
	case <-db.closing:
		return api.Placing{}, errors.New("the database is closed")
	case <-ctx.Done():
		return api.Placing{}, ctx.Err()
	}
	select {
	case <-a.done:
		return a.placing, a.err
	case <-ctx.Done():
		return api.Placing{}, ctx.Err()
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
		games := map[string]gameState{}
		for _, a := range group {
			game, known := games[a.score.Table.Game]
			if !known {
				if game, err = t.game(a.score.Table.Game); err != nil {
					return err
				}
				games[a.score.Table.Game] = game
			}
			a.score.Table.Game = game.name // this instance may not have seen it renamed yet
			a.closed = game.closed
		}
		for batch := range slices.Chunk(group, batchSize) {
			if err := t.addAll(batch); err != nil {
				return err
			}
		}
		return nil
	})
	for _, a := range group {
		if err != nil {
			a.err = err
		}
		close(a.done)
	}
}

func (t txn) addAll(batch []*addition) error {
	if added, err := t.addIfAllNew(batch); added || err != nil {
		return err
	}
	for _, a := range batch {
		a.placing, a.err = t.add(a.score, a.closed)
		if a.err != nil && !errors.Is(a.err, ErrClosed) && !errors.Is(a.err, ErrHidden) {
			return a.err
		}
	}
	return nil
}

func (t txn) add(s Score, closed bool) (api.Placing, error) {
	e, outcome, err := t.recognise(s)
	switch {
	case err != nil:
		return api.Placing{}, err
	case closed && (outcome == "" || outcome == api.Replaced):
		return api.Placing{}, ErrClosed
	case outcome == "":
		p, err := t.insert(s)
		if err != nil {
			return p, err
		}
		return p, t.mark(p.ID, s.Marks)
	case outcome == api.Replaced:
		if err := t.replace(e, s); err != nil {
			return api.Placing{}, err
		}
	}
	if e.hidden() {
		return api.Placing{}, ErrHidden
	}
	p, err := t.placing(e.id)
	p.Outcome = outcome
	return p, err
}

var (
	insertEntry = declare(`INSERT INTO entries (table_id, standing, owner, name, score, moves, millis, won, given_up, received)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10) RETURNING id`)
	insertRecord = declare(`INSERT INTO records VALUES ($1, $2)`)
	insertMarks  = declare(`INSERT INTO marks VALUES ($1, $5), ($2, $5), ($3, $5), ($4, $5) ON CONFLICT DO NOTHING`)
	updateResult = declare(`UPDATE entries SET owner = $1, score = $2, moves = $3, millis = $4, won = $5, given_up = $6, received = $7 WHERE id = $8`)
	updateRecord = declare(`UPDATE records SET record = $1 WHERE entry_id = $2`)
)

// insert stores all of a new entry but its marks.
func (t txn) insert(s Score) (p api.Placing, err error) {
	p.Table = s.Table
	p.Entry = api.Entry{
		Name: s.Name, Score: s.Points, Moves: s.Moves, Seconds: api.Seconds(s.Clock),
		Won: s.Won, GivenUp: s.GivenUp, Date: time.Now().UTC().Truncate(time.Second),
	}
	p.Rank, p.Total, err = t.rank(s, 0, func(table int64, at standing) error {
		row := t.row(insertEntry, table, at, ownerOf(s.Name, s.Key), s.Name, s.Points, s.Moves, s.Clock.Milliseconds(), s.Won, s.GivenUp, p.Date.Unix())
		return row.Scan(&p.ID)
	})
	if err == nil {
		err = t.exec(insertRecord, p.ID, []byte(s.Record))
	}
	return p, err
}

// replace gives an entry a later send of its game. It keeps its number and name, and stays hidden if it is.
func (t txn) replace(e storedEntry, s Score) error {
	if err := t.exec(updateResult, ownerOf(s.Name, s.Key), s.Points, s.Moves, s.Clock.Milliseconds(), s.Won, s.GivenUp, time.Now().Unix(), e.id); err != nil {
		return err
	}
	if err := t.exec(updateRecord, []byte(s.Record), e.id); err != nil {
		return err
	}
	if err := t.mark(e.id, s.Marks); err != nil {
		return err
	}
	return t.move(e, s)
}

func (t txn) mark(id int64, m Marks) error { return t.exec(insertMarks, append(m.kept(), id)...) }
