package bot

import (
	"context"
	"math/bits"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/bot/internal/packed"
)

// A sprint plays a whole game of random moves on a fast path, and gives just what the
// plain rules would. It reports false for a game that leaves the path.
type sprint func(ctx context.Context, seed uint64, dice *match.Rand, maxMoves int) (Result, bool)

// sprintFor returns the game's sprint, if it has one.
func sprintFor(game *match.Game) sprint {
	if is2048(game) && game.Options()["size"] == packed.Size {
		return sprint2048(bits.Len(uint(game.Options().Int("target"))) - 1)
	}
	if j, ok := asJewels(game); ok {
		return j.sprint()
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
