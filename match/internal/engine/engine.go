// Package engine is the part of package match that only the bots, the script host and matchtest
// may call. It can change in any release. Each function has its full comment in match, under the
// same name with a small first letter.
package engine

import (
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/internal/link"
)

var calls = link.Match.(link.Calls[match.Game, match.State, match.Move, match.Rand, match.Turn])

// For searches.
var (
	// Attempt makes a move, but does not look for one that can follow.
	Attempt = calls.Attempt
	// AttemptRandom is Attempt with a random legal move.
	AttemptRandom = calls.AttemptRandom
	// Settle follows Attempt: it rescues or ends a game that has no move left.
	Settle = calls.Settle
	// Noting returns the same game, which notes what its rules read.
	Noting = calls.Noting
	// Promising yields the candidates without the marks that are mere notes.
	Promising = calls.Promising
	// SamplesRelocations reports whether the candidates leave some relocations out.
	SamplesRelocations = calls.SamplesRelocations
	// MustWait reports whether a quick player has no time for a move before the next tick.
	MustWait = calls.MustWait
	// Timeless returns a position without its count of moves and its wait for a tick.
	Timeless = calls.Timeless
	// Visible returns a position without its secrets and the game's generator.
	Visible = calls.Visible
)

// For a script's hooks.
var (
	// Watcher returns the function that wants to hear a turn's queries, or nil.
	Watcher = calls.Watcher
	// Probing reports whether a turn only asks if its move is legal.
	Probing = calls.Probing
	// IgnoresFaults reports whether a turn only asks if its move is rejected.
	IgnoresFaults = calls.IgnoresFaults
	// ShowVar makes the animation show a value of a variable, but keeps nothing.
	ShowVar = calls.ShowVar
)

// The checks of [match.NewGame], which a script makes sooner, so that a fault has a line and a hint.
var (
	CheckLayers     = calls.CheckLayers
	CheckAlphabet   = calls.CheckAlphabet
	CheckButtonKeys = calls.CheckButtonKeys
	ReservedOptions = calls.ReservedOptions
)
