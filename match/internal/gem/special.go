package gem

import (
	"slices"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
)

// A Special is a gem's power to clear others when it is cleared itself.
type Special uint8

// The specials. A Hyper is of no kind, so it never lines up. It clears all gems of the
// kind that it is swapped with or first hit by.
const (
	Plain Special = iota
	Flame
	Star
	Nova
	Hyper
)

var specialNames = [...]string{Flame: "flame", Star: "star", Nova: "nova", Hyper: "hyper"}

// LeftBy returns the special that a match leaves behind, or [Plain] if it leaves nothing.
func LeftBy(longestLine int, cross bool) Special {
	switch {
	case longestLine >= 6:
		return Nova
	case longestLine == 5:
		return Hyper
	case cross:
		return Star
	case longestLine == 4:
		return Flame
	}
	return Plain
}

// Reaches reports whether the blast of a Flame, Star or Nova covers the cell at an offset from it.
func (s Special) Reaches(offset grid.Point) bool {
	dx, dy := max(offset.X, -offset.X), max(offset.Y, -offset.Y)
	switch s {
	case Flame:
		return max(dx, dy) <= 1
	case Star:
		return min(dx, dy) == 0
	default:
		return min(dx, dy) <= 1
	}
}

// On returns the tile of a gem that has the special.
func (s Special) On(gem match.Tile) match.Tile {
	if s == Hyper {
		gem = match.Tile{}
	}
	gem.Special = specialNames[s]
	return gem
}

// Parse returns a tile's special, and its place in [Kinds], which is -1 for a [Hyper].
// It reports false for a tile that is no gem.
func Parse(tile match.Tile) (kind int, s Special, ok bool) {
	if len(tile.Kind) != 1 {
		return -1, Hyper, tile == Hyper.On(tile)
	}
	if kind = int(tile.Kind[0] - Kinds[0].Kind[0]); kind >= len(Kinds) || tile.Value != 0 {
		return kind, Plain, false
	}
	named := slices.Index(specialNames[:Hyper], tile.Special)
	return kind, Special(max(named, 0)), named >= 0
}
