package store

import (
	"cmp"
	"slices"

	"github.com/puzzles/puzzles/match"
)

// usualOpponent is what an empty [match.Terms].Versus stands for.
const usualOpponent = "bot"

func opponentIn(terms match.Terms) string { return cmp.Or(terms.Versus, usualOpponent) }

// allowsOpponent reports whether a save may be resumed. A request that names no opponent takes any.
func (req Request) allowsOpponent(terms match.Terms) bool {
	return req.Terms.Versus == "" || req.Terms.Versus == opponentIn(terms)
}

// setSides notes who a game for two was played against, and who won it.
func (a *Score) setSides(game *match.Game, r result) {
	if !game.TwoSided() {
		return
	}
	a.Versus = opponentIn(r.record.Terms)
	if winner, ok := r.end.Winner(); ok {
		a.Winner = game.Info().Players[winner]
	}
}

// feat ranks a game for two: wins over a bot, then draws, then the rest, each by the bot's strength.
// It is 0 between friends, and for any other game.
func (a Score) feat() int {
	bots := []string{"bot:easy", usualOpponent, "bot:hard"}
	strength := 1 + slices.Index(bots, a.Versus)
	switch {
	case strength == 0:
		return 0
	case a.Won:
		return 2*len(bots) + strength
	case a.Winner == "" && !a.GivenUp:
		return len(bots) + strength
	}
	return strength
}
