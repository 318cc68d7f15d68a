package match

import (
	"slices"

	"github.com/puzzles/puzzles/grid"
)

// Size returns the board's size.
func (t *Turn) Size() grid.Size { return t.state.Board.Size() }

// At returns the tile at p, which is [Wall] off the board.
func (t *Turn) At(p grid.Point) Tile {
	if !t.Size().Contains(p) {
		return Wall
	}
	return t.state.Board.At(p)
}

// Floor returns the tile under p, which is [Wall] off the board.
func (t *Turn) Floor(p grid.Point) Tile {
	switch {
	case !t.Size().Contains(p):
		return Wall
	case t.state.Floor.Size() != t.Size():
		return Empty
	}
	return t.state.Floor.At(p)
}

// Find returns the cells whose tile satisfies want, in reading order.
func (t *Turn) Find(want func(Tile) bool) []grid.Point { return t.state.Board.Find(want) }

// Group returns the connected cells that match the tile at p, in reading order.
func (t *Turn) Group(p grid.Point) []grid.Point {
	if !t.Size().Contains(p) {
		return nil
	}
	return grid.Region(t.state.Board, p, Tile.Matches)
}

// Groups returns every [Turn.Group] of at least n cells.
func (t *Turn) Groups(n int) [][]grid.Point { return grid.Regions(t.state.Board, n, Tile.Matches) }

// A Match is one line of matching tiles, or several that cross.
type Match struct {
	Cells   []grid.Point // in reading order
	Tile    Tile         // what they have in common: no special
	Longest int          // the length of its longest line
	Cross   bool         // whether lines cross in it
	// At is where a special belongs: the cell just swapped, else the first
	// crossing, else the line's middle.
	At grid.Point
}

// Matches returns the lines of n or more matching tiles, joined where they
// cross, in the order of their first cells.
func (t *Turn) Matches(n int) []Match { return t.matchesOf(t.straightRuns(n)) }

// MatchesWithDiagonals is [Turn.Matches] with the diagonal lines too.
func (t *Turn) MatchesWithDiagonals(n int) []Match {
	return t.matchesOf(append(t.straightRuns(n), grid.DiagonalRuns(t.state.Board, n, Tile.Matches)...))
}

// straightRuns returns the cells of each line in a row or a column.
func (t *Turn) straightRuns(n int) [][]grid.Point {
	lines := grid.Runs(t.state.Board, n, Tile.Matches)
	runs := make([][]grid.Point, len(lines))
	for i, line := range lines {
		runs[i] = line.Points()
	}
	return runs
}

func (t *Turn) matchesOf(runs [][]grid.Point) []Match {
	var matches []Match
	for _, lines := range joinCrossing(runs, t.Size()) {
		matches = append(matches, t.matchOf(lines))
	}
	slices.SortFunc(matches, func(a, b Match) int { return a.Cells[0].Compare(b.Cells[0]) })
	return matches
}

// joinCrossing sorts lines into sets that are connected by shared cells.
func joinCrossing(lines [][]grid.Point, size grid.Size) [][][]grid.Point {
	if len(lines) == 0 {
		return nil
	}
	// Union-find over the lines; claimed holds 1 + the index of a line through each cell.
	parent, claimed := make([]int, len(lines)), grid.New[int32](size)
	root := func(i int) int {
		for parent[i] != i {
			i, parent[i] = parent[i], parent[parent[i]]
		}
		return i
	}
	for i, line := range lines {
		parent[i] = i
		for _, p := range line {
			if other := claimed.At(p); other != 0 {
				parent[root(int(other)-1)] = i
			}
			claimed.Set(p, int32(i)+1)
		}
	}
	sets := make([][][]grid.Point, len(lines))
	for i, line := range lines {
		sets[root(i)] = append(sets[root(i)], line)
	}
	return slices.DeleteFunc(sets, func(set [][]grid.Point) bool { return set == nil })
}

func (t *Turn) matchOf(lines [][]grid.Point) Match {
	first := lines[0]
	m := Match{Tile: t.At(first[0]), Cross: len(lines) > 1, At: first[(len(first)-1)/2]}
	m.Tile.Special = ""
	for _, line := range lines {
		m.Cells = append(m.Cells, line...)
		m.Longest = max(m.Longest, len(line))
	}
	slices.SortFunc(m.Cells, grid.Point.Compare)
	for i := len(m.Cells) - 1; i > 0; i-- {
		if m.Cells[i] == m.Cells[i-1] {
			m.At = m.Cells[i]
		}
	}
	m.Cells = slices.Compact(m.Cells)
	if i := slices.IndexFunc(m.Cells, func(p grid.Point) bool { return slices.Contains(t.swapped, p) }); i >= 0 {
		m.At = m.Cells[i]
	}
	return m
}
