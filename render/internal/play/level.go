package play

import (
	"cmp"
	"fmt"
	"time"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/input"
	"github.com/puzzles/puzzles/render/internal/ui"
	"github.com/puzzles/puzzles/render/internal/words"
	"github.com/puzzles/puzzles/render/scene"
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

// Progress says how far the player has come in a game with levels.
type Progress struct {
	Game    *match.Game           // at the level being played
	Results []service.LevelResult // one for each level, or nil where no scores are kept
}

// ProgressIn asks a keeper, which may be nil, for the player's results in a game.
func ProgressIn(keeper service.Keeper, game *match.Game, limit time.Duration) Progress {
	p := Progress{Game: game}
	if levels, ok := keeper.(service.LevelKeeper); ok && game.Level() > 0 {
		p.Results = levels.Levels(game, limit)
	}
	return p
}

// Result returns the best result in a level, counted from 1.
func (p Progress) Result(level int) service.LevelResult {
	if level < 1 || level > len(p.Results) {
		return service.LevelResult{}
	}
	return p.Results[level-1]
}

// LastOpen returns the last level that may be chosen: the one after the furthest won.
func (p Progress) LastOpen() int {
	if p.Results == nil {
		return p.Game.Info().Levels
	}
	last := p.Game.Level()
	for i, r := range p.Results {
		if r.Won {
			last = max(last, i+2)
		}
	}
	return min(last, p.Game.Info().Levels)
}

// Won returns how many levels have been won.
func (p Progress) Won() (won int) {
	for _, r := range p.Results {
		if r.Won {
			won++
		}
	}
	return won
}

// StarsOf returns the stars that a position has earned in a level that gives any.
func StarsOf(game *match.Game, s match.State) scene.Stars {
	if len(game.LevelInfo().Stars) == 0 {
		return scene.Stars{}
	}
	return scene.Stars{Earned: game.Stars(s), Of: len(game.LevelInfo().Stars)}
}

// LevelName returns the name of a game's level, or else its number in words.
func LevelName(game *match.Game) string {
	return cmp.Or(words.Printable(game.LevelInfo().Name), fmt.Sprintf("Level %d", game.Level()))
}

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
		s.replace(left, session)
	}
}
