package match

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"time"
)

// A Session is one game being played: its terms, its moves and its clock. Moves
// can be undone and redone without limit, and always lead to the same future.
type Session struct {
	game  *Game
	terms Terms
	state State

	attempt
	abandoned []attempt // those that restarts have ended, the latest last
	opening   []Event   // or nil if they are not known; see [Session.OpeningEvents]
	viewing   bool      // whether it only steps through a record, which it may do also where there is no undo

	clock   time.Duration
	assists []Assist
	changed bool      // whether a change of rules altered its course
	save    io.Writer // or nil

	original *original // or nil; see [Session.Original]

	unsavedTicks int   // the last of history, which wait to share a line of the save
	mistimed     error // about the first move that was out of step with the ticks, or nil
}

// markedCells is about the most cells in all the marks of a record, however long it is.
const markedCells = 200_000

// A mark is the position after some number of a session's moves.
type mark struct {
	played int
	state  State
}

// NewSession returns a session of game that begins at the opening of its seed.
func NewSession(game *Game, terms Terms) (*Session, error) {
	if terms.Limit > 0 && game.TwoSided() {
		return nil, errTimedTurns
	}
	start, opening, err := game.open(terms.Seed)
	if err != nil {
		return nil, err
	}
	return &Session{game: game, terms: terms, state: start, attempt: attemptAt(start, false), changed: game.unproved(), opening: opening}, nil
}

// NewSessionAt returns a session of game that begins at a set position.
func NewSessionAt(game *Game, start State) *Session {
	return &Session{game: game, state: start, attempt: attemptAt(start, true), changed: game.unproved()}
}

// Game returns the game being played.
func (s *Session) Game() *Game { return s.game }

// Terms returns what the session is played under.
func (s *Session) Terms() Terms { return s.terms }

// State returns the current position, which is over once the time is up.
func (s *Session) State() State {
	state := s.state
	state.Over = state.Over || s.TimeUp()
	return state
}

// Clock returns the playing time so far.
func (s *Session) Clock() time.Duration { return s.clock }

// TimeUp reports whether the clock has reached the limit.
func (s *Session) TimeUp() bool { return s.terms.Limit > 0 && s.clock >= s.terms.Limit }

// Tick adds playing time, unless the game is over. In a real-time game the clock stops at [Session.NextTick].
func (s *Session) Tick(d time.Duration) {
	if s.State().Over || d <= 0 {
		return
	}
	if s.clock += s.untilTick(d); s.TimeUp() {
		s.clock = s.terms.Limit
		s.Checkpoint()
	}
}

// Assist notes that the player had help.
func (s *Session) Assist(a Assist) {
	if !slices.Contains(s.assists, a) {
		s.assists = append(s.assists, a)
		s.log("assisted %s", a)
	}
}

// Play makes a move and returns its events. After an error nothing has changed.
func (s *Session) Play(m Move) ([]Event, error) {
	if m.Gesture == Tick {
		return s.playTick()
	}
	next, events, err := s.game.Play(s.State(), m)
	if err != nil {
		return nil, err
	}
	move := TimedMove{m, s.clock.Truncate(time.Millisecond)}
	s.viewing = false
	s.branch(move)
	s.log("%v", move)
	s.arrive(next)
	return events, nil
}

// branch makes move the next one, in place of all that was undone.
func (s *Session) branch(move TimedMove) {
	if s.history = s.history.first(s.played); s.sharesHistory {
		s.history, s.sharesHistory = s.history.clone(), false
	}
	s.history, s.marks, s.original = s.history.append(move), s.marks[:s.markAt(s.played)+1], nil
}

// arrive steps forward to next, and marks it if the last mark is far behind.
func (s *Session) arrive(next State) {
	// Large boards and real-time games are marked less often, so that memory grows alike for all.
	area := next.Board.Size().Area()
	apart := max(64, area/4)
	if s.game.realTime() {
		s.checkTiming()
		apart = 1024
	}
	apart = max(apart, s.history.len/(markedCells/max(area, 1)))
	s.state = next
	s.played++
	if s.played >= s.marks[len(s.marks)-1].played+apart {
		s.mark()
	}
}

// mark keeps the current position, if it lies past the last mark.
func (s *Session) mark() {
	if s.played > s.marks[len(s.marks)-1].played {
		s.marks = append(s.marks, mark{s.played, s.state})
		s.logMark(s.state)
	}
}

// markAt returns the index of the last mark at or before a number of moves.
func (s *Session) markAt(played int) int {
	after, _ := slices.BinarySearchFunc(s.marks, played+1, func(m mark, n int) int { return m.played - n })
	return after - 1
}

// seek goes to the position after a number of history's moves.
func (s *Session) seek(played int) error {
	reached, err := s.replayTo(played)
	if err == nil {
		s.state, s.played = reached.state, played
	}
	return err
}

// replayTo returns the position after a number of history's moves or, with an
// error, the one before the move that failed.
func (s *Session) replayTo(played int) (at mark, err error) {
	for at = s.marks[s.markAt(played)]; at.played < played; at.played++ {
		if at.state, err = s.game.Next(at.state, s.history.at(at.played).Move); err != nil {
			return at, s.moveError(at.played, err)
		}
	}
	return at, nil
}

func (s *Session) moveError(i int, err error) error {
	if errors.Is(err, ErrIllegal) {
		return fmt.Errorf("move %d, %s, is an %w", i+1, quote(s.history.at(i).Move.String()), err)
	}
	return err
}

// CanUndo reports whether there is a move or a restart to take back, time left to do it,
// and a game that allows it.
func (s *Session) CanUndo() bool {
	return (s.played > 0 || len(s.abandoned) > 0) && !s.TimeUp() && (s.viewing || !s.game.info.NoUndo)
}

// Undo takes back the last move, if [Session.CanUndo], and counts that as help.
// With no move left, it takes back the last [Session.Restart], which cannot be redone.
// In a real-time game it takes back the ticks since that move too.
func (s *Session) Undo() error {
	if !s.CanUndo() {
		return nil
	}
	if s.played == 0 {
		return s.undoRestart()
	}
	steps := s.played - s.playedAfterUndo()
	if err := s.seek(s.played - steps); err != nil {
		return err
	}
	s.Assist(Undone)
	for range steps {
		s.log("undo")
	}
	s.alignClock()
	return nil
}

// Upcoming returns the move that [Session.Redo] would play, if there is one.
func (s *Session) Upcoming() (TimedMove, bool) {
	if s.played == s.history.len || s.TimeUp() {
		return TimedMove{}, false
	}
	return s.history.at(s.played), true
}

// Redo plays the [Session.Upcoming] move, if there is one, and returns its events.
func (s *Session) Redo() ([]Event, error) {
	move, ok := s.Upcoming()
	if !ok {
		return nil, nil
	}
	next, events, err := s.game.Play(s.state, move.Move)
	if err != nil {
		return nil, s.moveError(s.played, err)
	}
	s.log("redo")
	s.arrive(next)
	s.alignClock()
	return events, nil
}
