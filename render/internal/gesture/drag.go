package gesture

import (
	"fmt"
	"math"
	"time"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/input"
	"github.com/puzzles/puzzles/render/internal/anim"
	"github.com/puzzles/puzzles/render/internal/keyboard"
	"github.com/puzzles/puzzles/render/scene"
)

func init() {
	kinds[match.Drag] = kind{
		recognizer: func(c *cursor, _ boardView) recognizer { return &dragRecognizer{cursor: c} },
		shape:      stroke,
		describe:   func(m match.Move) string { return fmt.Sprintf("drag %s by %d", m.Dir, m.N) },
		sketch:     sketchDrag,
		lead: func(m match.Move, byPerson bool) anim.Lead {
			return anim.Lead{Travel: anim.Glide, Shift: new(shiftOf(m)), Done: byPerson}
		},
		refuse: func(v *anim.View, m match.Move, now time.Time) { v.SlideBack(shiftOf(m), now) },
	}
}

func shiftOf(m match.Move) anim.Shift { return anim.Shift{At: m.At, Dir: m.Dir, N: m.N} }

// sketchDrag may start from any cell of the line, so it takes one from which the drag stays on the board.
func sketchDrag(m match.Move, size grid.Size) Sketch {
	from := m.At
	for !size.Contains(from.Add(m.Dir.Delta().Mul(m.N))) && size.Contains(from.Sub(m.Dir.Delta())) {
		from = from.Sub(m.Dir.Delta())
	}
	return Sketch{Cells: []grid.Point{from}, Arrows: arrowsFrom(from, m.Dir, m.N)}
}

// A dragRecognizer takes hold of a cell and pulls its row or column along, which
// follows until it is let go.
type dragRecognizer struct {
	*cursor
	holding bool
	pull    grid.Vec // in cells, along one axis
}

func (r *dragRecognizer) steer(d grid.Dir) (match.Move, bool) {
	if !r.holding {
		r.step(d)
		return match.Move{}, false
	}
	if along, _ := r.pull.Heading(); along.Horizontal() != d.Horizontal() {
		r.pull = grid.Vec{}
	}
	r.pullTo(r.pull.Add(d.Vec()))
	return match.Move{}, false
}

// pullTo pulls along the longer axis of v, to less than one full round.
func (r *dragRecognizer) pullTo(v grid.Vec) {
	d, length := v.Heading()
	r.pull = d.Vec().Scale(min(length, float64(r.size.Line(r.at, d).Len-1)))
}

func (r *dragRecognizer) pick() (match.Move, bool) {
	if !r.holding {
		r.holding = true
		return match.Move{}, false
	}
	d, length := r.pull.Heading()
	r.drop()
	m := match.Move{Gesture: match.Drag, At: r.at, Dir: d, N: int(math.Round(length))}
	return m, m.N > 0
}

func (r *dragRecognizer) point(press, p input.Pointer) (match.Move, bool) {
	if !r.size.Contains(press.Cell.Cell()) {
		return match.Move{}, false
	}
	r.at, r.holding = press.Cell.Cell(), true
	r.pullTo(p.Cell.Sub(press.Cell))
	if p.Phase == input.Release {
		return r.pick()
	}
	return match.Move{}, false
}

func (r *dragRecognizer) drop() bool {
	held := r.holding
	r.holding, r.pull = false, grid.Vec{}
	return held
}

func (r *dragRecognizer) decorate(b *scene.Board) {
	if !r.holding {
		r.mark(b)
		return
	}
	d, length := r.pull.Heading()
	line, shown := r.size.Line(r.at, d), r.at.Add(d.Delta().Mul(int(math.Round(length))))
	b.Marks = append(b.Marks, scene.Mark{Kind: scene.Selected, At: grid.Pt((shown.X+r.size.W)%r.size.W, (shown.Y+r.size.H)%r.size.H)})
	for i, s := range b.Sprites {
		if length > 0 && r.size.Line(s.At.Cell(), d) == line {
			// A copy one line's length behind comes in as the tile goes out.
			b.Sprites[i].At = s.At.Add(r.pull)
			s.At = b.Sprites[i].At.Sub(d.Vec().Scale(float64(line.Len)))
			b.Sprites = append(b.Sprites, s)
		}
	}
}

func (r *dragRecognizer) legend(k keyboard.Bindings) []scene.KeyHelp {
	if r.holding {
		return []scene.KeyHelp{{Keys: k.Name(keyboard.Compass...), Does: "drag"}, {Keys: k.Name(input.Pick), Does: "let go"}}
	}
	return []scene.KeyHelp{{Keys: k.Name(keyboard.Compass...), Does: "move"}, {Keys: k.Name(input.Pick), Does: "grab"}}
}

func (*dragRecognizer) help(k keyboard.Bindings) []scene.KeyHelp {
	return []scene.KeyHelp{
		{Keys: k.Names(keyboard.Compass...), Does: "Move the cursor, or what it holds"},
		{Keys: k.Names(input.Pick), Does: "Grab a tile, and let go"},
	}
}

func (*dragRecognizer) pointerHelp() PointerHelp {
	return PointerHelp{Mouse: "Drag a row or a column", Finger: "Drag a row or a column"}
}
