package match

import (
	"slices"
	"time"

	"github.com/puzzles/puzzles/match/internal/limit"
)

// Tell shows the player text that waits for a key. That key is no move.
func (t *Turn) Tell(text string) {
	if text != "" {
		t.journal.add(Event{Type: Told, Text: text})
	}
}

// endTextVar keeps the end text among the variables, like a question.
const endTextVar = "match.end"

// SetEndText gives the words that are shown with the result, after [Turn.Win] or [Turn.End].
func (t *Turn) SetEndText(text string) { t.SetVar(endTextVar, text) }

// EndText returns the rules' words on the result of a game that is won or over, or "".
func (s State) EndText() string {
	if !s.Won && !s.Over {
		return ""
	}
	return s.Vars[endTextVar]
}

// Pause ends the phase, and holds the animation still for up to ten seconds before the next.
func (t *Turn) Pause(d time.Duration) {
	if d < 0 || d > limit.Pause {
		t.fail("a pause lasts from 0 to %v, not %v", limit.Pause, d)
		return
	}
	t.journal.add(Event{Type: Paused, Duration: d})
	t.journal.endPhase()
}

// Opening returns the position that the game began at.
func (s *Session) Opening() State { return s.snapshots[0].state }

// OpeningEvents returns what the rules said, told and sounded while they set the game up.
// A session that begins at a set position has none.
func (s *Session) OpeningEvents() []Event {
	if s.set {
		return nil
	}
	if s.opening == nil { // it was resumed from a save
		_, events, _ := s.game.open(s.terms.Seed) // the save holds the position, so a failure costs only the words
		return events
	}
	return slices.Clone(s.opening)
}

// Say shows the player a short message.
func (t *Turn) Say(text string) { t.journal.add(Event{Type: Said, Text: text}) }
