package play

import (
	"cmp"
	"fmt"
	"time"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/internal/words"
	"github.com/puzzles/puzzles/render/scene"
	"github.com/puzzles/puzzles/render/service"
)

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
