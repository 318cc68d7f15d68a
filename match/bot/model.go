package bot

import (
	"iter"
	"slices"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/bot/internal/planes"
	"github.com/puzzles/puzzles/match/jewels"
)

// A model is a game as a search sees it, with positions P and moves M. A position
// is a value, so a copy plays on by itself.
type model[P, M any] interface {
	// moves yields the moves worth trying in p, of which play may yet refuse some.
	moves(p *P) iter.Seq[M]
	// play makes a move with the given dice, or returns [match.ErrIllegal].
	play(p *P, m M, dice match.Rand) error
	// wander makes a random move, in a position that is not over.
	wander(p *P, dice *match.Rand) error
	judge(p *P) (verdict, error)
}

// A verdict is how a position stands.
type verdict struct {
	worth     float64
	won, over bool // won means since the search began
}

// plainModel is any rule set.
type plainModel struct {
	game   *match.Game
	hadWon bool
}

func (m plainModel) moves(s *match.State) iter.Seq[match.Move] {
	if _, lists := m.game.Rules().(match.Lister); lists && m.game.Info().Mark == "" {
		legal, _ := m.game.Legal(*s) // a list cannot fail
		return slices.Values(legal)
	}
	return m.game.Promising(*s)
}

func (m plainModel) play(s *match.State, move match.Move, dice match.Rand) (err error) {
	s.Rand = dice
	*s, err = m.game.Next(*s, move)
	return err
}

func (m plainModel) wander(s *match.State, dice *match.Rand) error {
	move, err := m.game.RandomMove(*s, dice)
	if err == nil {
		*s, err = m.game.Next(*s, move)
	}
	return err
}

func (m plainModel) judge(s *match.State) (verdict, error) {
	worth, err := m.game.Evaluate(*s)
	return verdict{worth, s.Won && !m.hadWon, s.Over}, err
}

// jewelModel is plain jewels on bit planes.
type jewelModel struct {
	moveLimit int
	zen       bool
}

type jewelPosition struct {
	planes.Game
	swaps planes.Swaps
	dice  match.Rand
}

func newJewelModel(game *match.Game, s match.State) (m jewelModel, p jewelPosition, ok bool) {
	if m, p, ok = emptyJewelModel(game); ok && p.Load(s) {
		p.FindSwaps(&p.swaps)
		return m, p, true
	}
	return m, p, false
}

func emptyJewelModel(game *match.Game) (m jewelModel, p jewelPosition, ok bool) {
	if _, ok = game.Rules().(jewels.Rules); ok {
		p.Game, ok = planes.New(game.Options())
	}
	return jewelModel{game.Options().Int("moves"), game.Options()["mode"] == "zen"}, p, ok
}

func (jewelModel) moves(p *jewelPosition) iter.Seq[planes.Swap] {
	return func(yield func(planes.Swap) bool) {
		for i := range p.swaps.Count {
			if !yield(p.swaps.Nth(i)) {
				return
			}
		}
	}
}

func (jewelModel) play(p *jewelPosition, swap planes.Swap, dice match.Rand) error {
	p.dice = dice
	p.Play(swap, &p.dice) // any board that luck could bring will do
	p.FindSwaps(&p.swaps)
	return nil
}

func (m jewelModel) wander(p *jewelPosition, dice *match.Rand) error {
	if p.swaps.Count == 0 {
		return nil // a shuffle would follow, which is worth nothing in itself
	}
	return m.play(p, p.swaps.Nth(dice.IntN(p.swaps.Count)), p.dice)
}

func (m jewelModel) judge(p *jewelPosition) (verdict, error) {
	return verdict{worth: float64(p.Score), over: p.Moves == m.moveLimit || p.swaps.Count == 0 && !m.zen}, nil
}
