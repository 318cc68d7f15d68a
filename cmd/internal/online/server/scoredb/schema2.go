package scoredb

import (
	"database/sql"
	"encoding/binary"
	"slices"
)

// rankByMoves finishes schema 2, in which the standing of a game without points has its moves.
// It runs before any statement is prepared.
func rankByMoves(t txn) error {
	type entry struct {
		id, table int64
		at        standing
	}
	var entries []entry
	err := t.eachOf(func(rows *sql.Rows) error {
		var e entry
		var moves uint64
		if err := rows.Scan(&e.id, &e.table, &e.at, &moves); err != nil {
			return err
		}
		const pointsAndWin = 9 // bytes
		e.at = slices.Insert(e.at, pointsAndWin, binary.BigEndian.AppendUint64(nil, moves)...)
		entries = append(entries, e)
		return nil
	}, `SELECT id, table_id, standing, moves FROM entries WHERE score = 0`)
	if err != nil {
		return err
	}
	tables := map[int64]bool{}
	for _, e := range entries {
		if _, err := t.ExecContext(t.ctx, `UPDATE entries SET standing = $1 WHERE id = $2`, e.at, e.id); err != nil {
			return err
		}
		tables[e.table] = true
	}
	for table := range tables {
		if err := t.recut(table); err != nil {
			return err
		}
	}
	return nil
}

// recut cuts a table into spans afresh.
func (t txn) recut(table int64) error {
	spans := []span{{start: top}}
	err := t.eachOf(func(rows *sql.Rows) error {
		if last := &spans[len(spans)-1]; last.size < maxSpan/2 {
			last.size++
			return nil
		}
		spans = append(spans, span{size: 1})
		return rows.Scan(&spans[len(spans)-1].start)
	}, `SELECT standing FROM entries WHERE table_id = $1 ORDER BY standing`, table)
	if err != nil {
		return err
	}
	if _, err := t.ExecContext(t.ctx, `DELETE FROM spans WHERE table_id = $1`, table); err != nil {
		return err
	}
	for _, s := range spans {
		if _, err := t.ExecContext(t.ctx, `INSERT INTO spans VALUES ($1, $2, $3)`, table, s.start, s.size); err != nil {
			return err
		}
	}
	return nil
}
