package sim

import (
	"context"
	"errors"
	"slices"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/bot"
)

// carryTries is how often the bot tries to win a level, for the values to carry into the next.
const carryTries = 3

// Carrying returns the plan's levels, each with what the bot's first win of the one before carries
// over. A level that the bot does not win passes on what it began with.
func (p Plan) Carrying(ctx context.Context) []*match.Game {
	levels := slices.Clone(p.Levels)
	for i := 1; i < len(levels) && len(levels[i].Info().Keep) > 0 && ctx.Err() == nil; i++ {
		end := match.State{Won: true, Vars: levels[i-1].Carried()}
		for try := range uint64(carryTries) {
			if s, won := p.tryToWin(ctx, levels[i-1], p.Seed+try); won {
				end = s
				break
			}
		}
		if next, err := levels[i-1].AfterWin(end); err == nil && next.Level() == levels[i].Level() {
			levels[i] = next
		}
	}
	return levels
}

// tryToWin leaves faults for the games that count, which report them.
func (p Plan) tryToWin(ctx context.Context, game *match.Game, seed uint64) (match.State, bool) {
	b, botErr := bot.New(game, p.Bot, seed)
	s, err := game.Start(seed)
	const stepsPerMove = 20 // in a real-time game, the bot may do nothing but wait
	err = errors.Join(botErr, err)
	for steps := 0; err == nil && ctx.Err() == nil && !s.Over && s.Moves < p.MaxMoves && steps/stepsPerMove < p.MaxMoves; steps++ {
		var c bot.Choice
		if c, err = b.Choose(ctx, s); err == nil {
			s, err = game.Next(s, c.Move)
		}
	}
	return s, s.Won
}
