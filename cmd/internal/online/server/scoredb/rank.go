package scoredb

import (
	"database/sql"
	"encoding/binary"

	"github.com/puzzles/puzzles/cmd/internal/online/api"
)

// An index can sort entries, but to find the millionth it must pass all the others.
// So each table is cut into spans that know their size. A rank is the sum of some
// spans and a count within one: a thousand or so small rows each, in a table of a million.

// maxSpan is the size at which a span is cut in two.
const maxSpan = 1024

// A standing is bytes that sort as a table does.
type standing = []byte

// top sorts before every standing. A table's first span starts there.
var top = standing{0}

// standingOf sorts by merit, then by time, and then puts first the entry that reached the server sooner.
func standingOf(s Score, id int64) standing {
	merit := api.MeritOf(api.Entry{Score: s.Points, Moves: s.Moves, Won: s.Won}, s.Table.Level)
	key := merit[:]
	key = binary.BigEndian.AppendUint64(key, uint64(s.Clock.Milliseconds()))
	return binary.BigEndian.AppendUint64(key, uint64(id))
}

// firstUnsolved sorts after each solve of a puzzle, and before all other attempts; see [api.MeritOf].
var firstUnsolved = standing{1}

type span struct {
	start standing
	size  int
}

var (
	selectSpans = declare(`SELECT start, size FROM spans WHERE table_id = $1 ORDER BY start`)
	upsertSpan  = declare(`INSERT INTO spans VALUES ($1, $2, $3) ON CONFLICT (table_id, start) DO UPDATE SET size = excluded.size`)
	selectNth   = declare(`SELECT standing FROM entries WHERE table_id = $1 AND standing >= $2 ORDER BY standing LIMIT 1 OFFSET $3`)
	selectPlace = declare(`SELECT s.start, s.size, 1 +
		(SELECT CAST(COALESCE(SUM(size), 0) AS BIGINT) FROM spans WHERE table_id = $1 AND start < s.start) +
		(SELECT COUNT(*) FROM entries WHERE table_id = $1 AND standing >= s.start AND standing < $2)
		FROM (SELECT start, size FROM spans WHERE table_id = $1 AND start <= $2 ORDER BY start DESC LIMIT 1) s`)
)

// place returns the span of a standing, and its rank from 1.
func (t txn) place(table int64, at standing) (s span, rank int, err error) {
	err = t.row(selectPlace, table, at).Scan(&s.start, &s.size, &rank)
	return s, rank, err
}

// grow counts a new entry in its span.
func (t txn) grow(table int64, s span) error {
	if s.size++; s.size >= maxSpan {
		rest := span{size: s.size / 2}
		s.size -= rest.size
		if err := t.row(selectNth, table, s.start, s.size).Scan(&rest.start); err != nil {
			return err
		}
		if err := t.exec(upsertSpan, table, rest.start, rest.size); err != nil {
			return err
		}
	}
	return t.exec(upsertSpan, table, s.start, s.size)
}

// seek returns the standing that has some number of entries ahead of it.
func (t txn) seek(table int64, ahead int) (standing, error) {
	s := span{start: top}
	if ahead >= maxSpan {
		err := t.each(func(rows *sql.Rows) error {
			ahead -= s.size
			if err := rows.Scan(&s.start, &s.size); err != nil || ahead >= s.size {
				return err
			}
			return errEnough
		}, selectSpans, table)
		if err != nil {
			return nil, err
		}
	}
	var at standing
	err := t.row(selectNth, table, s.start, ahead).Scan(&at)
	return at, err
}
