//go:build !js

package cli

import (
	"strings"

	"github.com/puzzles/puzzles/cmd/internal/app/coach"
	"github.com/puzzles/puzzles/cmd/internal/app/store"
	"github.com/puzzles/puzzles/match"
)

// beginTurns returns the session of a game for two, whose terms say who has the second side.
func (s launcher) beginTurns(request store.Request) (*match.Session, error) {
	name := request.Game.Info().Name
	switch who, _, _ := strings.Cut(strings.ToLower(s.flags.versus), ":"); {
	case request.Terms.Limit > 0:
		return nil, errTimedTurns(name)
	case s.flags.versus == "":
	case strings.EqualFold(s.flags.versus, match.VersusHuman):
		request.Terms.Versus = match.VersusHuman
	case who == "bot":
		side, err := coach.SideOf(request.Game, s.flags.versus)
		if err != nil {
			return nil, usagef("--versus: %w", err)
		}
		request.Terms.Versus = side.Versus
	default:
		return nil, usagef("%s has two players on one board, so a record cannot be raced; --versus takes human, bot:easy, bot or bot:hard", name)
	}
	return s.Store.Begin(request)
}

func errTimedTurns(game string) error {
	return usagef("--timed is not for %s: it has two players, and one could use up the other's time", game)
}
