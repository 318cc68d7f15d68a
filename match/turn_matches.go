package match

import (
	"slices"

	"github.com/puzzles/puzzles/grid"
)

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
	return t.matchesOf(append(t.straightRuns(n), diagonalRuns(t.state.Board, n, t.linesUp)...))
}

func (t *Turn) linesUp(a, b Tile) bool { return a.matches(&b) && !t.isInert(&a) }

func (t *Turn) isInert(tile *Tile) bool { return slices.Contains(t.game.info.Inert, tile.Kind) }

// straightRuns returns the cells of each line in a row or a column. It finds what [grid.Runs] does,
// several times as fast: every trial of a swap waits for it.
func (t *Turn) straightRuns(n int) (runs [][]grid.Point) {
	if n < 2 {
		for _, line := range grid.Runs(t.state.Board, n, t.linesUp) {
			runs = append(runs, line.Points())
		}
		return runs
	}
	cells, size := t.state.Board.RawValues(), t.Size()
	for y := range size.H {
		runs = t.appendRuns(runs, n, grid.Line{Start: grid.Pt(0, y), Dir: grid.Right, Len: size.W}, cells[y*size.W:], 1)
	}
	for x := range size.W {
		runs = t.appendRuns(runs, n, grid.Line{Start: grid.Pt(x, 0), Dir: grid.Down, Len: size.H}, cells[x:], size.W)
	}
	return runs
}

// appendRuns appends the runs of n or more in a line, whose tiles lie stride apart in cells.
func (t *Turn) appendRuns(runs [][]grid.Point, n int, line grid.Line, cells []Tile, stride int) [][]grid.Point {
	joined := func(i int) bool { return cells[i*stride].matches(&cells[(i-1)*stride]) }
	// A run has n-1 joins in a row, so a look at one in every n-1 misses none.
	for i := n - 1; i < line.Len; i += n - 1 {
		if !joined(i) {
			continue
		}
		start := i - 1
		for start > 0 && joined(start) {
			start--
		}
		for i++; i < line.Len && joined(i); {
			i++
		}
		if i-start >= n && !t.isInert(&cells[start*stride]) {
			runs = append(runs, grid.Line{Start: line.At(start), Dir: line.Dir, Len: i - start}.Points())
		}
	}
	return runs
}

func (t *Turn) matchesOf(runs [][]grid.Point) []Match {
	switch len(runs) {
	case 0:
		return nil
	case 1:
		return []Match{t.matchOf(runs)}
	}
	var matches []Match
	for _, lines := range joinCrossing(runs, t.Size()) {
		matches = append(matches, t.matchOf(lines))
	}
	slices.SortFunc(matches, func(a, b Match) int { return a.Cells[0].Compare(b.Cells[0]) })
	return matches
}

// joinCrossing sorts lines into sets that are connected by shared cells.
func joinCrossing(lines [][]grid.Point, size grid.Size) [][][]grid.Point {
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
	m.Cells, m.Longest = first, len(first)
	for _, line := range lines[1:] {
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
	if i := slices.IndexFunc(m.Cells, func(p grid.Point) bool { return t.swapped && slices.Contains(t.swap[:], p) }); i >= 0 {
		m.At = m.Cells[i]
	}
	return m
}
