package anim

import (
	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
)

// outside returns the cells beyond the outer walls of s, if the level has such space.
func (v *View) outside(s match.State) []grid.Point {
	levels, level := v.game.Info().LevelInfo, v.game.Level()
	if level < 1 || level > len(levels) || !levels[level-1].Walled {
		return nil
	}
	size := s.Board.Size()
	reached, walls := grid.New[bool](size), 0
	var cells []grid.Point
	reach := func(p grid.Point) {
		if !reached.At(p) && s.Board.At(p) != match.Wall {
			reached.Set(p, true)
			cells = append(cells, p)
		}
	}
	for p, tile := range s.Board.All() {
		if tile == match.Wall {
			walls++
		} else if p.X == 0 || p.Y == 0 || p.X == size.W-1 || p.Y == size.H-1 {
			reach(p)
		}
	}
	for seen := 0; seen < len(cells); { // which grows meanwhile
		at := cells[seen]
		seen++
		for _, name := range v.layers {
			if layer := s.Layer(name); layer.Size() == size && layer.At(at) != match.Empty {
				return nil // the game is played out here too
			}
		}
		for _, p := range size.Near(at, false) {
			reach(p)
		}
	}
	if len(cells)+walls == size.Area() { // the walls enclose nothing
		return nil
	}
	return cells
}
