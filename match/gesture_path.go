package match

import (
	"slices"
	"strings"

	"github.com/puzzles/puzzles/grid"
)

// Path is a line drawn through the neighbouring Cells.
const Path Gesture = 5

func init() {
	gestures[Path] = gestureRow{
		name: "path", example: `"path 0,0 1,0"`,
		text: pathText,
		read: readPath,
		fits: func(_ *Game, m Move, board Board) bool { return len(m.Cells) > 0 && board.Size().Contains(m.Cells[0]) },
		// Paths depend on the rules and are too many to list, so [trials.eachPath] finds them.
		candidates: func(*Game, State, func(Move) bool) bool { return true },
	}
}

func pathText(m Move) string {
	words := []string{"path"}
	for _, p := range m.Cells {
		words = append(words, p.String())
	}
	return strings.Join(words, " ")
}

func readPath(r *moveReader) Move {
	m := Move{Gesture: Path}
	for r.text != "" {
		m.Cells = append(m.Cells, r.point())
	}
	return m
}

// CanLink reports whether a path being drawn in s may go on to p. A path goes
// from neighbour to neighbour, and ends if it closes a loop by meeting itself.
func (g *Game) CanLink(s State, path []grid.Point, p grid.Point) (bool, error) {
	t := g.turn(s)
	defer t.discard()
	return t.canLink(path, p)
}

func (t *Turn) canLink(path []grid.Point, p grid.Point) (bool, error) {
	last := len(path) - 1
	if _, beside := path[last].DirTo(p); !beside || !t.Size().Contains(p) {
		return false, nil
	}
	turnsBack := last > 0 && path[last-1] == p
	if closed := slices.Contains(path[:last], path[last]); closed || turnsBack {
		return false, nil
	}
	if linker, ok := t.game.rules.(Linker); ok {
		defer t.noteChance(t.state.Rand)
		return linker.CanLink(t, path, p)
	}
	return true, nil
}

// checkPath returns [ErrIllegal] unless each cell links to those before it.
func (g *Game) checkPath(s State, path []grid.Point) error {
	for i := 1; i < len(path); i++ {
		switch ok, err := g.CanLink(s, path[:i], path[i]); {
		case err != nil:
			return err
		case !ok:
			return ErrIllegal
		}
	}
	return nil
}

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
