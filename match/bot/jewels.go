package bot

import (
	"context"
	"iter"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/bot/internal/planes"
	"github.com/puzzles/puzzles/match/internal/gem"
	"github.com/puzzles/puzzles/match/jewels"
)

// A jewelGame is a game of jewels, which bots play on bit planes.
type jewelGame struct {
	plain   *match.Game
	options gem.Options
}

func asJewels(game *match.Game) (*jewelGame, bool) {
	if _, ok := game.Rules().(jewels.Rules); !ok {
		return nil, false
	}
	return &jewelGame{game, gem.OptionsOf(game.Options())}, true
}

// needsShuffle reports whether a game has no move, but goes on.
func (j *jewelGame) needsShuffle(s planes.Status) bool {
	return s.Swaps == 0 && j.options.Zen && !j.options.OutOfMoves(s.Moves)
}

// shuffle is rare enough to leave to the plain rules. It reports whether they found a move.
func (j *jewelGame) shuffle(g planes.Game, dice *match.Rand) bool {
	s, err := j.plain.StartAt(match.State{Rand: *dice}, g.Board())
	s.Score, s.Moves, *dice = g.Status().Score, g.Status().Moves, s.Rand
	return err == nil && !s.Over && g.Load(s)
}

func (j *jewelGame) sprint() sprint {
	g, chance := planes.New(j.options), new(match.Rand)
	return func(ctx context.Context, seed uint64, dice *match.Rand, maxMoves int) (Result, bool) {
		*chance = match.NewRand(seed)
		g.Deal(chance)
		for {
			s := g.Status()
			if j.needsShuffle(s) {
				if !j.shuffle(g, chance) {
					return Result{}, false
				}
				continue
			}
			over := s.Swaps == 0 || j.options.OutOfMoves(s.Moves)
			if over || s.Moves == maxMoves || s.Moves%4096 == 0 && ctx.Err() != nil {
				return Result{Score: s.Score, Moves: s.Moves, Over: over}, true
			}
			if !g.Play(g.Swap(dice.IntN(s.Swaps)), chance) {
				return Result{}, false
			}
		}
	}
}

// searchJewels chooses a move on bit planes, if the game is jewels and they can hold s.
func (b *Bot) searchJewels(s match.State, clock *clock) (_ match.Move, ok bool, err error) {
	j, ok := asJewels(b.game)
	if !ok {
		return match.Move{}, false, nil
	}
	root := planes.New(j.options)
	if !root.Load(s) {
		return match.Move{}, false, nil
	}
	var swap planes.Swap
	switch root := root.(type) {
	case *planes.Small:
		swap, err = chooseSwap(j, root, b.plan(3000), &b.dice, clock)
	case *planes.Large:
		swap, err = chooseSwap(j, root, b.plan(3000), &b.dice, clock)
	case *planes.Special: // with the effort of any other rule set, since playtests wait for it
		swap, err = chooseSwap(j, root, b.plan(200), &b.dice, clock)
	}
	return swap.Move(), true, err
}

func chooseSwap[G any, P planesOf[G]](j *jewelGame, root P, plan plan, dice *match.Rand, clock *clock) (planes.Swap, error) {
	return choose(jewelModel[G, P]{j}, jewelPosition[G]{game: *root}, plan, dice, clock)
}

// planesOf is a [planes.Game] that points to a G, which a search can copy.
type planesOf[G any] interface {
	*G
	planes.Game
}

// jewelModel is jewels as a search sees it.
type jewelModel[G any, P planesOf[G]] struct{ *jewelGame }

type jewelPosition[G any] struct {
	game G
	dice match.Rand
}

func (jewelModel[G, P]) moves(p *jewelPosition[G]) iter.Seq[planes.Swap] {
	return func(yield func(planes.Swap) bool) {
		for i := range P(&p.game).Status().Swaps {
			if !yield(P(&p.game).Swap(i)) {
				return
			}
		}
	}
}

func (m jewelModel[G, P]) play(p *jewelPosition[G], swap planes.Swap, dice match.Rand) error {
	g := P(&p.game)
	p.dice = dice
	g.Play(swap, &p.dice) // any board that luck could bring will do
	// A shuffle is worth nothing in itself, but specials outlast it.
	if m.options.Specials && m.needsShuffle(g.Status()) {
		m.shuffle(g, &p.dice)
	}
	return nil
}

func (m jewelModel[G, P]) playOn(p *jewelPosition[G], dice *match.Rand) error {
	g := P(&p.game)
	swaps := g.Status().Swaps
	if swaps == 0 {
		return nil // the line ends at a shuffle
	}
	return m.play(p, g.Swap(dice.IntN(swaps)), p.dice)
}

func (m jewelModel[G, P]) judge(p *jewelPosition[G]) (verdict, error) {
	s := P(&p.game).Status()
	return verdict{worth: float64(s.Score), over: m.options.OutOfMoves(s.Moves) || s.Swaps == 0 && !m.options.Zen}, nil
}
