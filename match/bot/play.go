package bot

import (
	"context"
	"errors"

	"github.com/puzzles/puzzles/match"
)

// A Result is how a bot's game ended, or stood when it was stopped.
type Result struct {
	Score, Moves int
	Won, Over    bool
	Lost         bool // whether the second side won, in a game for two
	Top          int  // the highest tile, in 2048
}

// Play plays the game of a seed until it ends, or for maxMoves. The seed alone decides
// the result. If ctx ends first, the error is that of ctx. A fault of the rules comes
// with the result so far.
func (b *Bot) Play(ctx context.Context, seed uint64, maxMoves int) (Result, error) {
	if b.game.TwoSided() {
		return b.PlayAgainst(ctx, b, seed, maxMoves)
	}
	b.seed(seed)
	if b.options.Kind == Random && b.sprint != nil {
		if r, ok := b.sprint(ctx, seed, &b.dice, maxMoves); ok {
			return r, ctx.Err()
		}
		b.seed(seed)
	}
	s, err := b.game.Start(seed)
	b.solver.begin(s)
	for steps := 0; err == nil && !s.Over && s.Moves < maxMoves && steps/stepsPerMove < maxMoves; steps++ {
		var c Choice
		if c, err = b.Choose(ctx, s); err == nil {
			if s, err = b.game.Next(s, c.Move); err == nil {
				err = ctx.Err()
			}
		}
	}
	r := Result{Score: s.Score, Moves: s.Moves, Won: s.Won, Over: s.Over}
	if is2048(b.game) {
		for _, tile := range s.Board.All() {
			r.Top = max(r.Top, tile.Value)
		}
	}
	if errors.Is(err, match.ErrIllegal) { // only moves that fail were left
		r.Over, err = true, nil
	}
	return r, err
}
