package match

import (
	"fmt"
	"maps"

	"github.com/puzzles/puzzles/grid"
)

// A Turn is one move as a rule set sees it: a private copy of the state, with
// methods to ask about it and to change it. Each change records its events, so
// animation and sound cost the rules nothing.
//
// A misuse, such as writing off the board, does nothing and fails the move; see
// [Turn.Err]. Rules must not keep a Turn once they have returned.
type Turn struct {
	game    *Game
	state   State
	owns    ownership
	journal journal
	err     error
	spare   Board // left by an earlier turn, to copy the board into

	settingUp bool
	probe     probe
	playerSet bool // whether the move has said who is next
	steps     int  // see [Turn.Spend]

	wantsTrialErr bool  // whether the search for a legal move must play it to the end
	trialErr      error // a failure in that search

	swapped bool          // whether a Swap came since tiles last slid or fell in
	swap    [2]grid.Point // its cells
	slid    bool          // whether a Slide came since the last Clear or Fill
	slideTo grid.Dir
}

// ownership says which parts of a turn's state are its own copies yet.
type ownership struct {
	board, floor, vars bool
	layers             uint8 // a bit for each of [Info.Layers]
}

// Err returns the turn's first misuse, if any.
func (t *Turn) Err() error { return t.err }

func (t *Turn) fail(format string, args ...any) {
	if t.err == nil {
		t.err = fmt.Errorf(format, args...)
	}
}

// onBoard reports whether all cells are on the board, and fails the turn if not.
func (t *Turn) onBoard(cells ...grid.Point) bool {
	for _, p := range cells {
		if !t.Size().Contains(p) {
			t.fail("cell %v is off the %v board", p, t.Size())
			return false
		}
	}
	return true
}

// board returns the board for writing. Copying it only now makes trying an
// illegal move cheap.
func (t *Turn) board() Board {
	if !t.owns.board {
		t.state.Board, t.owns.board = t.copyBoard(), true
	}
	return t.state.Board
}

// Options returns the options that the game is played with.
func (t *Turn) Options() Options { return t.game.options }

// Level returns the level being played, from 1, or 0 in a game without levels.
func (t *Turn) Level() int { return t.game.level }

// Recording reports whether the turn is played for someone to see, and not as a
// trial. Nothing that decides the game may depend on it.
func (t *Turn) Recording() bool { return t.journal.recording }

// Events returns how many events the turn has given, recorded or not.
func (t *Turn) Events() int { return t.journal.count }

// Var returns what [Turn.SetVar] last kept under a name, or "".
func (t *Turn) Var(name string) string { return t.state.Vars[name] }

// SetVar keeps a value from move to move. It is text, so that it can be saved.
func (t *Turn) SetVar(name, value string) {
	if t.Var(name) == value {
		return
	}
	if !t.owns.vars {
		vars := make(map[string]string, len(t.state.Vars)+1)
		maps.Copy(vars, t.state.Vars)
		t.state.Vars, t.owns.vars = vars, true
	}
	t.state.Vars[name] = value
	t.showVar(name, value)
}

// showVar makes the animation show a variable with a value from this phase on, as
// [Turn.SetVar] does, but keeps nothing. It is for rules that set their variables last.
func (t *Turn) showVar(name, value string) { t.journal.showVar(name, value) }

// Rand returns the game's generator. Rules must use no other source of chance.
func (t *Turn) Rand() *Rand { return &t.state.Rand }

// Refills reports whether new tiles may appear; see [State.NoRefill].
func (t *Turn) Refills() bool { return !t.state.NoRefill }

// Moves returns how many moves have been played. During [Rules.Play] it counts
// the move being played.
func (t *Turn) Moves() int {
	if t.game.reads != nil {
		t.game.reads.Moves = true
	}
	return t.state.Moves
}

// Spend tells the engine that the rules have done some steps of work, each about as
// much as looking at one cell. It bounds its search for legal moves by them, so the
// count must be the same on every machine. Quick rules need not call it.
func (t *Turn) Spend(steps int) { t.steps += steps }

// Score returns the score so far.
func (t *Turn) Score() int { return t.state.Score }

// AddScore adds points, which may be negative, to the score.
func (t *Turn) AddScore(points int) {
	if points != 0 {
		t.state.Score += points
		t.journal.add(Event{Type: Scored, Points: points})
	}
}

// Win marks the game as won, once. Play goes on unless [Turn.End] is called too.
func (t *Turn) Win() {
	if !t.state.Won {
		t.state.Won = true
		t.journal.add(Event{Type: Won})
	}
}

// End makes this move the game's last.
func (t *Turn) End() {
	if !t.state.Over {
		t.state.Over = true
		t.journal.add(Event{Type: Ended})
	}
}
