package gesture

import (
	"time"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/internal/anim"
)

// A tick is made by the clock, so it needs no recognizer. As advice, it means to wait.
func init() {
	kinds[match.Tick] = kind{
		describe: func(match.Move) string { return "wait" },
		sketch:   func(match.Move, grid.Size) Sketch { return Sketch{} },
		lead:     func(match.Move, bool) anim.Lead { return anim.Lead{Tick: true} },
		refuse:   func(*anim.View, match.Move, time.Time) {},
		silent:   true,
	}
}
