package play

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/input"
	"github.com/puzzles/puzzles/render/internal/ui"
	"github.com/puzzles/puzzles/render/internal/words"
)

// startLevel gives up the game for a new one at a level, which is 0 in a game without any.
type startLevel int

// atStake reports whether a new game would lose moves of an unfinished one.
func (s *Screen) atStake() bool {
	return !s.mode.over() && slices.ContainsFunc(s.mode.people(), func(p *person) bool {
		_, undone := p.seat.Session.Upcoming()
		return undone || p.seat.Session.State().Moves > 0
	})
}

func (s *Screen) start(level int) {
	old, now := s.session().Terms(), s.host.Now()
	// The seed follows from what came from outside, so that the same input at the same times gives the same game.
	seed := rand.NewPCG(old.Seed, uint64(now.UnixNano())).Uint64()
	game, err := s.session().Game().AtLevel(level)
	if err != nil {
		s.host.Fail(err)
		return
	}
	session, err := match.NewSession(game, s.mode.nextTerms(match.Terms{Seed: seed, Limit: old.Limit, Began: now}))
	if err != nil {
		s.host.Fail(err)
		return
	}
	s.mode.giveUp()
	s.replace(session)
}

// replace goes on with other sessions. The old save goes only once the new one is kept.
func (s *Screen) replace(sessions ...*match.Session) {
	old := s.mode
	s.mode = s.newMode(sessions...)
	s.enter()
	old.close(false)
}

// Reload implements [ui.Reloader]. It plays the moves so far under the changed rules.
func (s *Screen) Reload(rules match.Rules) error {
	before := s.mode.people()
	sessions := make([]*match.Session, len(before))
	for i, p := range before {
		var err error
		if sessions[i], err = p.seat.Session.Under(rules); err != nil {
			return err
		}
	}
	s.replace(sessions...)
	for i, p := range s.mode.people() {
		p.reader.KeepCursor(before[i].reader)
	}
	s.host.Notify(ui.Feedback, s.reloadNotice())
	s.showVerdict()
	return nil
}

func (s *Screen) reloadNotice() string {
	if _, played, altered := s.session().Original(); altered && s.session().State().Moves < played.Moves {
		return fmt.Sprintf("Reloaded: %d of %s still legal", s.session().State().Moves, words.Count(played.Moves, "move"))
	}
	if s.session().Record().Start != nil { // so a changed size or setup has no effect
		return "The new rules go on from a saved position. For a fresh start, press " + cmp.Or(ui.Keys(s.host).Name(input.NewGame), "New Game")
	}
	return "Reloaded"
}
