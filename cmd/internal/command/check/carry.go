package check

import (
	"fmt"
	"maps"
	"slices"

	"github.com/puzzles/puzzles/match"
)

// beginnings returns the ways to begin a level: with nothing carried, as a player may, and with
// what each of some ends of the level before carries over.
func beginnings(level, before *match.Game, ends []match.State) []*match.Game {
	games := []*match.Game{level}
	for _, end := range ends {
		end.Won = true
		if game, err := before.AfterWin(end); err == nil {
			games = append(games, game)
		}
	}
	return games
}

// worthCarrying returns the wins among a level's ends. If random play has won nothing, any
// end is more like what a player would carry than the declared values are.
func worthCarrying(ends []match.State) []match.State {
	if wins := slices.DeleteFunc(slices.Clone(ends), func(s match.State) bool { return !s.Won }); len(wins) > 0 {
		return wins
	}
	return ends
}

// describeCarried returns text such as "carrying gold=5, ", or none.
func describeCarried(game *match.Game) (text string) {
	carried := game.Carried()
	for _, name := range slices.Sorted(maps.Keys(carried)) {
		text += fmt.Sprintf("carrying %s=%.60s, ", name, carried[name])
	}
	return text
}
