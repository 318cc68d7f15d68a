package bot

import (
	"context"
	"errors"
	"math/bits"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/bot/internal/packed"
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

// A sprint plays a whole game of random moves on a fast path, and gives just what the
// plain rules would. It reports false for a game that leaves the path.
type sprint func(ctx context.Context, seed uint64, dice *match.Rand, maxMoves int) (Result, bool)

// sprintFor returns the game's sprint, if it has one.
func sprintFor(game *match.Game) sprint {
	if is2048(game) && game.Options()["size"] == packed.Size {
		return sprint2048(bits.Len(uint(game.Options().Int("target"))) - 1)
	}
	if model, position, ok := emptyJewelModel(game); ok {
		return sprintJewels(game, model, &position)
	}
	return nil
}

func sprint2048(targetRank int) sprint {
	return func(_ context.Context, seed uint64, dice *match.Rand, maxMoves int) (r Result, ok bool) {
		chance, slides := match.NewRand(seed), packed.NewSlides()
		board := packed.Start(&chance)
		for moves := (packed.Moves{}); ; r.Moves++ {
			slides.From(board, &moves)
			legal := moves.Legal(board)
			if r.Over = legal.Count() == 0; r.Over || r.Moves == maxMoves {
				break
			}
			d := legal.Nth(dice.IntN(legal.Count()))
			board, r.Score = moves.After[d&3].Spawn(&chance), r.Score+moves.Points(d)
		}
		r.Top, r.Won = 1<<board.Top(), board.Top() >= targetRank
		return r, board.Top() < packed.MaxRank
	}
}

func sprintJewels(game *match.Game, model jewelModel, p *jewelPosition) sprint {
	return func(ctx context.Context, seed uint64, dice *match.Rand, maxMoves int) (Result, bool) {
		p.dice = match.NewRand(seed)
		p.Deal(&p.dice)
		for {
			p.FindSwaps(&p.swaps)
			spent := model.moveLimit > 0 && p.Moves == model.moveLimit
			if p.swaps.Count == 0 && model.zen && !spent {
				// A shuffle is rare enough to leave to the plain rules.
				s, err := game.StartAt(match.State{Rand: p.dice}, p.Board())
				if s.Score, s.Moves, p.dice = p.Score, p.Moves, s.Rand; err != nil || s.Over || !p.Load(s) {
					return Result{}, false
				}
				continue
			}
			over := spent || p.swaps.Count == 0
			if over || p.Moves == maxMoves || p.Moves%4096 == 0 && ctx.Err() != nil {
				return Result{Score: p.Score, Moves: p.Moves, Over: over}, true
			}
			if !p.Play(p.swaps.Nth(dice.IntN(p.swaps.Count)), &p.dice) {
				return Result{}, false
			}
		}
	}
}
