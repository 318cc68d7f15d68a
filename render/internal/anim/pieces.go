package anim

import (
	"cmp"
	"slices"
	"time"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/internal/look"
	"github.com/puzzles/puzzles/render/internal/words"
	"github.com/puzzles/puzzles/render/scene"
)

// A hand is what a view knows of the pieces beside its board. They are its board's first regions.
// It shows the position at rest, so that the player can take a piece while tiles still move.
type hand struct {
	pieces []match.Piece
	unfit  []bool // which of them the rules refuse everywhere; nil until a scene needs it
	side   int    // of each region; it never shrinks, so that the board stays in place
}

// pieceSlots are the regions of a stat that shows pieces. They stay while it has none, so that the board does not move.
type pieceSlots struct{ count, side int }

// usualSide is the room that a hand keeps for each piece from the start, in cells.
const usualSide = 5

// updateHand follows a change of the position at rest. New pieces grow in, unless now is zero.
func (v *View) updateHand(now time.Time) {
	if v.game.Info().Hand == 0 {
		return
	}
	before, size := v.hand.pieces, v.timeline.rest.Board.Size()
	v.hand = hand{pieces: v.game.Hand(v.timeline.rest), side: max(v.hand.side, min(max(size.W, size.H), usualSide))}
	for i, piece := range v.hand.pieces {
		v.hand.side = max(v.hand.side, piece.Size().W, piece.Size().H)
		if now.IsZero() || piece == nil || slices.Equal(piece, before[i]) {
			continue
		}
		v.effects.add(now, 2*growTime, func(b *scene.Board, age float64) {
			r, scale := b.Regions[i], overshoot(age)
			middle := grid.Vec{X: float64(r.Size.W) / 2, Y: float64(r.Size.H) / 2}
			for j, s := range r.Sprites {
				r.Sprites[j].At, r.Sprites[j].Scale = middle.Lerp(s.At, scale), scale
			}
		})
	}
}

// Hand returns the pieces beside the board, and which of them fit nowhere.
func (v *View) Hand() (pieces []match.Piece, unfit []bool) {
	if s := v.timeline.rest; v.hand.unfit == nil && v.hand.pieces != nil {
		_, asking := s.Question()
		v.hand.unfit = make([]bool, len(v.hand.pieces))
		for i := range v.hand.unfit {
			v.hand.unfit[i] = asking == nil && (!s.Over || !s.Won) && !v.fitsSomewhere(i)
		}
	}
	return v.hand.pieces, v.hand.unfit
}

func (v *View) fitsSomewhere(i int) bool {
	tried, size := 0, v.timeline.rest.Board.Size()
	for _, allowed := range v.Try(slices.Collect(size.Points()), func(p grid.Point) match.Move { return match.Move{Gesture: match.Place, N: i, At: p} }) {
		if tried++; allowed {
			return true
		}
	}
	return tried < size.Area()
}

// HandRegion returns the region of a piece of the hand, without sprites, and the place of the piece's corner in it.
func (v *View) HandRegion(i int) (r scene.Region, corner grid.Vec) {
	const air = 0.35 // between regions, in their own cells
	board, side := v.timeline.rest.Board.Size(), v.hand.side
	scale := float64(min(board.W, board.H)) / (float64(len(v.hand.pieces)) * (float64(side) + air))
	return scene.Region{Size: grid.Size{W: side, H: side}, Scale: min(max(scale, 0.4), 0.7)}, centred(v.hand.pieces[i], side)
}

// centred returns the corner of a piece in the middle of a square.
func centred(piece match.Piece, side int) grid.Vec {
	return grid.Vec{X: float64(side-piece.Size().W) / 2, Y: float64(side-piece.Size().H) / 2}
}

// Sprites returns a piece with its corner at some place.
func (v *View) Sprites(piece match.Piece, corner grid.Vec) []scene.Sprite {
	sprites := make([]scene.Sprite, len(piece))
	for i, part := range piece {
		sprites[i] = scene.Sprite{At: corner.Add(grid.Center(part.At)), Scale: 1}
		if part.Tile == match.Wall { // the rules are never asked how a wall looks
			sprites[i].Look = v.looks.Surface(cmp.Or(v.game.Info().Wall, match.Look{Color: look.RGB(0x8A8F9C)}))
		} else {
			sprites[i].Look = v.looks.Tile(part.Tile)
		}
	}
	return sprites
}

func (v *View) drawHand(b *scene.Board) {
	pieces, unfit := v.Hand()
	for i, piece := range pieces {
		r, corner := v.HandRegion(i)
		r.Sprites, r.Dim = v.Sprites(piece, corner), unfit[i]
		b.Regions = append(b.Regions, r)
	}
}

// showPieces draws a stat's pieces beside the board, and reports whether that is where the stat belongs.
func (v *View) showPieces(b *scene.Board, stat match.Stat) bool {
	const leastSide = 4
	d := v.slots[stat.Label]
	if d.count = max(d.count, len(stat.Pieces)); d.count == 0 {
		return false
	}
	for _, piece := range stat.Pieces {
		d.side = max(d.side, leastSide, piece.Size().W, piece.Size().H)
	}
	v.slots[stat.Label] = d
	for i := range d.count {
		r := scene.Region{Size: grid.Size{W: d.side, H: d.side + 1}, Scale: 0.6, Label: words.Printable(stat.Label)}
		if i < len(stat.Pieces) {
			r.Sprites = v.Sprites(stat.Pieces[i], centred(stat.Pieces[i], d.side).Add(grid.Vec{Y: 1}))
		}
		b.Regions = append(b.Regions, r)
	}
	return true
}
