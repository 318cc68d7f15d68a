package match

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match/internal/query"
)

// A Game is a rule set with its options chosen. It holds no position and never
// changes, so goroutines may share it.
type Game struct {
	rules   Rules
	info    Info
	options Options
	chosen  map[string]string
	size    grid.Size
	level   int
	asks    bool              // whether [Choose] is among its gestures
	carry   *carry            // or nil
	presets map[string]string // see [Game.WithVar]
	halted  func() error      // if not nil, says when the rules are to be called no more
	reads   *query.Reads      // or nil; see [Game.noting]
}

// NewGame returns the game of rules with some options, given as a player would
// type them. The other options keep their defaults, and the level is the first.
func NewGame(rules Rules, options map[string]string) (*Game, error) {
	g := &Game{rules: rules, info: rules.Info(), chosen: maps.Clone(options)}
	g.level, g.asks = min(g.info.Levels, 1), slices.Contains(g.info.Gestures, Choose)
	if err := cmp.Or(g.info.enableTicks(), g.info.enableMarksAndTyping(), g.info.enablePieces(), checkButtonKeys(g.info.Buttons, g.info.ButtonKeys)); err != nil {
		return nil, err
	}
	if len(g.info.Gestures) == 0 {
		return nil, errors.New("the rules name no gesture to play with")
	}
	err := errors.Join(checkLayers(g.info.Layers), g.info.checkPlayers())
	if err != nil {
		return nil, err
	}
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

// AtLevel returns the same game at another level, from 1, into which nothing is carried.
func (g *Game) AtLevel(level int) (*Game, error) {
	switch {
	case level == g.level:
		return g, nil
	case g.info.Levels == 0:
		return nil, fmt.Errorf("level is for games with levels, and %s has none", g.info.Name)
	case level < 1 || level > g.info.Levels:
		return nil, fmt.Errorf("level must be from 1 to %d, not %d", g.info.Levels, level)
	}
	other := *g
	other.level, other.carry = level, nil
	return &other, nil
}

// WithVar returns the same game, but one variable is set before [Rules.Setup], in place of a
// script's own starting value. It is for trying values out: no record or save keeps the change,
// so the sessions of such a game are unranked.
func (g *Game) WithVar(name, value string) *Game {
	other := *g
	other.presets = map[string]string{}
	maps.Copy(other.presets, g.presets)
	other.presets[name] = value
	return &other
}

// withRules returns the game of a changed rule set, with as much of g's choice of
// options and level as still applies.
func (g *Game) withRules(rules Rules) (*Game, error) {
	info, chosen := rules.Info(), maps.Clone(g.chosen)
	maps.DeleteFunc(chosen, func(name, text string) bool {
		return !slices.ContainsFunc(info.Options, func(o Option) bool {
			_, err := o.Parse(text)
			return o.Name == name && err == nil
		})
	})
	changed, err := NewGame(rules, chosen)
	if err != nil {
		return nil, err
	}
	return changed.AtLevel(min(max(g.level, 1), info.Levels))
}

// Choices returns the options that differ from their defaults, as [NewGame] takes them.
func (g *Game) Choices() map[string]string {
	choices := map[string]string{}
	for _, o := range g.info.Options {
		if g.options[o.Name] != o.Default {
			choices[o.Name] = g.options.Text(o.Name)
		}
	}
	return choices
}

// Level returns the game's level, from 1, or 0 if it has no levels.
func (g *Game) Level() int { return g.level }

// Stats returns what a [Reporter] shows beside the board in s.
func (g *Game) Stats(s State) []Stat {
	if r, ok := g.rules.(Reporter); ok {
		return r.Report(g.turn(s))
	}
	return nil
}

// Evaluate returns the worth of s: what an [Evaluator] says, or else the score.
func (g *Game) Evaluate(s State) (float64, error) {
	if e, ok := g.rules.(Evaluator); ok {
		t := g.turn(s)
		defer t.discard()
		defer t.noteSteps()
		return e.Evaluate(t)
	}
	return float64(s.Score), nil
}

// Rules returns the game's rule set.
func (g *Game) Rules() Rules { return g.rules }

// Info returns the description of the game's rule set.
func (g *Game) Info() Info { return g.info }

// Options returns the value of every option.
func (g *Game) Options() Options { return g.options }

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

// Play returns the state after a move, and the events that lead there. For an
// illegal move, or any move after the end, the error matches [ErrIllegal]. With any
// error, it returns s itself.
func (g *Game) Play(s State, m Move) (State, []Event, error) {
	t := g.turn(s)
	t.journal.recording = true
	if err := t.settle(t.attempt(m)); err != nil {
		return s, nil, err
	}
	return t.state, t.journal.events, nil
}

// Next is [Game.Play] without the cost of recording events.
func (g *Game) Next(s State, m Move) (State, error) {
	t := g.turn(s)
	if err := t.settle(t.attempt(m)); err != nil {
		t.discard()
		return s, err
	}
	return t.finish(), nil
}

// attempt makes the move, but does not look at what can follow it.
func (t *Turn) attempt(m Move) error {
	if t.state.Over || !t.game.fits(m, &t.state) {
		return ErrIllegal
	}
	if err := t.game.checkPath(t.state, m.Cells); err != nil {
		return err
	}
	return t.play(m)
}

// play gives the rules a move that is known to fit.
func (t *Turn) play(m Move) error {
	if t.game.halted != nil {
		if err := t.game.halted(); err != nil {
			return err
		}
	}
	if m.Gesture == Tick {
		return t.playTick()
	}
	if t.state.Moves++; m.Gesture == Choose {
		t.dropQuestion()
		t.beginWait()
	}
	defer t.noteChance(t.state.Rand)
	if t.game.TwoSided() {
		return t.playSide(m)
	}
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
// rescues the game or ends it, unless it is a real-time game.
func (t *Turn) settle(err error) error {
	if err = t.outcome(err); err != nil || t.game.realTime() {
		return err
	}
	for rescues, budget := 0, searchBudget; !t.state.Over; rescues++ {
		search := t.game.trials(t.state, budget)
		if !t.wantsTrialErr {
			search.probe = ifRejected
		}
		stuck, err := search.stuck()
		if t.trialErr, budget = search.failure, budget-search.spent; !stuck {
			if search.gaveUp {
				t.journal.add(Event{Type: Undecided})
			}
			return err
		}
		rescuer, ok := t.game.rules.(Rescuer)
		if !ok || rescues == maxRescues {
			t.End()
			break
		}
		before := t.state
		t.owns = ownership{} // so that before keeps its parts
		err = t.outcome(rescuer.Rescue(t))
		t.noteChance(before.Rand)
		if err != nil && !errors.Is(err, ErrIllegal) {
			return err
		}
		if err != nil || t.state.Equal(before) {
			t.End()
		}
	}
	return nil
}
