package scoredb

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"net/url"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/online/api"
)

// ErrNotFound is the error for an entry that is not there, or is hidden.
var ErrNotFound = errors.New("there is no such score")

const (
	entryColumns   = `e.id, e.name, e.score, e.moves, e.millis, e.won, e.given_up, e.received`
	placingColumns = entryColumns + `, e.standing, t.id, t.game, t.revision, t.terms, t.total`
	fromPlacings   = ` FROM entries e JOIN score_tables t ON t.id = e.table_id`
)

var (
	selectTable   = declare(`SELECT id, total FROM score_tables WHERE game = $1 AND revision = $2 AND terms = $3`)
	selectEntries = declare(`SELECT ` + entryColumns + ` FROM entries e WHERE table_id = $1 AND standing >= $2 ORDER BY standing LIMIT $3`)
	selectByID    = declare(`SELECT ` + placingColumns + fromPlacings + ` WHERE e.id = $1 AND e.standing IS NOT NULL`)
	selectRecord  = declare(`SELECT record FROM records WHERE entry_id = $1`)
	selectTables  = declareTables(`revision = $2`)
	selectEarlier = declareTables(`revision <> $2`)
)

func declareTables(which string) statement {
	return declare(`SELECT ` + entryColumns + `, t.revision, t.terms, t.total
		FROM (SELECT * FROM score_tables WHERE game = $1 AND ` + which + ` AND total > 0 ORDER BY total DESC, id DESC LIMIT $3) t
		JOIN entries e ON e.id = (SELECT id FROM entries WHERE table_id = t.id AND standing IS NOT NULL ORDER BY standing LIMIT 1)
		ORDER BY t.total DESC, t.id DESC`)
}

// Page returns a page of a table, which is empty if nobody has played it. The table
// must be in the form that the referee gives.
func (db *DB) Page(ctx context.Context, q api.Query) (api.Page, error) {
	limit := cmp.Or(q.Limit, api.DefaultLimit)
	q.Revision = cmp.Or(q.Earlier, q.Revision)
	page := api.Page{Table: q.Table, Page: max(q.Page, 1), Scores: []api.Entry{}}
	ahead := (page.Page - 1) * limit
	err := db.read(ctx, func(t txn) error {
		var table int64
		err := t.row(selectTable, q.Game, q.Revision, encodeTerms(q.Table)).Scan(&table, &page.Total)
		if err != nil && !errors.Is(err, sql.ErrNoRows) {
			return err
		}
		if ahead >= page.Total {
			return nil
		}
		first, err := t.seek(table, ahead)
		if err != nil {
			return err
		}
		return t.each(func(rows *sql.Rows) error {
			entry, err := scanEntry(rows.Scan)
			entry.Rank = ahead + len(page.Scores) + 1
			page.Scores = append(page.Scores, entry)
			return err
		}, selectEntries, table, first, limit)
	})
	page.Pages = max(1, (page.Total+limit-1)/limit)
	return page, err
}

// Tables returns up to limit tables of one revision of a game, the fullest first.
func (db *DB) Tables(ctx context.Context, game, revision string, limit int) ([]api.Summary, error) {
	return db.tables(ctx, selectTables, game, revision, limit)
}

// EarlierTables is [DB.Tables] for all of a game's revisions but the one being served.
func (db *DB) EarlierTables(ctx context.Context, game, served string, limit int) ([]api.Summary, error) {
	return db.tables(ctx, selectEarlier, game, served, limit)
}

func (db *DB) tables(ctx context.Context, query statement, game, revision string, limit int) ([]api.Summary, error) {
	tables := []api.Summary{}
	err := db.read(ctx, func(t txn) error {
		return t.each(func(rows *sql.Rows) (err error) {
			var s api.Summary
			var revision, terms string
			if s.Best, err = scanEntry(rows.Scan, &revision, &terms, &s.Total); err != nil {
				return err
			}
			s.Best.Rank = 1
			s.Table, err = decodeTable(game, revision, terms)
			tables = append(tables, s)
			return err
		}, query, game, revision, limit)
	})
	return tables, err
}

// Entry returns an entry as it stands now, and its record's text under the game's present name.
func (db *DB) Entry(ctx context.Context, id int64) (placing api.Placing, record string, err error) {
	err = db.read(ctx, func(t txn) (err error) {
		if placing, err = t.placing(id); err != nil {
			return err
		}
		return t.row(selectRecord, id).Scan(&record)
	})
	return placing, withGameName(record, placing.Table.Game), err
}

// Placing is [DB.Entry] without the record.
func (db *DB) Placing(ctx context.Context, id int64) (placing api.Placing, err error) {
	err = db.read(ctx, func(t txn) (err error) {
		placing, err = t.placing(id)
		return err
	})
	return placing, err
}

// Solves returns what [api.Placing].Solves should be. It is 0 if the database fails, since a rank stands without it.
func (db *DB) Solves(ctx context.Context, p api.Placing) (solves int) {
	if !p.Won || p.Table.Level == 0 && p.Score != 0 {
		return 0
	}
	_ = db.read(ctx, func(t txn) error {
		var table, total int64
		if err := t.row(selectTable, p.Table.Game, p.Table.Revision, encodeTerms(p.Table)).Scan(&table, &total); err != nil {
			return err
		}
		_, next, err := t.place(table, firstUnsolved)
		if err == nil {
			solves = max(next-1, p.Rank) // entries may have been hidden since
		}
		return err
	})
	return solves
}

func (t txn) placing(id int64) (p api.Placing, err error) {
	var (
		at                    standing
		table                 int64
		game, revision, terms string
	)
	p.Entry, err = scanEntry(t.row(selectByID, id).Scan, &at, &table, &game, &revision, &terms, &p.Total)
	if errors.Is(err, sql.ErrNoRows) {
		return p, ErrNotFound
	}
	if err != nil {
		return p, err
	}
	if p.Table, err = decodeTable(game, revision, terms); err != nil {
		return p, err
	}
	_, p.Rank, err = t.place(table, at)
	return p, err
}

// scanEntry reads entryColumns, and then more.
func scanEntry(scan func(...any) error, more ...any) (e api.Entry, err error) {
	var millis, received int64
	err = scan(append([]any{&e.ID, &e.Name, &e.Score, &e.Moves, &millis, &e.Won, &e.GivenUp, &received}, more...)...)
	e.Seconds, e.Date = api.Seconds(time.Duration(millis)*time.Millisecond), time.Unix(received, 0).UTC()
	return e, err
}

// encodeTerms returns what tells a table from the others of its game and revision.
func encodeTerms(t api.Table) string {
	t.Game = ""
	return api.Query{Table: t}.Values().Encode()
}

func decodeTable(game, revision, terms string) (api.Table, error) {
	values, err := url.ParseQuery(terms)
	if err != nil {
		return api.Table{}, err
	}
	q, err := api.ParseQuery(values)
	q.Game, q.Revision = game, revision
	return q.Table, err
}
