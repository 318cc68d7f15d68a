package match

import (
	"slices"

	"github.com/puzzles/puzzles/grid"
)

// pathsTried is about how many paths one search looks at. A 6x6 board of one
// colour has over 200,000.
const pathsTried = 2500

// eachPath calls yield with paths, and any failure to link them, until it returns
// false, and reports whether that left none out. From each cell it takes the shortest first. When that
// cell's share is used up, it follows one path to its end, so that long ones
// are among the sample.
func (ts *trials) eachPath(yield func(Move, error) bool) bool {
	s := ts.state
	share, all := max(pathsTried/s.Board.Size().Area(), 8), true
	for start := range s.Board.Size().Points() {
		queue := [][]grid.Point{{start}}
		for tried := 1; len(queue) > 0; tried++ {
			if tried >= share && len(queue) > 1 {
				queue, all = queue[len(queue)-1:], false
			}
			path := queue[0]
			if queue = queue[1:]; !yield(Move{Gesture: Path, Cells: path}, nil) {
				return false
			}
			for _, d := range grid.Dirs() {
				p := path[len(path)-1].Step(d)
				t := ts.game.turn(s)
				ok, err := t.canLink(path, p)
				ts.spent += t.cost()
				t.discard()
				if err != nil && !yield(Move{Gesture: Path, Cells: append(slices.Clip(path), p)}, err) {
					return false
				}
				if ok {
					queue = append(queue, append(slices.Clip(path), p))
				}
			}
		}
	}
	return all
}
