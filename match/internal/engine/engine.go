// Package engine is the part of package match that only the bots, the script host and matchtest
// may call. It can change in any release. Each function has its full comment in match, under the
// same name with a small first letter.
package engine

import (
	"iter"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/internal/link"
	"github.com/puzzles/puzzles/match/internal/query"
)

// For searches.
var (
	// Attempt makes a move, but does not look for one that can follow.
	Attempt = link.Attempt.(func(*match.Game, match.State, match.Move) (match.State, error))
	// AttemptRandom is Attempt with a random legal move.
	AttemptRandom = link.AttemptRandom.(func(*match.Game, match.State, *match.Rand) (match.Move, match.State, error))
	// Settle follows Attempt: it rescues or ends a game that has no move left.
	Settle = link.Settle.(func(*match.Game, match.State) (match.State, error))
	// Noting returns the same game, which notes what its rules read.
	Noting = link.Noting.(func(*match.Game, *query.Reads) *match.Game)
	// Promising yields the candidates without the marks that are mere notes.
	Promising = link.Promising.(func(*match.Game, match.State) iter.Seq[match.Move])
	// SamplesRelocations reports whether the candidates leave some relocations out.
	SamplesRelocations = link.SamplesRelocations.(func(*match.Game, match.State) bool)
	// MustWait reports whether a quick player has no time for a move before the next tick.
	MustWait = link.MustWait.(func(*match.Game, match.State) bool)
	// Timeless returns a position without its count of moves and its wait for a tick.
	Timeless = link.Timeless.(func(match.State) match.State)
	// Visible returns a position without its secrets and the game's generator.
	Visible = link.Visible.(func(*match.Game, match.State) match.State)
)

// For a script's hooks.
var (
	// Watcher returns the function that wants to hear a turn's queries, or nil.
	Watcher = link.Watcher.(func(*match.Turn) func(query.Query))
	// Probing reports whether a turn only asks if its move is legal.
	Probing = link.Probing.(func(*match.Turn) bool)
	// IgnoresFaults reports whether a turn only asks if its move is rejected.
	IgnoresFaults = link.IgnoresFaults.(func(*match.Turn) bool)
	// ShowVar makes the animation show a value of a variable, but keeps nothing.
	ShowVar = link.ShowVar.(func(t *match.Turn, name, value string))
)

// The checks of [match.NewGame], which a script makes sooner, so that a fault has a line and a hint.
var (
	CheckLayers     = link.CheckLayers.(func(names []string) error)
	CheckAlphabet   = link.CheckAlphabet.(func(alphabet string, buttonKeys []string) error)
	CheckButtonKeys = link.CheckButtonKeys.(func(buttons, keys []string) error)
	ReservedOptions = link.ReservedOptions.(func() []string)
)
