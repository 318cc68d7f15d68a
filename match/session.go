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

	playthrough
	abandoned []playthrough // those that restarts have ended, the latest last
	opening   []Event       // or nil if they are not known; see [Session.OpeningEvents]
	viewing   bool          // whether it only steps through a record, which it may do also where there is no undo

	clock   time.Duration
	assists []Assist
	changed bool      // whether a change of rules altered its course
	save    io.Writer // or nil

	original *original // or nil; see [Session.Original]

	unsavedTicks int   // the last of history, which wait to share a line of the save
	mistimed     error // about the first move that was out of step with the ticks, or nil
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
	return &Session{game: game, terms: terms, state: start, playthrough: playthroughAt(start, false), changed: game.unproved(), opening: opening}, nil
}

// NewSessionAt returns a session of game that begins at a set position.
func NewSessionAt(game *Game, start State) *Session {
	return &Session{game: game, state: start, playthrough: playthroughAt(start, true), changed: game.unproved()}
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
	s.history, s.snapshots, s.original = s.history.append(move), s.snapshots[:s.snapshotAt(s.played)+1], nil
}

func (s *Session) moveError(i int, err error) error {
	if errors.Is(err, ErrIllegal) {
		return fmt.Errorf("move %d, %s, is an %w", i+1, quote(s.history.at(i).Move.String()), err)
	}
	return err
}
