package gesture

import (
	"slices"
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

// FollowTick keeps the cursor on its tile when a tick moves that, so that a swap half made is still the one that was meant.
func (r *Reader) FollowTick(events []match.Event) {
	if r.Gesture() != match.Swap {
		return
	}
	for phase := range match.Phases(events) {
		if i := slices.IndexFunc(phase, func(e match.Event) bool { return e.Type == match.Moved && e.From == r.cursor.at }); i >= 0 {
			r.cursor.at = phase[i].To
		}
	}
}
