package bot

import (
	"context"
	"iter"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/bot/internal/planes"
	"github.com/puzzles/puzzles/match/jewels"
)

// jewelModel is plain jewels on bit planes.
type jewelModel struct {
	moveLimit int
	zen       bool
}

type jewelPosition struct {
	planes.Game
	swaps planes.Swaps
	dice  match.Rand
}

func newJewelModel(game *match.Game, s match.State) (m jewelModel, p jewelPosition, ok bool) {
	if m, p, ok = emptyJewelModel(game); ok && p.Load(s) {
		p.FindSwaps(&p.swaps)
		return m, p, true
	}
	return m, p, false
}

func emptyJewelModel(game *match.Game) (m jewelModel, p jewelPosition, ok bool) {
	if _, ok = game.Rules().(jewels.Rules); ok {
		p.Game, ok = planes.New(game.Options())
	}
	return jewelModel{game.Options().Int("moves"), game.Options()["mode"] == "zen"}, p, ok
}

func (jewelModel) moves(p *jewelPosition) iter.Seq[planes.Swap] {
	return func(yield func(planes.Swap) bool) {
		for i := range p.swaps.Count {
			if !yield(p.swaps.Nth(i)) {
				return
			}
		}
	}
}

func (jewelModel) play(p *jewelPosition, swap planes.Swap, dice match.Rand) error {
	p.dice = dice
	p.Play(swap, &p.dice) // any board that luck could bring will do
	p.FindSwaps(&p.swaps)
	return nil
}

func (m jewelModel) wander(p *jewelPosition, dice *match.Rand) error {
	if p.swaps.Count == 0 {
		return nil // a shuffle would follow, which is worth nothing in itself
	}
	return m.play(p, p.swaps.Nth(dice.IntN(p.swaps.Count)), p.dice)
}

func (m jewelModel) judge(p *jewelPosition) (verdict, error) {
	return verdict{worth: float64(p.Score), over: p.Moves == m.moveLimit || p.swaps.Count == 0 && !m.zen}, nil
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
