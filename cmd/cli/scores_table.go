//go:build !js

package cli

import (
	"slices"
	"strings"

	"github.com/puzzles/puzzles/cmd/internal/app/catalog"
	"github.com/puzzles/puzzles/cmd/internal/app/store"
	"github.com/puzzles/puzzles/match"
)

// A scoreTable is a table of the store, with what its game's rules add.
type scoreTable struct {
	store.Table
	game *match.Game // at the table's level, or nil if it is not needed or not to be had
}

// withGames loads the rules of the tables that may have stars or no points.
func withGames(tables []store.Table, games catalog.Catalog) []scoreTable {
	type origin struct{ name, script string }
	loaded := map[origin]match.Rules{}
	all := make([]scoreTable, len(tables))
	for i, t := range tables {
		if all[i].Table = t; t.Level == 0 && hasPoints(t.Scores) || t.Script == "" && !t.Bundled {
			continue
		}
		from := origin{t.Scores[0].Game, t.Script}
		if _, tried := loaded[from]; !tried {
			loaded[from] = loadForScores(games, from.name, from.script)
		}
		if rules := loaded[from]; rules != nil {
			level := min(max(t.Level, 1), max(t.Level, rules.Info().Levels))
			all[i].game, _ = match.Record{Options: t.Scores[0].Options, Level: level}.NewGame(rules) // an edit may have taken either away
		}
	}
	return all
}

// loadForScores returns nil for a script that is gone or broken, whose scores are shown all the same.
func loadForScores(games catalog.Catalog, name, script string) match.Rules {
	rules, err := games.RulesOf(match.Record{Game: name})
	if script != "" {
		rules, err = catalog.File(script).Load(nil)
	}
	if err != nil {
		return nil
	}
	return rules
}

func hasPoints(scores []store.Score) bool {
	return slices.ContainsFunc(scores, func(s store.Score) bool { return s.Score != 0 })
}

// unscored reports whether the table shows moves in place of points.
func (t scoreTable) unscored() bool {
	return !hasPoints(t.Scores) && (t.game == nil || t.game.Info().Unscored)
}

// stars returns how many a score has earned, or nil in a level without any.
func (t scoreTable) stars(s store.Score) *int {
	if t.game == nil || len(t.game.LevelInfo().Stars) == 0 {
		return nil
	}
	return new(t.game.Stars(match.State{Won: s.Won, Score: s.Score, Moves: s.Moves}))
}

// starsText is blank for a game that has not won them.
func (t scoreTable) starsText(s store.Score) string {
	stars := t.stars(s)
	if stars == nil || !s.Won {
		return ""
	}
	return strings.Repeat("★", *stars) + strings.Repeat("☆", match.MaxStars-*stars)
}
