// Package link hands unexported functions of package match to package engine.
package link

import (
	"iter"

	"github.com/puzzles/puzzles/match/internal/query"
)

// Calls gives each function its type, to which the compiler holds both sides. The parameters are
// the types of match, which this package cannot import.
type Calls[Game, State, Move, Rand, Turn any] struct {
	Attempt            func(*Game, State, Move) (State, error)
	AttemptRandom      func(*Game, State, *Rand) (Move, State, error)
	Settle             func(*Game, State) (State, error)
	Noting             func(*Game, *query.Reads) *Game
	Promising          func(*Game, State) iter.Seq[Move]
	SamplesRelocations func(*Game, State) bool
	MustWait           func(*Game, State) bool
	Timeless           func(State) State
	Visible            func(*Game, State) State

	Watcher       func(*Turn) func(query.Query)
	Probing       func(*Turn) bool
	IgnoresFaults func(*Turn) bool
	ShowVar       func(t *Turn, name, value string)

	CheckLayers     func(names []string) error
	CheckAlphabet   func(alphabet string, buttonKeys []string) error
	CheckButtonKeys func(buttons, keys []string) error
	ReservedOptions func() []string
}

// Match is the [Calls] that package match sets as it starts.
var Match any
