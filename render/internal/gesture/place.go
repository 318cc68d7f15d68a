package gesture

import (
	"slices"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/input"
	"github.com/puzzles/puzzles/render/internal/keyboard"
	"github.com/puzzles/puzzles/render/scene"
)

func init() {
	kinds[match.Place] = kind{
		recognizer: func(c *cursor, v boardView) recognizer { return &placeRecognizer{cursor: c, boardView: v} },
		noCursor:   true,
		describe:   func(match.Move) string { return "place this piece here" },
		sketch:     func(m match.Move, _ grid.Size) Sketch { return Sketch{Cells: []grid.Point{m.At}, piece: m.N + 1} },
		lead:       noLead,
		refuse:     nudgeDown,
	}
}

// A placeRecognizer chooses a piece of the hand, moves its ghost over the board, and drops it.
type placeRecognizer struct {
	*cursor
	boardView
	index   int  // of the piece in focus
	chosen  bool // whether that has been picked up
	placed  bool // whether it has been played, so that the focus moves on
	aiming  bool // whether it has a ghost
	corner  grid.Point
	pointer placeTouch
}

// piece returns the piece in focus, or nil.
func (r *placeRecognizer) piece() match.Piece {
	hand, _ := r.view.Hand()
	return hand[r.index]
}

// holding reports whether a piece is chosen. A tick or an undo may have taken it away.
func (r *placeRecognizer) holding() bool { return r.chosen && r.piece() != nil }

func (r *placeRecognizer) moveTo(corner grid.Point) match.Move {
	return match.Move{Gesture: match.Place, N: r.index, At: corner}
}

// clamp returns the nearest place for the piece's corner at which all of it is on the board.
func (r *placeRecognizer) clamp(corner grid.Point) grid.Point {
	size := r.piece().Size()
	return grid.Pt(max(min(corner.X, r.size.W-size.W), 0), max(min(corner.Y, r.size.H-size.H), 0))
}

// turn moves the focus to the next piece or to the one before, and reports whether there is another.
func (r *placeRecognizer) turn(step int) bool {
	hand, _ := r.view.Hand()
	for n := 1; n < len(hand); n++ {
		if i := (r.index + n*step + len(hand)) % len(hand); hand[i] != nil {
			r.index = i
			return true
		}
	}
	return false
}

// focus takes the focus off a place that is empty or just played, to the first piece that fits or else to the first.
func (r *placeRecognizer) focus() {
	hand, unfit := r.view.Hand()
	if hand[r.index] == nil || r.placed {
		r.drop()
		if r.index = slices.Index(unfit, false); r.index < 0 || hand[r.index] == nil {
			r.index = max(slices.IndexFunc(hand, func(piece match.Piece) bool { return piece != nil }), 0)
		}
	}
}

// lift chooses the piece in focus, and puts its ghost where it fits nearest the cursor.
func (r *placeRecognizer) lift() {
	if r.piece() == nil {
		return
	}
	r.chosen, r.aiming, r.corner = true, true, r.clamp(r.at.Sub(middleOf(r.piece())))
	for corner, allowed := range r.view.Try(nearestFirst(r.size, r.corner), r.moveTo) {
		if allowed {
			r.corner = corner
			break
		}
	}
}

func middleOf(piece match.Piece) grid.Point {
	return grid.Pt((piece.Size().W-1)/2, (piece.Size().H-1)/2)
}

func (r *placeRecognizer) steer(d grid.Dir) (match.Move, bool) {
	switch r.focus(); {
	case r.holding() && r.aiming:
		r.corner = r.clamp(r.corner.Step(d))
		r.at = r.corner.Add(middleOf(r.piece()))
		r.at = grid.Pt(min(r.at.X, r.size.W-1), min(r.at.Y, r.size.H-1))
	case r.holding() || !r.turn(d.Delta().X+d.Delta().Y): // the last piece needs no choosing
		r.lift()
	}
	return match.Move{}, false
}

