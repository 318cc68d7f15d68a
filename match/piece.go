package match

import (
	"slices"

	"github.com/puzzles/puzzles/grid"
)

// A Piece is some tiles that are placed as one, in reading order. Its top left corner
// is at 0,0, whether or not it has a tile there. The nil Piece is none.
type Piece []Part

// A Part is one tile of a [Piece].
type Part struct {
	At   grid.Point
	Tile Tile
}

// NewPiece returns the piece of some parts, each at a place of its own. It moves them into the corner.
func NewPiece(parts ...Part) Piece {
	if len(parts) == 0 {
		return nil
	}
	piece := Piece(slices.SortedFunc(slices.Values(parts), func(a, b Part) int { return a.At.Compare(b.At) }))
	corner := piece[0].At
	for _, part := range piece {
		corner.X = min(corner.X, part.At.X)
	}
	for i := range piece {
		piece[i].At = piece[i].At.Sub(corner)
	}
	return piece
}

// ParsePiece reads rows as [ParseBoard] does. Empty cells are no part of the piece.
func ParsePiece(rows ...string) (Piece, error) {
	board, err := ParseBoard(rows...)
	var parts []Part
	for p, tile := range board.All() {
		if tile != Empty {
			parts = append(parts, Part{p, tile})
		}
	}
	return NewPiece(parts...), err
}

// Rows returns the text that [ParsePiece] reads, or nil for no piece.
func (piece Piece) Rows() []string {
	if len(piece) == 0 {
		return nil
	}
	board := grid.New[Tile](piece.Size())
	for _, part := range piece {
		board.Set(part.At, part.Tile)
	}
	return FormatBoard(board)
}

// Size returns the columns and rows that the piece spans.
func (piece Piece) Size() (size grid.Size) {
	for _, part := range piece {
		size.W, size.H = max(size.W, part.At.X+1), max(size.H, part.At.Y+1)
	}
	return size
}

// Cells returns the cells that the piece covers with its corner at p.
func (piece Piece) Cells(p grid.Point) []grid.Point {
	cells := make([]grid.Point, len(piece))
	for i, part := range piece {
		cells[i] = p.Add(part.At)
	}
	return cells
}

// Turned returns the piece after a quarter turn clockwise.
func (piece Piece) Turned() Piece {
	parts := slices.Clone(piece)
	for i, part := range parts {
		parts[i].At = grid.Pt(-part.At.Y, part.At.X)
	}
	return NewPiece(parts...)
}

// Fits reports whether a piece, with its corner at p, covers only empty cells of the board.
func (t *Turn) Fits(piece Piece, p grid.Point) bool {
	return !slices.ContainsFunc(piece, func(part Part) bool { return t.At(p.Add(part.At)) != Empty })
}

// Put sets a piece's tiles with its corner at p, in place of whatever was there.
func (t *Turn) Put(piece Piece, p grid.Point) {
	for _, part := range piece {
		t.Set(p.Add(part.At), part.Tile)
	}
}
