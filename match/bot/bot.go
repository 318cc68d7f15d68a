// Package bot plays any rule set, with no code from its author, and 2048 very well.
//
// No bot sees the coming tiles: each tries moves with dice of its own. Nor does one
// see a game's secrets: it tries moves on guesses at them.
package bot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/bot/internal/expect"
	"github.com/puzzles/puzzles/match/internal/engine"
	"github.com/puzzles/puzzles/match/twenty48"
)

// A Kind is a way of choosing moves.
type Kind string

// The kinds of bot.
const (
	Random Kind = "random" // any legal move
	Greedy Kind = "greedy" // the move that gains most at once
	// Search plays on from each move many times, and most often from the promising ones.
	// In a game for two it uses alpha-beta or Monte Carlo tree search.
	Search Kind = "search"
	// Solver follows a shortest win in a game without chance, and otherwise searches.
	Solver Kind = "solver"
	// Expectimax is for 2048. It values 4x4 boards with a network, and others like Heuristic.
	Expectimax Kind = "expectimax"
	// Heuristic is Expectimax with rules of thumb in place of the network.
	Heuristic Kind = "heuristic"
)

// Kinds returns the kinds of bot that can play a game, the strongest last.
func Kinds(game *match.Game) []Kind {
	if is2048(game) {
		return []Kind{Random, Greedy, Search, Heuristic, Expectimax}
	}
	if hasSecrets(game) && !game.Info().Guesses {
		return []Kind{Random}
	}
	if inRealTime(game) || game.TwoSided() {
		return []Kind{Random, Greedy, Search}
	}
	if isPuzzle(game) {
		return []Kind{Random, Greedy, Search, Solver}
	}
	return []Kind{Random, Greedy, Solver, Search}
}

func is2048(game *match.Game) bool {
	_, ok := game.Rules().(twenty48.Rules)
	return ok
}

// MaxDepth is the most moves that a bot can be told to look ahead.
const MaxDepth = expect.MaxDepth

// Options choose a bot. The zero Options give the strongest for a game.
type Options struct {
	Kind Kind
	// Effort scales the work for one move. 0 means 1, the usual.
	Effort float64
	// Depth, unless 0, is the most moves to look ahead, the one being chosen included.
	Depth int
	// Slips is the share of moves in a game for two that are made at random.
	Slips float64
	// Network, unless nil, takes the place of the built-in one of its kind.
	Network *Network
	// Solutions, unless nil, are shared with other bots.
	Solutions *Solutions
}

// A Bot plays one game, for one goroutine. Given the same seed and positions, it
// makes the same moves, unless a context cuts its thinking short.
type Bot struct {
	game    *match.Game
	options Options
	dice    match.Rand

	expectimax expect.Searcher
	solver     solver
	sprint     sprint // or nil
	steps      []step // what is left of its plan, in a real-time game
}

// New returns a bot for a game.
func New(game *match.Game, o Options, seed uint64) (*Bot, error) {
	kinds := Kinds(game)
	o.Kind, o.Effort = cmp.Or(Kind(strings.ToLower(string(o.Kind))), kinds[len(kinds)-1]), cmp.Or(o.Effort, 1)
	switch {
	case len(kinds) == 1 && o.Kind != Random:
		return nil, fmt.Errorf("bot must be random for %s, which has secrets and no on_guess to deal them anew, not %q", game.Info().Name, o.Kind)
	case !slices.Contains(kinds, o.Kind):
		return nil, fmt.Errorf("bot must be one of %s for %s, not %q", strings.Trim(fmt.Sprint(kinds), "[]"), game.Info().Name, o.Kind)
	case !(o.Effort > 0 && o.Effort <= 1000):
		return nil, fmt.Errorf("effort must be above 0 and at most 1000, not %g", o.Effort)
	case o.Depth < 0 || o.Depth > MaxDepth:
		return nil, fmt.Errorf("depth must be from 1 to %d, not %d", MaxDepth, o.Depth)
	case o.Network != nil && o.Kind != Expectimax:
		return nil, errors.New("network is only for the expectimax bot of 2048")
	}
	b := &Bot{game: game, options: o, expectimax: newSearcher(o), sprint: sprintFor(game)}
	b.seed(seed)
	return b, nil
}

