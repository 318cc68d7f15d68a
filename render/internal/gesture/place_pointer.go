package gesture

import (
	"cmp"
	"slices"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/input"
)

// A placeTouch is a touch that began on a piece of the hand.
type placeTouch struct {
	again    bool // whether the piece was chosen already, so that a click puts it back
	dragging bool
	// These are in cells of the board.
	offset grid.Vec // from the piece's corner to the pointer
	home   grid.Vec // that corner in the hand
	corner grid.Vec // that corner now
}

const (
	// heldScale lets the ghost show around a dragged piece.
	heldScale = 0.86
	// fingerCells is the room between a finger and the piece above it.
	fingerCells = 1.1
	// snapCells is how far a dragged piece reaches for a place where it fits, and over the board's edge.
	snapCells = 0.75
)

// claims reports whether a press is for a piece: one on the hand, or any while a piece is chosen.
func (r *placeRecognizer) claims(press input.Pointer) bool { return r.inHand(press) || r.holding() }

func (r *placeRecognizer) inHand(p input.Pointer) bool {
	return p.Region >= 1 && p.Region <= r.info.Hand
}

func (r *placeRecognizer) point(press, p input.Pointer) (match.Move, bool) {
	if r.inHand(press) {
		return r.dragPiece(press, p)
	}
	if !r.holding() {
		return match.Move{}, false
	}
	if r.hover(p); p.Phase != input.Release {
		return match.Move{}, false
	}
	if !r.aiming {
		r.drop()
		return match.Move{}, false
	}
	return r.play()
}

// hover puts the ghost of a chosen piece under the pointer. Of the ways in which the piece
// can cover that cell, it takes the most even one that the rules allow.
func (r *placeRecognizer) hover(p input.Pointer) {
	cell := p.Cell.Cell()
	if r.aiming = r.holding() && r.size.Contains(cell); !r.aiming {
		return
	}
	even := p.Cell.Sub(extentOf(r.piece()).Scale(0.5))
	var corners []grid.Point
	for _, part := range r.piece() {
		corners = append(corners, r.clamp(cell.Sub(part.At)))
	}
	r.aimAtNearest(corners, even)
}

// aimAtNearest takes the corner nearest some place that the rules allow, or else the nearest.
func (r *placeRecognizer) aimAtNearest(corners []grid.Point, to grid.Vec) {
	slices.SortStableFunc(corners, func(a, b grid.Point) int { return cmp.Compare(distance(vecOf(a), to), distance(vecOf(b), to)) })
	r.corner = corners[0]
	for corner, allowed := range r.view.Try(corners, r.moveTo) {
		if allowed {
			r.corner = corner
			return
		}
	}
}

func (r *placeRecognizer) dragPiece(press, p input.Pointer) (match.Move, bool) {
	if p.Phase == input.Press {
		r.grab(press)
	}
	t := &r.pointer
	if !r.holding() {
		return match.Move{}, false
	}
	if t.dragging = t.dragging || travelled(press, p); t.dragging {
		if t.corner = p.Cell.Sub(t.offset); press.Finger {
			t.corner.Y -= r.aboveFinger(press.Cell.Y, p.Cell.Y)
		}
		r.snap(t.corner)
	}
	switch {
	case p.Phase != input.Release:
		return match.Move{}, false
	case !t.dragging:
		r.chosen = !t.again
		return match.Move{}, false
	case r.aiming && r.view.Allows(r.moveTo(r.corner)):
		return r.play()
	}
	m, aimed := r.moveTo(r.corner), r.aiming // played all the same, for the rules to say why not
	r.view.ReturnPiece(r.index, t.corner, t.home, r.now())
	r.drop()
	return m, aimed
}

// grab chooses the piece under a press. A mouse holds it where it was pressed, and a finger from below.
func (r *placeRecognizer) grab(press input.Pointer) {
	again := r.holding() && r.index == press.Region-1
	r.drop()
	if r.index = press.Region - 1; r.piece() == nil {
		return
	}
	region, corner := r.view.HandRegion(r.index)
	extent, within := extentOf(r.piece()), press.InRegion.Sub(corner)
	r.chosen, r.pointer = true, placeTouch{again: again, home: press.Cell.Sub(within.Scale(region.Scale))}
	r.pointer.offset = grid.Vec{X: min(max(within.X, 0.5), extent.X-0.5), Y: min(max(within.Y, 0.5), extent.Y-0.5)}
	if press.Finger {
		r.pointer.offset = grid.Vec{X: extent.X / 2, Y: extent.Y}
	}
}

// aboveFinger returns the room between a finger and its piece, given the heights of its press and of now.
// From a hand below the board, the piece starts out of the board's reach and rises faster than
// the finger, so that it can still be put back.
func (r *placeRecognizer) aboveFinger(pressed, now float64) float64 {
	const outOfReach = snapCells + 0.15
	below := pressed - float64(r.size.H)
	if below < 0 {
		return fingerCells
	}
	return min(below-outOfReach+max(pressed-now, 0)/2, fingerCells)
}

// snap gives a dragged piece a ghost, if its corner is near a place on the board.
func (r *placeRecognizer) snap(to grid.Vec) {
	var corners []grid.Point
	for step := range (grid.Size{W: 2, H: 2}).Points() {
		corner := r.clamp(to.Cell().Add(step))
		if _, far := vecOf(corner).Sub(to).Heading(); far <= snapCells {
			corners = append(corners, corner)
		}
	}
	if r.aiming = len(corners) > 0; r.aiming {
		r.aimAtNearest(corners, to)
	}
}

func extentOf(piece match.Piece) grid.Vec { return vecOf(grid.Pt(piece.Size().W, piece.Size().H)) }
