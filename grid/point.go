package grid

import "strconv"

// A Point is a cell's place: X is the column from the left and Y the row from
// the top, both from 0. It also serves as the offset between two cells.
type Point struct{ X, Y int }

// Pt is shorthand for Point{X: x, Y: y}.
func Pt(x, y int) Point { return Point{x, y} }

// Add returns p+q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns p-q.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Mul returns p scaled by k.
func (p Point) Mul(k int) Point { return Point{p.X * k, p.Y * k} }

// Step returns p's neighbour in direction d.
func (p Point) Step(d Dir) Point { return p.Add(d.Delta()) }

// DirTo returns the direction that leads from p to q, if they share a side.
func (p Point) DirTo(q Point) (Dir, bool) {
	for _, d := range Dirs() {
		if p.Step(d) == q {
			return d, true
		}
	}
	return 0, false
}

// Compare orders points as text is read: by row, then by column.
func (p Point) Compare(q Point) int {
	if p.Y != q.Y {
		return p.Y - q.Y
	}
	return p.X - q.X
}

// String returns p as "3,4".
func (p Point) String() string { return strconv.Itoa(p.X) + "," + strconv.Itoa(p.Y) }

// A Dir is one of the four directions along a row or a column.
type Dir uint8

// Opposite directions differ in their lowest bit.
const (
	Left Dir = iota
	Right
	Up
	Down
)

// Dirs returns the four directions.
func Dirs() [4]Dir { return [4]Dir{Left, Right, Up, Down} }

var deltas = [4]Point{Left: {-1, 0}, Right: {1, 0}, Up: {0, -1}, Down: {0, 1}}

// Delta returns the offset of one step in direction d.
func (d Dir) Delta() Point { return deltas[d] }

// Opposite returns the direction that undoes d.
func (d Dir) Opposite() Dir { return d ^ 1 }

// Horizontal reports whether d runs along a row.
func (d Dir) Horizontal() bool { return d <= Right }

// String returns "left", "right", "up" or "down".
func (d Dir) String() string { return [...]string{"left", "right", "up", "down"}[d] }
