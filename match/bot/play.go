package bot

import (
	"context"
	"errors"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/internal/engine"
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
	switch {
	case err != nil:
	case b.canPlayUnsettled():
		s, err = b.playUnsettled(ctx, s, maxMoves)
	default:
		s, err = b.playByChoices(ctx, b, s, maxMoves)
	}
	return b.resultOf(s, err)
}

// resultOf describes a game that stopped at s, with an error or nil.
func (b *Bot) resultOf(s match.State, err error) (Result, error) {
	winner, _ := s.Winner()
	r := Result{Score: s.Score, Moves: s.Moves, Won: s.Won, Lost: winner == 1, Over: s.Over}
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

// playByChoices plays on from s as any caller of [Bot.Choose] would. In a game for two, second has the other side.
func (b *Bot) playByChoices(ctx context.Context, second *Bot, s match.State, maxMoves int) (_ match.State, err error) {
	b.solver.begin(s)
	for steps := 0; err == nil && !s.Over && s.Moves < maxMoves && steps/stepsPerMove < maxMoves; steps++ {
		var c Choice
		if c, err = [...]*Bot{b, second}[s.Player()].Choose(ctx, s); err == nil {
			if s, err = b.game.Next(s, c.Move); err == nil {
				err = ctx.Err()
			}
		}
	}
	return s, err
}

// canPlayUnsettled reports whether [Bot.attempt] makes the moves that [Bot.Choose] would.
func (b *Bot) canPlayUnsettled() bool {
	simple := b.options.Kind == Random || b.options.Kind == Greedy
	return simple && b.sprint == nil && !hasSecrets(b.game) && !inRealTime(b.game)
}

// playUnsettled gives the same game as [Bot.playByChoices] with less work. The trial that shows
// a move to be legal is kept as the next position, and also shows that this one was not stuck.
func (b *Bot) playUnsettled(ctx context.Context, s match.State, maxMoves int) (match.State, error) {
	clock, before, settled := newClock(ctx), s, true
	for {
		stop := s.Over || s.Moves >= maxMoves || ctx.Err() != nil
		if !stop {
			dice := b.dice
			move, next, err := b.attempt(s, clock)
			if err == nil && (settled || move.Gesture != match.Mark) { // a stuck game may still take marks
				before, s, settled = s, next, false
				continue
			}
			if settled {
				return s, err
			}
			b.dice = dice // to choose again in the settled position
		} else if settled {
			return s, ctx.Err()
		}
		var err error
		if s, err = engine.Settle(b.game, s); err != nil {
			return before, err
		}
		settled = true
	}
}

// attempt returns the move of a random or greedy bot, and the position after it, not yet settled.
func (b *Bot) attempt(s match.State, clock *clock) (match.Move, match.State, error) {
	if b.options.Kind == Greedy {
		move, err := plainModel{b.game, s.Won}.greediest(engine.Visible(b.game, s), &b.dice, clock)
		next := s
		if err == nil {
			next, err = engine.Attempt(b.game, s, move)
		}
		if !errors.Is(err, match.ErrIllegal) {
			return move, next, err
		}
	}
	return engine.AttemptRandom(b.game, s, &b.dice)
}

// PlayAgainst is [Bot.Play] in a game for two, with another bot of that game on the second side.
func (b *Bot) PlayAgainst(ctx context.Context, second *Bot, seed uint64, maxMoves int) (Result, error) {
	second.seed(seed ^ 1<<63)
	b.seed(seed)
	s, err := b.game.Start(seed)
	if err == nil {
		s, err = b.playByChoices(ctx, second, s, maxMoves)
	}
	return b.resultOf(s, err)
}
