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
