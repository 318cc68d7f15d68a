// Package gem holds the tiles and numbers of jewels, for its rule set and for the bots' fast paths.
package gem

import (
	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
)

const (
	// LineLength is the fewest gems that make a line.
	LineLength = 3
	// LastRefill is the last wave after which random gems drop in. On a large
	// board with few kinds, nothing else would end a cascade.
	LastRefill = 50
	// MaxSide is the most cells in a row or a column.
	MaxSide = 32
)

// Kinds are the plain gems, of which a game has the first few. Each has the next letter.
var Kinds = [...]match.Tile{{Kind: "A"}, {Kind: "B"}, {Kind: "C"}, {Kind: "D"}, {Kind: "E"}, {Kind: "F"}, {Kind: "G"}}

// Options are those of one game.
type Options struct {
	Size      grid.Size
	Kinds     int
	MoveLimit int  // or 0
	Combo     bool // later waves of a cascade score more
	Zen       bool // having no move shuffles the gems
	Specials  bool
}

// OptionsOf reads the options of a game of jewels.
func OptionsOf(o match.Options) Options {
	size, _ := o["size"].(grid.Size)
	return Options{
		Size:      size,
		Kinds:     o.Int("kinds"),
		MoveLimit: o.Int("moves"),
		Combo:     o["scoring"] == "combo",
		Zen:       o["mode"] == "zen",
		Specials:  o.Bool("specials"),
	}
}

// Points returns the score for clearing some gems in a wave of a cascade, which counts from 1.
func (o *Options) Points(gems, wave int) int {
	points := gems * gems / 3
	if o.Combo {
		points *= wave
	}
	return points
}

// OutOfMoves reports whether a game ends by its limit after so many moves.
func (o *Options) OutOfMoves(moves int) bool { return o.MoveLimit > 0 && moves == o.MoveLimit }
