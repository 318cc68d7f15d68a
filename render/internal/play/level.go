package play

import (
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/input"
	"github.com/puzzles/puzzles/render/internal/ui"
	"github.com/puzzles/puzzles/render/service"
)

// These commands go to another game, and leave this one saved.
type (
	// openLevel goes to a level, which is 0 in a game without any.
	openLevel int
	openDaily struct{}
)

// nextLevel follows a win.
type nextLevel struct{}

// LevelChosen is the result of a level menu in which the player has chosen one.
type LevelChosen struct{ Level int }

func (s *Screen) levelName() string { return LevelName(s.session().Game()) }

func (s *Screen) hasLevelMenu() bool {
	return s.services.LevelMenu != nil && s.player().seat.info().Levels > 1 && s.mode.controls().canLeave
}

func (s *Screen) levelsButton() ui.Button {
	b := s.button("Levels", input.Levels)
	b.When = s.hasLevelMenu
	return b
}

func (s *Screen) showLevels() {
	if s.mode.timed() && s.running() { // so that the clock waits for the player's return
		s.host.Dialogs().Open(s.readyDialog())
	}
	progress := ProgressIn(s.services.Keeper, s.session().Game(), s.session().Terms().Limit)
	s.host.Push(s.services.LevelMenu(progress, s.player().seat.View.Theme(s.host.Settings().Theme)))
}

func (s *Screen) goToLevel(level int) {
	if level != s.session().Game().Level() || s.mode.over() {
		s.goTo(level, s.newTerms())
	} else if d := s.host.Dialogs().Top(); d != nil && !d.Fixed && !s.mode.timed() { // the pause or the title that led here
		s.host.Dialogs().Close(d)
	}
}

// dailyButton leads back to today's daily game, for a player who has left it.
func (s *Screen) dailyButton() ui.Button {
	return ui.Button{Label: "Daily", Command: openDaily{}, When: func() bool {
		return s.options.Daily && s.mode.controls().canLeave && s.session().Terms().Daily != s.dailyTerms().Daily
	}}
}

func (s *Screen) goToDaily() {
	terms := s.dailyTerms()
	terms.Limit, terms.Versus = s.session().Terms().Limit, s.session().Terms().Versus
	s.goTo(min(s.firstLevel, s.player().seat.info().Levels), terms)
}

// goTo resumes or starts another game. This one stays saved, unless the keeper cannot resume levels.
func (s *Screen) goTo(level int, terms match.Terms) {
	game, err := s.session().Game().AtLevel(level)
	if err != nil {
		s.host.Fail(err)
	} else if levels, ok := s.services.Keeper.(service.LevelKeeper); !ok {
		s.giveUpFor(match.NewSession(game, terms))
	} else if session, err := levels.BeginLevel(game, terms); err != nil {
		s.host.Fail(err)
	} else {
		s.replace(gameLeft, session)
	}
}
