package matchtest

import (
	"errors"
	"fmt"
	"slices"

	"github.com/puzzles/puzzles/match"
)

// probe asks for the rules' own hint, lists the legal moves and, if the rules make that list, holds a few moves against it.
func (p *playtest) probe() error {
	if _, _, err := p.game.Advise(p.state); err != nil && !errors.Is(err, match.ErrIllegal) {
		return err
	}
	_, lists := p.game.Rules().(match.Lister)
	if p.drawsPaths() && p.state.Board.Size().Area() > mostCellsForPaths {
		return p.trySomePaths()
	}
	if !lists && p.state.Board.Size().Area() > largestProbed {
		return p.trySome()
	}
	legal, err := p.game.Legal(p.state)
	if !lists {
		return err
	}
	all := slices.Collect(p.game.Candidates(p.state))
	for range min(len(all), 8) {
		m := all[p.dice.IntN(len(all))]
		_, err := p.game.Next(p.state, m)
		if errors.Is(err, match.ErrTimeout) {
			return &match.TrialError{Move: m, Err: err}
		}
		listed := slices.ContainsFunc(legal, m.Equal)
		if listed == errors.Is(err, match.ErrIllegal) {
			return fmt.Errorf("the rules' Legal and Play disagree about %v", m)
		}
	}
	return nil
}

// largestProbed is the most cells on which every move is tried. Both the number of
// moves and the cost of each grow with the cells.
const largestProbed = 16 * 16

// trySome tries a few moves at random, and returns the first failure.
func (p *playtest) trySome() error {
	all := slices.Collect(p.game.Candidates(p.state))
	for range min(len(all), 8) {
		m := all[p.dice.IntN(len(all))]
		if _, err := p.game.Next(p.state, m); err != nil && !errors.Is(err, match.ErrIllegal) {
			return &match.TrialError{Move: m, Err: err}
		}
	}
	return nil
}
