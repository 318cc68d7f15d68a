package widget

import (
	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/render/scene"
)

// Focus returns the cell to follow in a frame, for a renderer that scrolls by pixels itself.
func (v *Viewport) Focus(b scene.Board) grid.Point {
	v.Follow(b, b.Size)
	return v.focus
}

// FollowsCursor reports whether the focus is a mark, and not a tile that moves.
func (v *Viewport) FollowsCursor() bool { return v.hasCursor || len(v.marks) > 0 }
