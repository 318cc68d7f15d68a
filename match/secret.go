package match

import (
	"errors"
	"maps"
)

// A Guesser deals the variables of [Info.Secret] anew, so that bots can try moves
// without seeing them. It counts only with [Info.Guesses].
type Guesser interface {
	// Guess finds the secret variables unset, and gives them random values that agree with
	// all that the player can see. After [ErrIllegal] it is called again, with other luck.
	Guess(t *Turn) error
}

// ErrNoGuess is the error of [Game.Guess] when the rules deal no secrets.
var ErrNoGuess = errors.New("the rules make no guess at their secrets")

// mostGuesses bounds how often in a row a [Guesser] may reject its own deal.
const mostGuesses = 100

// visible returns what a player knows of s: it has no secrets, and not the game's generator.
func (g *Game) visible(s State) State {
	s.Rand = NewRand(uint64(s.Moves))
	if len(g.info.Secret) > 0 {
		s.Vars = maps.Clone(s.Vars)
		for _, name := range g.info.Secret {
			delete(s.Vars, name)
		}
	}
	return s
}

// Guess returns a position that looks to the player like s, and whose secrets owe
// nothing to those of s. They are dealt with r.
func (g *Game) Guess(s State, r *Rand) (State, error) {
	if s = g.visible(s); len(g.info.Secret) == 0 {
		return s, nil
	}
	guesser, ok := g.rules.(Guesser)
	if !ok || !g.info.Guesses {
		return State{}, ErrNoGuess
	}
	for range mostGuesses {
		s.Rand = NewRand(r.pcg.Uint64())
		t := g.turn(s)
		switch err := t.outcome(guesser.Guess(t)); {
		case err == nil:
			return t.state, nil
		case !errors.Is(err, ErrIllegal):
			return State{}, err
		}
	}
	return State{}, ErrNoGuess
}