// next goes on to the next piece, and keeps hold of it if it held the last.
func (r *placeRecognizer) next() {
	if r.focus(); r.turn(1) && r.holding() {
		r.lift()
	}
}

func (r *placeRecognizer) pick() (match.Move, bool) {
	if r.focus(); !r.holding() || !r.aiming {
		r.lift()
		return match.Move{}, false
	}
	return r.play()
}

// play returns the move of the ghost. A piece that the rules will refuse stays chosen.
func (r *placeRecognizer) play() (match.Move, bool) {
	m := r.moveTo(r.clamp(r.corner))
	if r.view.Allows(m) {
		r.view.SetDown(r.piece().Cells(m.At)...)
		r.drop()
		r.placed = true
	}
	return m, true
}

func (r *placeRecognizer) drop() bool {
	held := r.chosen
	r.chosen, r.placed, r.aiming, r.pointer = false, false, false, placeTouch{}
	return held
}

func (r *placeRecognizer) decorate(b *scene.Board) {
	r.focus()
	region, piece := &b.Regions[r.index], r.piece()
	switch {
	case r.pointer.dragging:
		region.Sprites = nil
		for _, s := range r.view.Sprites(piece, r.pointer.corner) {
			s.Scale = heldScale
			b.Placing.Held = append(b.Placing.Held, s)
		}
	case r.chosen:
		region.Marks, b.Placing.WantsHover = append(region.Marks, scene.Selected), !r.byKeys
	case r.byKeys && piece != nil:
		region.Marks = append(region.Marks, scene.Cursor)
	}
	if r.aiming {
		r.drawGhost(&b.Placing, r.clamp(r.corner))
	}
}

// drawGhost crosses out the tiles that are in the way or, if the rules refuse it for another reason, all of it.
func (r *placeRecognizer) drawGhost(p *scene.Placing, corner grid.Point) {
	if p.Ghost = r.view.Sprites(r.piece(), vecOf(corner)); r.view.Allows(r.moveTo(corner)) {
		return
	}
	s, _ := r.view.Rest()
	cells := slices.DeleteFunc(r.piece().Cells(corner), func(at grid.Point) bool { return !r.size.Contains(at) })
	if p.Barred = slices.DeleteFunc(slices.Clone(cells), func(at grid.Point) bool { return s.Board.At(at) == match.Empty }); len(p.Barred) == 0 {
		p.Barred = cells
	}
}

func (r *placeRecognizer) legend(k keyboard.Bindings) []scene.KeyHelp {
	if r.chosen {
		return []scene.KeyHelp{{Keys: k.Name(keyboard.Compass...), Does: "move"}, {Keys: k.Name(input.Pick), Does: "drop"}, {Keys: k.Name(input.Pause), Does: "back"}}
	}
	return []scene.KeyHelp{{Keys: k.Name(keyboard.Compass...), Does: "choose"}, {Keys: k.Name(input.Pick), Does: "take"}}
}

func (r *placeRecognizer) help(k keyboard.Bindings) []scene.KeyHelp {
	return []scene.KeyHelp{
		{Keys: k.Names(keyboard.Compass...), Does: "Choose a piece, or move it"},
		{Keys: k.Names(input.Pick), Does: "Take it, and drop it"},
	}
}

func (*placeRecognizer) pointerHelp() PointerHelp {
	return PointerHelp{Mouse: "Drag a piece, or click it and a cell", Finger: "Drag a piece, or tap it and a cell"}
}

// placer returns the recognizer of pieces, or nil in a game without a hand.
func (r *Reader) placer() *placeRecognizer {
	if i := slices.IndexFunc(r.recognizers, func(each recognizer) bool { _, ok := each.(*placeRecognizer); return ok }); i >= 0 {
		return r.recognizers[i].(*placeRecognizer)
	}
	return nil
}
