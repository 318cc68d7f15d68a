package store

import (
	"cmp"
	"math"
	"path"
	"slices"
	"strings"
	"time"
)

// A table is the games whose scores can be compared.
type table struct {
	shelf string
	level int
}

// tableOf counts a game without levels as its first, so that its scores stay when it gains some.
func tableOf(shelf string, level int) table { return table{shelf, max(level, 1)} }

// A Table is the scores of one shelf and level, best first. It has at least one.
type Table struct {
	Shelf   string
	Level   int
	Bundled bool   // whether the game is built in
	Script  string // the path of its file, if any score tells
	Scores  []Score
}

// Tables returns all scores.
func (st *Store) Tables() []Table {
	var tables []Table
	for _, name := range slices.Sorted(slices.Values(st.disk.List(scoresFolder))) {
		if shelf, ok := strings.CutSuffix(path.Base(name), scoresExtension); ok {
			tables = append(tables, st.tablesOf(shelf)...)
		}
	}
	return tables
}

func (st *Store) tablesOf(shelf string) []Table {
	scores, script := st.readScores(scoreFile(shelf)), ""
	for _, score := range scores {
		script = cmp.Or(score.Script, script)
	}
	slices.SortStableFunc(scores, func(a, b Score) int { return cmp.Or(a.level()-b.level(), a.Compare(b)) })
	var tables []Table
	for i, score := range scores {
		if i == 0 || score.level() != scores[i-1].level() {
			limit := time.Duration(math.Round(score.Timed * float64(time.Second)))
			tables = append(tables, Table{Shelf: shelf, Script: script, Bundled: shelf == shelfName(score.Game, "", limit, score.Options)})
		}
		t := &tables[len(tables)-1]
		score.Record = st.disk.Path(score.Record)
		t.Level, t.Scores = max(t.Level, score.Level), append(t.Scores, score)
	}
	return tables
}