// seed keeps the bot's dice apart from those of a game with the same seed.
func (b *Bot) seed(seed uint64) { b.dice, b.steps = match.NewRand(^seed), nil }

// Kind returns the bot's kind.
func (b *Bot) Kind() Kind { return b.options.Kind }

// A Choice is a legal move, and what the solver has proved about the position before it.
type Choice struct {
	Move     match.Move
	WinsIn   int    // the moves of a certain win that begins with this one, or 0
	Hopeless bool   // no moves win
	Guess    bool   // the game has secrets, and for all that the bot can see the move may lose
	Advised  bool   // the move is the rules' own hint; see [match.Adviser]
	Why      string // their reason for it, or ""
}

// Choose returns the bot's move in s, or [match.ErrIllegal] if there is none. When ctx
// ends, the bot makes do with what it has found. In a real-time game it keeps to a human
// pace, and its move may be [match.Tick], which means to wait.
func (b *Bot) Choose(ctx context.Context, s match.State) (c Choice, err error) {
	if s.Over {
		return c, match.ErrIllegal
	}
	if engine.MustWait(b.game, s) {
		return b.wait(), nil
	}
	actual := s
	s = engine.Visible(b.game, s)
	if c, err = b.advised(s); !errors.Is(err, match.ErrIllegal) {
		return c, err
	}
	clock := newClock(ctx)
	if hasSecrets(b.game) || b.game.TwoSided() {
		return b.chooseBlind(s, actual, clock)
	}
	if inRealTime(b.game) && b.options.Kind != Random {
		c.Move, err = b.chooseInTime(s, actual, clock)
		return c, err
	}
	switch b.options.Kind {
	case Random:
		c.Move, err = b.random(actual)
		return c, err
	case Expectimax, Heuristic:
		d, ok := b.expectimax.Move(s.Board, clock.proceed)
		if !ok {
			return c, match.ErrIllegal
		}
		return Choice{Move: match.Move{Gesture: match.Swipe, Dir: d}}, nil
	case Solver:
		if c, err = b.solver.next(b.game, s, b.options, clock); c.WinsIn > 0 || err != nil {
			return c, err
		}
	}
	c.Move, err = b.lookAhead(s, actual, clock)
	return c, err
}

// advised returns the rules' own hint, which the bots that think follow, or [match.ErrIllegal].
func (b *Bot) advised(s match.State) (Choice, error) {
	if b.options.Kind == Random || b.options.Kind == Greedy {
		return Choice{}, match.ErrIllegal
	}
	move, why, err := b.game.Advise(s)
	return Choice{Move: move, Advised: err == nil, Why: why}, err
}

// random picks from the whole list for the rules that have a sprint, as that does.
func (b *Bot) random(s match.State) (match.Move, error) {
	if b.sprint == nil {
		return b.game.RandomMove(s, &b.dice)
	}
	legal, err := b.game.Legal(s)
	if len(legal) == 0 {
		return match.Move{}, cmp.Or(err, match.ErrIllegal)
	}
	return legal[b.dice.IntN(len(legal))], nil
}

// lookAhead searches on the fastest model that fits the position s. Chance may decide
// which moves are legal, so it holds its choice against the actual position, as a player
// does who tries a move.
func (b *Bot) lookAhead(s, actual match.State, clock *clock) (move match.Move, err error) {
	if move, ok, err := b.searchJewels(s, clock); ok {
		return move, err
	}
	if plain := (plainModel{b.game, s.Won}); b.options.Kind == Greedy {
		move, err = plain.greediest(s, &b.dice, clock)
	} else {
		move, err = plain.search(s, b.plan(200), &b.dice, clock)
	}
	if err == nil {
		_, err = engine.Attempt(b.game, actual, move)
	}
	if errors.Is(err, match.ErrIllegal) {
		return b.random(actual)
	}
	return move, err
}

// plan returns how to search a model in which the usual effort is so many moves.
func (b *Bot) plan(usual float64) plan {
	if b.options.Kind == Greedy {
		return plan{depth: 1}
	}
	return plan{moves: int(usual * b.options.Effort), depth: b.options.Depth}
}
