package gesture

import (
	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/internal/words"
)

// A choice is made in the question's dialog, so it needs no recognizer.
func init() {
	kinds[match.Choose] = kind{
		describe: func(m match.Move) string { return "choose " + words.Printable(m.Name) },
		sketch:   func(match.Move, grid.Size) Sketch { return Sketch{} },
		lead:     noLead,
		refuse:   nudgeDown,
	}
}
