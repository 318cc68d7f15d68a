package gesture

import (
	"time"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/input"
	"github.com/puzzles/puzzles/render/internal/anim"
	"github.com/puzzles/puzzles/render/internal/keyboard"
	"github.com/puzzles/puzzles/render/scene"
)

func init() {
	kinds[match.Swipe] = kind{
		recognizer: func(*cursor, boardView) recognizer { return swipeRecognizer{} },
		shape:      stroke,
		noCursor:   true,
		arrowsOnly: true,
		describe:   func(m match.Move) string { return m.Dir.String() },
		sketch:     sketchSwipe,
		lead:       func(match.Move, bool) anim.Lead { return anim.Lead{Travel: anim.Slide} },
		refuse:     func(v *anim.View, m match.Move, now time.Time) { v.Nudge(m.Dir, now) },
		silent:     true, // a swipe against a wall is part of quick play
	}
}

// sketchSwipe puts arrows along the edge that the tiles go to.
func sketchSwipe(m match.Move, size grid.Size) (s Sketch) {
	for p := range size.Points() {
		if !size.Contains(p.Step(m.Dir)) {
			s.Arrows = append(s.Arrows, scene.Arrow{From: p, Dir: m.Dir})
		}
	}
	return s
}

// A swipeRecognizer makes a move of each direction key, and of a stroke anywhere on the screen.
type swipeRecognizer struct{ emptyRecognizer }

// swipePixels is how far a swipe goes before it counts.
const swipePixels = 20

func (swipeRecognizer) steer(d grid.Dir) (match.Move, bool) {
	return match.Move{Gesture: match.Swipe, Dir: d}, true
}

func (swipeRecognizer) point(press, p input.Pointer) (match.Move, bool) {
	d, length := p.Pixel.Sub(press.Pixel).Heading()
	return match.Move{Gesture: match.Swipe, Dir: d}, length >= swipePixels
}

func (swipeRecognizer) legend(k keyboard.Bindings) []scene.KeyHelp {
	return []scene.KeyHelp{{Keys: k.Name(keyboard.Compass...), Does: "move"}}
}

func (swipeRecognizer) help(k keyboard.Bindings) []scene.KeyHelp {
	return []scene.KeyHelp{{Keys: k.Names(keyboard.Compass...), Does: "Move"}}
}

func (swipeRecognizer) pointerHelp() PointerHelp {
	return PointerHelp{Mouse: "Swipe anywhere", Finger: "Swipe anywhere"}
}
