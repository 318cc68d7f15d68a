package gesture

import (
	"math"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/internal/keyboard"
	"github.com/puzzles/puzzles/render/scene"
)

// A cursor is the cell that a player points at.
type cursor struct {
	at     grid.Point
	size   grid.Size
	byKeys bool // whether the keys were used last, so that it shows
}

// step moves the cursor, and reports whether there was room.
func (c *cursor) step(d grid.Dir) bool {
	if !c.size.Contains(c.at.Step(d)) {
		return false
	}
	c.at = c.at.Step(d)
	return true
}

func (c *cursor) mark(b *scene.Board) {
	if c.byKeys {
		b.Marks = append(b.Marks, scene.Mark{Kind: scene.Cursor, At: c.at})
	}
}

func cursorLegend(k keyboard.Bindings) []scene.KeyHelp {
	return []scene.KeyHelp{{Keys: k.Name(keyboard.Compass...), Does: "move"}}
}

func cursorHelp(k keyboard.Bindings) []scene.KeyHelp {
	return []scene.KeyHelp{{Keys: k.Name(keyboard.Compass...), Does: "Move the cursor"}}
}

// openMiddle returns the cell nearest the middle that is not a wall, if there is one.
func openMiddle(board match.Board) grid.Point {
	middle := grid.Pt((board.Size().W-1)/2, (board.Size().H-1)/2)
	best, least := middle, math.MaxInt
	for p, tile := range board.All() {
		if d := p.Sub(middle); tile != match.Wall && d.X*d.X+d.Y*d.Y < least {
			best, least = p, d.X*d.X+d.Y*d.Y
		}
	}
	return best
}
