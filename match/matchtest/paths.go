package matchtest

import (
	"errors"
	"slices"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
)

// mostCellsForPaths is the most cells on which the engine's own list of paths is tried.
// Beyond that, it has thousands.
const mostCellsForPaths = 6 * 6

// drawsPaths reports whether paths are among the moves that must be tried to be found.
func (p *playtest) drawsPaths() bool {
	_, lists := p.game.Rules().(match.Lister)
	_, choices := p.state.Question()
	return !lists && choices == nil && slices.Contains(p.game.Info().Gestures, match.Path)
}

// randomPath wanders from a random cell as far as the rules let it, or stops by chance.
func (p *playtest) randomPath() (match.Move, error) {
	size := p.state.Board.Size()
	m := match.Move{Gesture: match.Path, Cells: []grid.Point{grid.Pt(p.dice.IntN(size.W), p.dice.IntN(size.H))}}
	for range p.dice.IntN(4 * (size.W + size.H)) {
		next := m.Cells[len(m.Cells)-1].Step(grid.Dirs()[p.dice.IntN(4)])
		links, err := p.game.CanLink(p.state, m.Cells, next)
		if links || err != nil {
			m.Cells = append(m.Cells, next)
		}
		if err != nil {
			return m, &match.TrialError{Move: m, Err: err}
		}
	}
	return m, nil
}

// someMoves returns a few paths and as many other moves, legal or not, in random order.
func (p *playtest) someMoves(n int) ([]match.Move, error) {
	var moves []match.Move
	for m := range p.game.Candidates(p.state) {
		if m.Gesture == match.Path { // which come last
			break
		}
		moves = append(moves, m)
	}
	match.Shuffle(&p.dice, moves)
	moves = moves[:min(len(moves), n)]
	for range n {
		m, err := p.randomPath()
		if err != nil {
			return nil, err
		}
		moves = append(moves, m)
	}
	match.Shuffle(&p.dice, moves)
	return moves, nil
}

// trySomePaths tries a few paths and a few other moves, and returns the first failure.
func (p *playtest) trySomePaths() error {
	moves, err := p.someMoves(16)
	for _, m := range moves {
		if _, err := p.game.Next(p.state, m); err != nil && !errors.Is(err, match.ErrIllegal) {
			return &match.TrialError{Move: m, Err: err}
		}
	}
	return err
}
