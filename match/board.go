package match

import (
	"errors"
	"fmt"
	"strings"

	"github.com/puzzles/puzzles/grid"
)

// A Board is a grid of tiles.
type Board = grid.Grid[Tile]

// MaxSide is the most cells along one side of a board.
const MaxSide = 64

// cellOf is b.At(p) without the copy, for reading. P must be on the board.
func cellOf(b Board, p grid.Point) *Tile { return &b.RawValues()[p.Y*b.Size().W+p.X] }

// FormatBoard returns b's rows, top first, with a space between cells.
func FormatBoard(b Board) []string {
	rows := make([]string, b.Size().H)
	cells := make([]string, b.Size().W)
	for y := range rows {
		for x := range cells {
			cells[x] = b.At(grid.Pt(x, y)).String()
		}
		rows[y] = strings.Join(cells, " ")
	}
	return rows
}

// ParseBoard reads the rows that [FormatBoard] writes.
func ParseBoard(rows ...string) (Board, error) {
	if len(rows) == 0 {
		return Board{}, errors.New("the board has no rows")
	}
	size := grid.Size{W: countCells(rows[0]), H: len(rows)}
	if err := checkSize(size); err != nil {
		return Board{}, err
	}
	board := grid.New[Tile](size)
	for y, row := range rows {
		if cells := countCells(row); cells != size.W {
			return Board{}, fmt.Errorf("row %d has %d cells, but the first has %d", y+1, cells, size.W)
		}
		for x, cell := range strings.Fields(row) {
			tile, err := ParseTile(cell)
			if err != nil {
				return Board{}, fmt.Errorf("row %d: %w", y+1, err)
			}
			board.Set(grid.Pt(x, y), tile)
		}
	}
	return board, nil
}

// countCells takes no memory, however long the row.
func countCells(row string) (n int) {
	for range strings.FieldsSeq(row) {
		n++
	}
	return n
}

func checkSize(size grid.Size) error {
	if size.W < 1 || size.H < 1 || size.W > MaxSide || size.H > MaxSide {
		return fmt.Errorf("a board has 1 to %d cells a side, not %v", MaxSide, size)
	}
	return nil
}
