package widget

import (
	"image"
	"slices"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/render/scene"
)

// A Region is where a [scene.Region] is.
type Region struct {
	Board, Index int // of its board in the scene, and among that board's regions
	Area         image.Rectangle
	Size         grid.Size
}

// regionAt returns the region that holds a point, if there is one.
func (f Frame) regionAt(p image.Point) (Region, bool) {
	if i := slices.IndexFunc(f.Regions, func(r Region) bool { return p.In(r.Area) }); i >= 0 {
		return f.Regions[i], true
	}
	return Region{}, false
}

// boardAt returns the index of the board that a press is for.
func (f Frame) boardAt(p image.Point) int {
	if r, ok := f.regionAt(p); ok {
		return r.Board
	}
	return NearestBoard(f.Boards, p)
}

// cellAt returns the place of a point, in cells from the region's corner.
func (r Region) cellAt(p image.Point) grid.Vec {
	p = p.Sub(r.Area.Min)
	return grid.Vec{
		X: (float64(p.X) + 0.5) * float64(r.Size.W) / float64(r.Area.Dx()),
		Y: (float64(p.Y) + 0.5) * float64(r.Size.H) / float64(r.Area.Dy()),
	}
}

// Surroundings are what the layout of a board's regions goes by.
type Surroundings struct {
	Cells, Frame image.Rectangle // the board without its frame, and with it
	Gap          image.Point     // between regions, and between them and the frame
	Room         image.Point     // for the board and its regions
	Upright      bool            // whether below the board is better than beside it, where both fit
	SizeOf       func(scene.Region) image.Point
}

// Place returns the area of each region, and one around them and the board. That is
// larger than the room only if no layout fits.
func (s Surroundings) Place(regions []scene.Region) (areas []image.Rectangle, whole image.Rectangle) {
	areas, whole = make([]image.Rectangle, len(regions)), s.Frame
	var loose []int
	var slot image.Point
	for i, r := range regions {
		size := s.SizeOf(r)
		if r.Pinned {
			areas[i] = s.pin(size, r.Side)
			whole = whole.Union(areas[i])
			continue
		}
		loose, slot = append(loose, i), image.Pt(max(slot.X, size.X), max(slot.Y, size.Y))
	}
	if len(loose) == 0 {
		return areas, whole
	}
	block, columns := s.bestBlock(whole, len(loose), slot)
	pitch := slot.Add(s.Gap)
	for n, i := range loose {
		row, size := n/columns, s.SizeOf(regions[i])
		missing := max((row+1)*columns-len(loose), 0) // a short last row stands in the middle
		corner := block.Min.Add(image.Pt(n%columns*pitch.X+missing*pitch.X/2, row*pitch.Y)).Add(slot.Sub(size).Div(2))
		areas[i] = image.Rectangle{Max: size}.Add(corner)
	}
	return areas, whole.Union(block)
}

func (s Surroundings) pin(size image.Point, side grid.Dir) image.Rectangle {
	corner := s.Cells.Min
	switch side {
	case grid.Left:
		corner.X = s.Frame.Min.X - size.X
	case grid.Right:
		corner.X = s.Frame.Max.X
	case grid.Up:
		corner.Y = s.Frame.Min.Y - size.Y
	case grid.Down:
		corner.Y = s.Frame.Max.Y
	}
	return image.Rectangle{Max: size}.Add(corner)
}

// bestBlock returns where n slots go beside what is taken, and in how many columns. It
// prefers a block that fits the room, then one no longer than the board, then the
// better side, and then the fewest lines.
func (s Surroundings) bestBlock(taken image.Rectangle, n int, slot image.Point) (best image.Rectangle, bestColumns int) {
	var least [3]int
	pitch, middle := slot.Add(s.Gap), s.Frame.Min.Add(s.Frame.Max).Div(2)
	for worse, below := range []bool{s.Upright, !s.Upright} {
		for lines := 1; lines <= n; lines++ {
			columns, rows := lines, (n+lines-1)/lines
			if below {
				columns, rows = rows, columns
			}
			size := image.Pt(columns*pitch.X, rows*pitch.Y).Sub(s.Gap)
			corner, overhang := image.Pt(taken.Max.X+s.Gap.X, middle.Y-size.Y/2), size.Y-s.Frame.Dy()
			if below {
				corner, overhang = image.Pt(middle.X-size.X/2, taken.Max.Y+s.Gap.Y), size.X-s.Frame.Dx()
			}
			block := image.Rectangle{Max: size}.Add(corner)
			excess := taken.Union(block).Size().Sub(s.Room)
			cost := [3]int{max(excess.X, 0) + max(excess.Y, 0), max(overhang-2*max(s.Gap.X, s.Gap.Y), 0), worse}
			if bestColumns == 0 || slices.Compare(cost[:], least[:]) < 0 {
				best, bestColumns, least = block, columns, cost
			}
		}
	}
	return best, bestColumns
}
