package gesture

import (
	"time"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/internal/anim"
)

// A boardView lets a recognizer ask what the rules would allow, and animate what it holds.
type boardView struct {
	view  *anim.View
	now   func() time.Time
	info  match.Info
	links Linker
}

// A Linker reports whether a path may go on to a cell.
type Linker func(path []grid.Point, p grid.Point) bool
