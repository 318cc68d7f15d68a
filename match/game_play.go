package match

import "errors"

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
