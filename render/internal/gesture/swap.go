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
	kinds[match.Swap] = kind{
		recognizer: func(c *cursor, _ boardView) recognizer { return &swapRecognizer{cursor: c} },
		shape:      stroke,
		describe:   func(match.Move) string { return "swap these two" },
		sketch:     func(m match.Move, _ grid.Size) Sketch { return sketchThrough(m.At, m.To) },
		lead:       func(match.Move, bool) anim.Lead { return anim.Lead{Travel: anim.Glide} },
		refuse:     func(v *anim.View, m match.Move, now time.Time) { v.SwingBack(m.At, m.To, now) },
	}
}

// A swapRecognizer picks up a tile and then swaps it with a neighbour.
type swapRecognizer struct {
	*cursor
	holding bool
}

// swapCells is how far a tile is dragged before it swaps.
const swapCells = 0.4

func (r *swapRecognizer) steer(d grid.Dir) (match.Move, bool) {
	from := r.at
	if !r.step(d) {
		return match.Move{}, false
	}
	return match.SwapMove(from, r.at), r.drop()
}

func (r *swapRecognizer) pick() (match.Move, bool) {
	r.holding = !r.holding
	return match.Move{}, false
}

// point swaps by a drag toward a neighbour, or by a click on each of the two.
func (r *swapRecognizer) point(press, p input.Pointer) (match.Move, bool) {
	cell := press.Cell.Cell()
	if !r.size.Contains(cell) {
		r.drop()
		return match.Move{}, false
	}
	if p.Phase == input.Press {
		if d, beside := r.at.DirTo(cell); beside && r.holding {
			return r.steer(d)
		}
		r.at, r.holding = cell, !r.holding || r.at != cell
		return match.Move{}, false
	}
	d, length := p.Cell.Sub(press.Cell).Heading()
	if length < swapCells {
		return match.Move{}, false
	}
	r.holding = true
	return r.steer(d)
}

func (r *swapRecognizer) drop() bool {
	held := r.holding
	r.holding = false
	return held
}

func (r *swapRecognizer) decorate(b *scene.Board) {
	if r.holding {
		b.Marks = append(b.Marks, scene.Mark{Kind: scene.Selected, At: r.at})
	} else {
		r.mark(b)
	}
}

func (r *swapRecognizer) legend(k keyboard.Bindings) []scene.KeyHelp {
	if r.holding {
		return []scene.KeyHelp{{Keys: k.Name(keyboard.Compass...), Does: "swap"}, {Keys: k.Name(input.Pick), Does: "drop"}}
	}
	return []scene.KeyHelp{{Keys: k.Name(keyboard.Compass...), Does: "move"}, {Keys: k.Name(input.Pick), Does: "pick"}}
}

func (*swapRecognizer) help(k keyboard.Bindings) []scene.KeyHelp {
	return []scene.KeyHelp{
		{Keys: k.Names(keyboard.Compass...), Does: "Move the cursor"},
		{Keys: k.Names(input.Pick), Does: "Pick a tile, then a direction"},
	}
}

func (*swapRecognizer) pointerHelp() PointerHelp {
	return PointerHelp{Mouse: "Drag a tile, or click two", Finger: "Drag a tile, or tap two"}
}
