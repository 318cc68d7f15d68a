package scoredb

import (
	"fmt"
	"slices"
	"strings"
)

// Nearly every game is new. So a crowd's marks are looked up and stored a batch at a time,
// which saves PostgreSQL two round trips a score while all other writers wait.
const batchSize, leastBatch = 8, 3

var (
	countMarked      = declare(`SELECT COUNT(*) FROM marks WHERE mark IN ` + placeholders(1, batchSize*soughtMarks))
	insertBatchMarks = declare(`INSERT INTO marks VALUES ` + placeholders(batchSize*keptMarks, 2) + ` ON CONFLICT DO NOTHING`)
)

// placeholders returns rows of numbered parameters, as in "($1, $2), ($3, $4)".
func placeholders(rows, columns int) string {
	all := make([]string, rows)
	for y := range all {
		row := make([]string, columns)
		for x := range row {
			row[x] = fmt.Sprint("$", y*columns+x+1)
		}
		all[y] = "(" + strings.Join(row, ", ") + ")"
	}
	return strings.Join(all, ", ")
}

// addIfAllNew stores a batch, unless it is too small to gain or one of its games may have come before.
func (t txn) addIfAllNew(batch []*addition) (added bool, err error) {
	if len(batch) < leastBatch {
		return false, nil
	}
	var sought, rows []any
	inBatch := map[string]bool{}
	for _, a := range batch {
		marks := a.score.Marks.sought()
		if a.closed || slices.ContainsFunc(marks, func(m any) bool { return inBatch[string(m.(mark))] }) {
			return false, nil
		}
		sought = append(sought, marks...)
		for _, m := range a.score.Marks.kept() {
			inBatch[string(m.(mark))] = true
		}
	}
	var known int
	if err := t.row(countMarked, slices.Repeat(sought, batchSize)[:batchSize*soughtMarks]...).Scan(&known); known > 0 || err != nil {
		return false, err
	}
	for _, a := range batch {
		if a.placing, err = t.insert(a.score); err != nil {
			return false, err
		}
		for _, m := range a.score.Marks.kept() {
			rows = append(rows, m, a.placing.ID)
		}
	}
	return true, t.exec(insertBatchMarks, slices.Repeat(rows, batchSize)[:2*batchSize*keptMarks]...)
}
