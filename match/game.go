package match

import (
	"errors"

	"github.com/puzzles/puzzles/grid"
)

// A Game is a rule set with its options chosen. It holds no position and never
// changes, so goroutines may share it.
type Game struct {
	rules   Rules
	info    Info
	options Options
	size    grid.Size
}

// NewGame returns the game of rules with some options, given as a player would
// type them. The other options keep their defaults.
func NewGame(rules Rules, options map[string]string) (*Game, error) {
	g := &Game{rules: rules, info: rules.Info()}
	var err error
	if g.options, err = chooseOptions(g.info.Options, options); err != nil {
		return nil, err
	}
	g.size = g.info.Size
	if size, ok := g.options["size"].(grid.Size); ok {
		g.size = size
	}
	if err := checkSize(g.size); err != nil {
		return nil, err
	}
	return g, nil
}

// Rules returns the game's rule set.
func (g *Game) Rules() Rules { return g.rules }

// Info returns the description of the game's rule set.
func (g *Game) Info() Info { return g.info }

// Options returns the value of every option.
func (g *Game) Options() Options { return g.options }

// Start returns the opening position of a seed.
func (g *Game) Start(seed uint64) (State, error) {
	t := g.turn(State{Board: grid.New[Tile](g.size), Rand: NewRand(seed)}, nil)
	if err := t.settle(g.rules.Setup(t)); err != nil {
		return State{}, err
	}
	return t.state, nil
}

// StartAt returns a new game at a set position: that of s, with the given board.
func (g *Game) StartAt(s State, board Board) (State, error) {
	if err := checkSize(board.Size()); err != nil {
		return State{}, err
	}
	if v, ok := g.rules.(Validator); ok {
		if err := v.Validate(board); err != nil {
			return State{}, err
		}
	}
	t := g.turn(State{Board: board.Clone(), Rand: s.Rand, NoRefill: s.NoRefill}, nil)
	if err := t.settle(nil); err != nil {
		return State{}, err
	}
	return t.state, nil
}

// Play returns the state after a move, and the events that lead there. For an
// illegal move, or any move after the end, the error is [ErrIllegal]. With any
// error, it returns s itself.
func (g *Game) Play(s State, m Move) (State, []Event, error) {
	var j journal
	next, err := g.play(s, m, &j)
	if err != nil {
		return s, nil, err
	}
	return next, j.events, nil
}

// Next is [Game.Play] without the cost of recording events.
func (g *Game) Next(s State, m Move) (State, error) { return g.play(s, m, nil) }

func (g *Game) play(s State, m Move, j *journal) (State, error) {
	t := g.turn(s, j)
	if err := t.settle(t.attempt(m)); err != nil {
		return s, err
	}
	return t.state, nil
}

func (g *Game) turn(s State, j *journal) *Turn { return &Turn{game: g, state: s, journal: j} }

// attempt makes the move, but does not look at what can follow it.
func (t *Turn) attempt(m Move) error {
	if t.state.Over || !t.game.fits(m, t.Size()) {
		return ErrIllegal
	}
	t.state.Moves++
	return t.outcome(t.game.rules.Play(t, m))
}

// outcome returns the error of a call to the rules. A misuse comes first, since
// whatever the rules then concluded rests on it.
func (t *Turn) outcome(err error) error {
	if err == nil || t.err != nil && errors.Is(err, ErrIllegal) {
		return t.err
	}
	return err
}

// maxRescues bounds how often in a row a [Rescuer] may fail to bring a move back.
const maxRescues = 100

// settle follows a call to the rules that returned err. If no move is left, it
// rescues the game or ends it.
func (t *Turn) settle(err error) error {
	if err = t.outcome(err); err != nil {
		return err
	}
	for rescues := 0; !t.state.Over; rescues++ {
		if stuck, err := t.game.stuck(t.state); err != nil || !stuck {
			return err
		}
		rescuer, ok := t.game.rules.(Rescuer)
		if !ok || rescues == maxRescues {
			t.End()
			break
		}
		before := t.state
		t.owned = false // so that before keeps its board
		if err := t.outcome(rescuer.Rescue(t)); err != nil && !errors.Is(err, ErrIllegal) {
			return err
		} else if err != nil || t.state.Equal(before) {
			t.End()
		}
	}
	return nil
}
