package bot

import (
	"cmp"
	"errors"
	"iter"
	"slices"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/internal/engine"
)

// A model is a game as a search sees it, with positions P and moves M. A position
// is a value, so a copy plays on by itself.
type model[P, M any] interface {
	// moves yields the moves worth trying in p, of which play may yet refuse some.
	moves(p *P) iter.Seq[M]
	// play makes a move with the given dice, or returns [match.ErrIllegal].
	play(p *P, m M, dice match.Rand) error
	// playOn makes a move of its own choice, often a random one, in a position that is not over.
	playOn(p *P, dice *match.Rand) error
	judge(p *P) (verdict, error)
}

// A verdict is how a position stands.
type verdict struct {
	worth     float64
	won, over bool // won means since the search began
}

// betterThan puts a win first and a loss last, and otherwise goes by worth.
func (v verdict) betterThan(w verdict) bool {
	a, b := v.outcome(0), w.outcome(0)
	return cmp.Or(cmp.Compare(a.wins-a.deaths, b.wins-b.deaths), cmp.Compare(a.gain, b.gain)) > 0
}

// outcome returns what a line of one move comes to, if it ends so and began at some worth.
func (v verdict) outcome(base float64) outcome {
	o := outcome{lines: 1, gain: v.worth - base}
	switch {
	case v.won:
		o.wins = 1
	case v.over:
		o.deaths = 1
	}
	return o
}

// plainModel is any rule set. It settles a position only on finding no move there, which
// halves the work, so a line of play does not see whether its last position is stuck.
type plainModel struct {
	game   *match.Game
	hadWon bool
}

func (m plainModel) moves(s *match.State) iter.Seq[match.Move] {
	if _, lists := m.game.Rules().(match.Lister); lists && m.game.Info().Mark == "" {
		legal, _ := m.game.Legal(*s) // a list cannot fail
		return slices.Values(legal)
	}
	return engine.Promising(m.game, *s)
}

func (m plainModel) play(s *match.State, move match.Move, dice match.Rand) (err error) {
	s.Rand = dice
	*s, err = engine.Attempt(m.game, *s, move)
	return err
}

func (m plainModel) playOn(s *match.State, dice *match.Rand) error {
	move, next, err := engine.AttemptRandom(m.game, *s, dice)
	if errors.Is(err, match.ErrIllegal) || err == nil && move.Gesture == match.Mark { // a stuck game may still take marks
		next, err = engine.Settle(m.game, *s)
	}
	*s = next
	return err
}

func (m plainModel) judge(s *match.State) (verdict, error) {
	worth, err := m.game.Evaluate(*s)
	return verdict{worth, s.Won && !m.hadWon, s.Over}, err
}

// settlingModel is [plainModel] for lines of one move, which must see a loss for want of a move too.
type settlingModel struct{ plainModel }

func (m settlingModel) play(s *match.State, move match.Move, dice match.Rand) (err error) {
	s.Rand = dice
	*s, err = m.game.Next(*s, move)
	return err
}
