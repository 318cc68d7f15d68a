package scoredb

import (
	"database/sql"

	"github.com/puzzles/puzzles/match"
)

// fillSchema2 gives each entry its new standing, its owner and its marks, and keeps the texts in
// the records. It runs before any statement is prepared.
func fillSchema2(t txn) error {
	tables, texts := map[int64]bool{}, map[[2]string]bool{}
	for after := int64(0); ; {
		var batch []storedEntry
		err := t.eachOf(func(rows *sql.Rows) error {
			e, err := scanStored(rows.Scan)
			batch = append(batch, e)
			return err
		}, `SELECT `+storedColumns+fromPlacings+` WHERE e.id > $1 ORDER BY e.id LIMIT 1000`, after)
		if err != nil {
			return err
		}
		if len(batch) == 0 {
			break
		}
		for _, e := range batch {
			if err := t.fillEntry(e, texts); err != nil {
				return err
			}
			tables[e.table], after = true, e.id
		}
	}
	for table := range tables {
		if err := t.recut(table); err != nil {
			return err
		}
	}
	return nil
}

// fillEntry does one entry's part. Texts has the games and revisions that are kept already.
func (t txn) fillEntry(e storedEntry, texts map[[2]string]bool) error {
	_, err := t.ExecContext(t.ctx, `UPDATE entries SET standing = $1, owner = $2 WHERE id = $3`, standingOf(e.Score, e.id), ownerOf(e.Name, ""), e.id)
	if err != nil {
		return err
	}
	var text string
	if err := t.QueryRowContext(t.ctx, `SELECT COALESCE((SELECT record FROM records WHERE entry_id = $1), '')`, e.id).Scan(&text); err != nil {
		return err
	}
	record, err := match.ParsePackedRecord(text)
	if err != nil {
		return nil //nolint:nilerr // a record that was damaged by hand must not keep the server from starting
	}
	if _, err := t.ExecContext(t.ctx, statements[insertMarks], append(MarksOf(e.Score, record, nil).kept(), e.id)...); err != nil {
		return err
	}
	game, revision := e.Table.Game, e.Table.Revision
	if record.Script == "" || texts[[2]string{game, revision}] {
		return nil
	}
	texts[[2]string{game, revision}] = true
	if _, err := t.ExecContext(t.ctx, statements[insertScript], revision, game, []byte(record.Script)); err != nil {
		return err
	}
	_, err = t.ExecContext(t.ctx, statements[upsertGame], game, revision, 0)
	return err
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
	}, `SELECT standing FROM entries WHERE table_id = $1 AND standing IS NOT NULL ORDER BY standing`, table)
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
