package match

import "github.com/puzzles/puzzles/grid"

// Start returns the opening position of a seed.
func (g *Game) Start(seed uint64) (State, error) {
	s, _, err := g.open(seed)
	return s, err
}

// open is Start with the events of [Session.OpeningEvents], which are not nil unless it fails.
func (g *Game) open(seed uint64) (State, []Event, error) {
	t, err := g.setUp(NewRand(seed))
	if err := t.settle(err); err != nil {
		return State{}, nil, err
	}
	return t.state, t.journal.events, nil
}

func (g *Game) setUp(r Rand) (*Turn, error) {
	t := g.turn(State{Board: grid.New[Tile](g.size), Vars: g.Carried(), Rand: r})
	for name, value := range g.presets {
		t.SetVar(name, value)
	}
	t.settingUp, t.journal = true, journal{opening: true, events: []Event{}}
	err := t.outcome(g.rules.Setup(t))
	t.settingUp = false
	return t, err
}

// StartAt returns a new game at a set position. It keeps the generator and the
// NoRefill of s. Its variables, and its other layers if they fit, are those of an opening.
func (g *Game) StartAt(s State, board Board) (State, error) {
	if err := checkSize(board.Size()); err != nil {
		return State{}, err
	}
	if err := g.validate(board); err != nil {
		return State{}, err
	}
	opening, err := g.setUp(s.Rand)
	t := g.turn(State{Board: board.Clone(), Vars: opening.state.Vars, Rand: s.Rand, NoRefill: s.NoRefill})
	if opening.Size() == board.Size() {
		t.state.Floor, t.state.Layers = opening.state.Floor, opening.state.Layers
	}
	if err := t.settle(err); err != nil {
		return State{}, err
	}
	return t.state, nil
}

// validate says what a [Validator] finds wrong with a board that the rules did not make.
func (g *Game) validate(board Board) error {
	if v, ok := g.rules.(Validator); ok {
		return v.Validate(board)
	}
	return nil
}

// admit checks a position that the rules did not make, and rescues or ends it if it has no move.
func (g *Game) admit(s State) (State, error) {
	if err := g.validate(s.Board); err != nil {
		return State{}, err
	}
	t := g.turn(s)
	if !g.asks { // the rules have changed, and could not take an answer
		t.dropQuestion()
	}
	err := t.settle(nil)
	return t.state, err
}
