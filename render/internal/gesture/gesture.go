// Package gesture holds all that a screen knows of each [match.Gesture]: how keys and
// the pointer make its moves, and how those are hinted, animated and refused.
//
// Each gesture has one file, which adds its row to a table.
package gesture

import (
	"time"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/input"
	"github.com/puzzles/puzzles/render/internal/anim"
	"github.com/puzzles/puzzles/render/internal/keyboard"
	"github.com/puzzles/puzzles/render/internal/sfx"
	"github.com/puzzles/puzzles/render/scene"
	"github.com/puzzles/puzzles/render/service"
)

// A kind is one gesture's row in the table.
type kind struct {
	// recognizer is nil for a gesture that is not made on the board.
	recognizer func(c *cursor, v boardView) recognizer
	shape      shape
	// ownKeys is set if the move has keys of its own, which act on the cursor's cell.
	ownKeys bool
	// noCursor is set if the direction keys do not lead from cell to cell.
	noCursor bool
	// arrowsOnly is set if the direction keys alone make the move.
	arrowsOnly bool

	describe func(m match.Move) string
	sketch   func(m match.Move, size grid.Size) Sketch
	lead     func(m match.Move, byPerson bool) anim.Lead
	refuse   func(v *anim.View, m match.Move, now time.Time)
	silent   bool // whether a refusal makes no sound
}

var kinds = map[match.Gesture]kind{}

// A recognizer turns keys and touches into the moves of one gesture.
type recognizer interface {
	// steer handles a direction key, and pick handles Space or Enter.
	steer(d grid.Dir) (match.Move, bool)
	pick() (match.Move, bool)
	// point handles a stage of the touch that began with press.
	point(press, p input.Pointer) (match.Move, bool)
	// drop gives up a move half made, and reports whether there was one.
	drop() bool
	// decorate shows the cursor and the move half made.
	decorate(b *scene.Board)
	// legend is for the screen's foot, and the other two for the help dialog.
	legend(k keyboard.Bindings) []scene.KeyHelp
	help(k keyboard.Bindings) []scene.KeyHelp
	pointerHelp() PointerHelp // or the zero value, if the pointer makes no such move
}

// Describe puts a move in words, for someone who sees its [Sketch].
func Describe(m match.Move) string { return kinds[m.Gesture].describe(m) }

// SketchOf returns the drawing of a move in a position.
func SketchOf(m match.Move, game *match.Game, s match.State) Sketch {
	sketch := kinds[m.Gesture].sketch(m, s.Board.Size())
	if sketch.piece > 0 {
		sketch.Cells = game.Hand(s)[sketch.piece-1].Cells(m.At)
	}
	return sketch
}

// Lead returns how the animation of a move begins.
func Lead(m match.Move, byPerson bool) anim.Lead { return kinds[m.Gesture].lead(m, byPerson) }

// Refuse shows that a move is illegal, and returns the sound that goes with that.
func Refuse(v *anim.View, m match.Move, now time.Time) []service.Tone {
	k := kinds[m.Gesture]
	if k.refuse(v, m, now); k.silent {
		return v.Sounds().Or(sfx.RefuseName, nil)
	}
	return v.Sounds().Or(sfx.RefuseName, sfx.Refusal())
}

func noLead(match.Move, bool) anim.Lead { return anim.Lead{} }

func nudgeDown(v *anim.View, _ match.Move, now time.Time) { v.Nudge(grid.Down, now) }
