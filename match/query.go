package match

import "github.com/puzzles/puzzles/grid"

// A Query names a part of the position that a script's hook reads or writes. A hook does
// the same in every position in which the parts that it names are the same, so a search
// can remember what it did. See [Reads].
type Query struct {
	Kind QueryKind
	Name string // of a layer or a variable
	At   grid.Point
	Tile Tile
}

// A QueryKind says which fields of a [Query] count.
type QueryKind uint8

// The kinds of query.
const (
	QueryAny   QueryKind = iota // anything at all
	QueryCell                   // the cell At of the layer Name
	QueryCells                  // which cells of the layer Name equal or match Tile
	QueryCount                  // how many of those there are
	QueryVar                    // the variable Name
	QueryScore
)

// Watcher returns the function that wants to hear this turn's queries, or nil.
func (t *Turn) Watcher() func(Query) {
	if t.game.reads == nil {
		return nil
	}
	return t.game.reads.Watcher
}
