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
	"github.com/puzzles/puzzles/render/service"
)

// giveUp gives up the game for a new one.
type giveUp struct{}

// wouldLoseMoves reports whether a new game would lose moves of an unfinished one.
func (s *Screen) wouldLoseMoves() bool {
	return !s.mode.over() && slices.ContainsFunc(s.mode.people(), func(p *person) bool {
		_, undone := p.seat.Session.Upcoming()
		return undone || p.seat.Session.State().Begun()
	})
}

// newTerms returns the terms of a new game. Its seed follows from what came from outside,
// so that the same input at the same times gives the same game.
func (s *Screen) newTerms() match.Terms {
	old, now := s.session().Terms(), s.host.Now()
	terms := match.Terms{Seed: rand.NewPCG(old.Seed, uint64(now.UnixNano())).Uint64(), Began: now}
	if contest, ok := s.services.Sender.(service.DailySender); ok {
		terms = contest.DailyTerms(now)
	}
	terms.Limit = old.Limit
	return s.mode.nextTerms(terms)
}

// giveUpFor goes on with a new session, unless making that failed.
func (s *Screen) giveUpFor(session *match.Session, err error) {
	if err != nil {
		s.host.Fail(err)
		return
	}
	s.mode.giveUp()
	s.replace(gameFinished, session)
}

// An oldGameFate is what becomes of a game that another replaces.
type oldGameFate uint8

const (
	gameFinished oldGameFate = iota // it is over, or given up
	gameLeft                        // it stays saved
	gameReloaded                    // it goes on under other rules
)

// replace goes on with other sessions. The old save goes only once the new one is kept.
func (s *Screen) replace(why oldGameFate, sessions ...*match.Session) {
	old := s.mode
	s.mode = s.newMode(sessions...)
	s.enter(why == gameReloaded)
	if was, is := old.people()[0].seat.Session.Terms().Daily, s.session().Terms().Daily; was != "" && is > was {
		s.host.Notify(ui.Feedback, "This is a new day's game")
	}
	old.close(why == gameLeft)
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
	s.replace(gameReloaded, sessions...)
	for i, p := range s.mode.people() {
		p.reader.KeepCursor(before[i].reader)
	}
	s.host.Notify(ui.Feedback, s.reloadNotice())
	return nil
}

func (s *Screen) reloadNotice() string {
	if _, played, altered := s.session().Original(); altered && s.session().State().Moves < played.Moves {
		return fmt.Sprintf("Reloaded: %d of %s still legal", s.session().State().Moves, words.Count(played.Moves, "move"))
	}
	if s.session().Header().Start != nil { // so a changed size or setup has no effect
		return "The new rules go on from a saved position. For a fresh start, press " + cmp.Or(ui.Keys(s.host).Name(input.NewGame), "New Game")
	}
	return "Reloaded"
}
