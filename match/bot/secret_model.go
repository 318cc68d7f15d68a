package bot

import (
	"iter"

	"github.com/puzzles/puzzles/match"
)

// dealtModel is a game with secrets, in which each line of play begins on one of some deals.
type dealtModel struct {
	plain plainModel
	deals []match.State
	bets  []*bet // the first moves
}

func (m dealtModel) moves(*match.State) iter.Seq[match.Move] {
	return func(yield func(match.Move) bool) {
		for _, b := range m.bets {
			if !yield(b.move) {
				return
			}
		}
	}
}

// play is only ever given the first move of a line.
func (m dealtModel) play(p *match.State, move match.Move, dice match.Rand) error {
	*p = m.deals[dice.IntN(len(m.deals))]
	return m.plain.play(p, move, dice)
}

func (m dealtModel) playOn(p *match.State, dice *match.Rand) error {
	return m.plain.playOn(p, dice)
}

func (m dealtModel) judge(p *match.State) (verdict, error) { return m.plain.judge(p) }
