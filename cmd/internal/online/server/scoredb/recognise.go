package scoredb

import (
	"bytes"
	"cmp"
	"database/sql"
	"slices"

	"github.com/puzzles/puzzles/cmd/internal/online/api"
)

var (
	selectMarked = declare(`SELECT mark, entry_id FROM marks WHERE mark IN ` + placeholders(1, soughtMarks))
	countTwins   = declare(`SELECT COUNT(*) FROM marks m JOIN entries e ON e.id = m.entry_id JOIN score_tables t ON t.id = e.table_id
		WHERE m.mark = $1 AND e.id <> $2 AND t.game = $3 AND t.revision = $4`)
)

// A likeness is what a stored entry has in common with a score.
type likeness struct {
	play    bool // it began at the same moment
	moves   bool // one of its sends had the very same moves
	opening bool
}

// recognise returns the entry that a score's game has already, and what is to become of the score.
// The outcome is empty for a new game.
func (t txn) recognise(s Score) (found storedEntry, outcome api.Outcome, err error) {
	var ids []int64
	likenesses := map[int64]likeness{}
	err = t.each(func(rows *sql.Rows) error {
		var m mark
		var id int64
		err := rows.Scan(&m, &id)
		like := likenesses[id]
		switch {
		case bytes.Equal(m, s.Marks.play):
			like.play = true
		case bytes.Equal(m, s.Marks.moves), bytes.Equal(m, s.Marks.playAndMoves):
			like.moves = true
		default:
			like.opening = true
		}
		likenesses[id], ids = like, append(ids, id)
		return err
	}, selectMarked, s.Marks.sought()...)
	if err != nil {
		return found, "", err
	}
	slices.Sort(ids)
	// The first release gave each send of a game an entry, so there may be several.
	precedence := []api.Outcome{"", api.Copied, api.Replaced, api.Repeated}
	for _, id := range slices.Compact(ids) {
		e, err := t.stored(id)
		if err != nil {
			return found, "", err
		}
		o := outcomeOf(s, e, likenesses[id])
		if e.Table.Game == s.Table.Game && (o == api.Replaced && outcome == o || slices.Index(precedence, o) > slices.Index(precedence, outcome)) {
			found, outcome = e, o
		}
	}
	return found, outcome, nil
}

func outcomeOf(s Score, e storedEntry, like likeness) api.Outcome {
	own := bytes.Equal(e.owner, ownerOf(s.Name, s.Key)) || bytes.Equal(e.owner, ownerOf(s.Name, ""))
	switch {
	case own && like.play && s.follows(e.Score) && (!like.moves || !s.SameResult(e.Score)):
		return api.Replaced
	case own:
		return api.Repeated
	case like.moves || like.opening:
		return api.Copied
	}
	return "" // two people began at the same moment
}

// follows reports whether s is from later in the same game than another score. Neither undo
// nor a restart turns the clock back, or takes away the mark of help.
func (s Score) follows(other Score) bool {
	if s.Table.Assisted != other.Table.Assisted {
		return s.Table.Assisted && s.Clock >= other.Clock
	}
	return cmp.Or(cmp.Compare(s.Clock, other.Clock), cmp.Compare(s.Moves, other.Moves)) > 0
}

// hasTwin reports whether the very game of an entry has another entry under the rules of s. The
// first release took a game once for each text and file name.
func (t txn) hasTwin(id int64, s Score) (bool, error) {
	same := s.Marks.playAndMoves
	if same == nil {
		same = s.Marks.moves
	}
	var twins int
	err := t.row(countTwins, same, id, s.Table.Game, s.Table.Revision).Scan(&twins)
	return twins > 0, err
}
