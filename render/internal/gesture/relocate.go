package gesture

import (
	"cmp"
	"strings"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/input"
	"github.com/puzzles/puzzles/render/internal/anim"
	"github.com/puzzles/puzzles/render/internal/keyboard"
	"github.com/puzzles/puzzles/render/internal/words"
	"github.com/puzzles/puzzles/render/scene"
)

func init() {
	kinds[match.Relocate] = kind{
		recognizer: func(c *cursor, v boardView) recognizer { return &relocateRecognizer{cursor: c, boardView: v} },
		shape:      stroke,
		describe:   func(match.Move) string { return "take the tile with the arrow to the other mark" },
		sketch: func(m match.Move, _ grid.Size) Sketch {
			d, _ := vecOf(m.To.Sub(m.At)).Heading()
			return Sketch{Cells: []grid.Point{m.At, m.To}, Arrows: arrowsFrom(m.At, d, 1)}
		},
		lead:   func(match.Move, bool) anim.Lead { return anim.Lead{Travel: anim.Glide} },
		refuse: nudgeDown,
	}
}

// A relocateRecognizer picks up a tile, lights the cells where it may go, and puts it down.
type relocateRecognizer struct {
	*cursor
	boardView
	lifted bool
	from   grid.Point

	targets []grid.Point
	version int // of the position that the targets are for

	fresh    bool // whether the touch under way has picked the tile up
	dragging bool
	held     grid.Vec // the middle of a dragged tile
}

// liftedScale lets a dragged tile show around a finger.
const liftedScale = 1.2

func (r *relocateRecognizer) hasTile(p grid.Point) bool {
	s, _ := r.view.Rest()
	return r.size.Contains(p) && s.Board.At(p).IsPiece()
}

// holding reports whether a tile is picked up. A tick or an undo may have taken it away.
func (r *relocateRecognizer) holding() bool { return r.lifted && r.hasTile(r.from) }

func (r *relocateRecognizer) moveTo(p grid.Point) match.Move {
	return match.Move{Gesture: match.Relocate, At: r.from, To: p}
}

func (r *relocateRecognizer) lift(p grid.Point) {
	if r.holding() && r.from == p {
		return
	}
	if r.drop(); r.hasTile(p) {
		r.lifted, r.from, r.at = true, p, p
		r.findTargets()
	}
}

func (r *relocateRecognizer) findTargets() {
	r.targets = nil
	_, r.version = r.view.Rest()
	for p, allowed := range r.view.Try(nearestFirst(r.size, r.from), r.moveTo) {
		if allowed {
			r.targets = append(r.targets, p)
		}
	}
}

func (r *relocateRecognizer) steer(d grid.Dir) (match.Move, bool) {
	r.step(d)
	return match.Move{}, false
}

// pick acts on the cursor's cell. Another tile that the one in hand cannot go to is picked up instead.
func (r *relocateRecognizer) pick() (match.Move, bool) {
	m := r.moveTo(r.at)
	switch {
	case !r.holding():
		r.lift(r.at)
	case r.at == r.from:
		r.drop()
	case r.view.Allows(m):
		r.drop()
		return m, true
	case r.hasTile(r.at):
		r.lift(r.at)
	default:
		return m, true // for the rules to say why not
	}
	return match.Move{}, false
}

func (r *relocateRecognizer) point(press, p input.Pointer) (match.Move, bool) {
	start, cell := press.Cell.Cell(), p.Cell.Cell()
	if p.Phase == input.Press {
		if r.fresh, r.dragging = !r.holding(), false; r.fresh {
			r.lift(start)
		}
	}
	if !r.dragging && (travelled(press, p) || cell != start) && r.hasTile(start) {
		r.lift(start)
		r.dragging = true
	}
	if r.size.Contains(cell) {
		r.at = cell
	}
	r.held = p.Cell
	switch {
	case p.Phase != input.Release:
	case r.dragging && r.holding():
		return r.letGo(cell)
	case !r.size.Contains(cell):
		r.drop()
	case !r.fresh:
		return r.pick()
	}
	return match.Move{}, false
}

// letGo ends a drag. One that ends where it began leaves the tile picked up, as a shaky click would.
func (r *relocateRecognizer) letGo(cell grid.Point) (match.Move, bool) {
	m := r.moveTo(cell)
	if r.dragging = false; r.view.Allows(m) {
		r.view.SetDown(cell)
	} else {
		r.view.ReturnTile(r.from, r.held, r.now())
	}
	if cell == r.from {
		return match.Move{}, false
	}
	r.drop()
	return m, r.size.Contains(cell)
}

func (r *relocateRecognizer) drop() bool {
	held := r.lifted
	r.lifted, r.dragging = false, false
	return held
}

func (r *relocateRecognizer) decorate(b *scene.Board) {
	if !r.holding() {
		r.drop()
		r.mark(b)
		return
	}
	if _, version := r.view.Rest(); version != r.version {
		r.findTargets()
	}
	b.Placing.Targets = r.targets
	b.Marks = append(b.Marks, scene.Mark{Kind: scene.Selected, At: r.from})
	if r.at != r.from && (r.byKeys || r.dragging) {
		b.Marks = append(b.Marks, scene.Mark{Kind: scene.Cursor, At: r.at})
	}
	if r.dragging {
		anim.Lift(b, r.from, r.held, liftedScale)
	}
}

// relocateWord returns what a game calls the move.
func relocateWord(info match.Info) string {
	return strings.ToLower(words.Printable(cmp.Or(info.Relocate, "relocate")))
}

func (r *relocateRecognizer) legend(k keyboard.Bindings) []scene.KeyHelp {
	does := "pick"
	if r.lifted {
		does = relocateWord(r.info) + " here"
	}
	return append(cursorLegend(k), scene.KeyHelp{Keys: k.Name(input.Pick), Does: does})
}

func (r *relocateRecognizer) help(k keyboard.Bindings) []scene.KeyHelp {
	return append(cursorHelp(k), scene.KeyHelp{Keys: k.Names(input.Pick), Does: "Pick a tile, then a lit cell"})
}

func (*relocateRecognizer) pointerHelp() PointerHelp {
	return PointerHelp{Mouse: "Drag a tile, or click it and a cell", Finger: "Drag a tile, or tap it and a cell"}
}
