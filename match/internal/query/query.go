// Package query describes what rules have read of a position, for the searches that need to know.
package query

import "github.com/puzzles/puzzles/grid"

// Reads say what rules have made use of beyond the boards, the variables and the
// score, also in moves that they rejected. A search needs that to tell which positions
// are alike.
type Reads struct {
	Moves  bool // the number of moves played
	Chance bool // the generator
	Steps  int  // of work, as Turn.Spend counts them
	// Watcher, unless it is nil, hears the queries of a script's moves and of its evaluate.
	Watcher func(Query)
}

// A Query names a part of the position that a script's hook reads or writes. A hook does
// the same in every position in which the parts that it names are the same, so a search
// can remember what it did.
type Query struct {
	Kind Kind
	Name string // of a layer or a variable
	At   grid.Point
	Tile Tile
}

// A Tile can be assigned to and from a match.Tile, which this package cannot import.
type Tile = struct {
	Kind    string
	Value   int
	Special string
}

// A Kind says which fields of a [Query] count.
type Kind uint8

// The kinds of query.
const (
	Any   Kind = iota // anything at all
	Cell              // the cell At of the layer Name
	Cells             // which cells of the layer Name equal or match Tile
	Count             // how many of those there are
	Var               // the variable Name
	Score
)
