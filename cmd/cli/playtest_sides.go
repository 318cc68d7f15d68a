//go:build !js

package cli

import (
	"cmp"
	"strings"

	"github.com/puzzles/puzzles/cmd/internal/app/coach"
	"github.com/puzzles/puzzles/cmd/internal/command/sim"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/bot"
)

// seatBots gives each side of a game for two its bot: a kind, or an opponent such as bot:hard.
func (f *playtestFlags) seatBots(game *match.Game, plan *sim.Plan) error {
	if !game.TwoSided() {
		if f.versus != "" {
			return usagef("--versus is for a game with two players, and %s has one", game.Info().Name)
		}
		return nil
	}
	first, usual := string(plan.Bot.Kind), plan.Bot
	for i, seat := range []struct {
		flag, name string
		options    *bot.Options
	}{{"bot", first, &plan.Bot}, {"versus", cmp.Or(f.versus, first), &plan.Second}} {
		options, name := usual, ""
		options.Kind = bot.Kind(seat.name)
		if who, _, _ := strings.Cut(seat.name, ":"); strings.EqualFold(who, "bot") {
			side, err := coach.SideOf(game, seat.name)
			if err != nil {
				return usagef("--%s: %w", seat.flag, err)
			}
			options, name = side.Options, side.Versus
		}
		b, err := bot.New(game, options, 0)
		switch {
		case err != nil && i == 0:
			return usagef("--%w", err)
		case err != nil:
			return usagef("--versus: %w", err)
		}
		*seat.options, plan.BotNames[i] = options, cmp.Or(name, string(b.Kind()))
	}
	return nil
}
