package bot

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/internal/engine"
	"github.com/puzzles/puzzles/match/internal/query"
)

const (
	// stepsPerTurn is the work of one move in a game for two, with the usual effort.
	stepsPerTurn = 1_500_000
	// stepsToTry is what a call to the rules costs, beyond the steps that they count.
	stepsToTry = 60
	// winWorth is beyond all that rules may say of a position.
	winWorth = 1e12
)

// A sidesSearch is a game for two as a search sees it, with the work that it may still do.
type sidesSearch struct {
	game  *match.Game // notes what it reads
	reads query.Reads
	calls int
	dice  *match.Rand

	steps int // after which to stop
	clock *clock
}

func (d *sidesSearch) spent() int { return d.reads.Steps + stepsToTry*d.calls }

func (d *sidesSearch) exhausted() bool { return d.spent() > d.steps || !d.clock.proceed() }

// attempt makes a move, and reports whether it was legal. The position is not settled.
func (d *sidesSearch) attempt(s match.State, m match.Move) (match.State, bool, error) {
	d.calls++
	next, err := engine.Attempt(d.game, s, m)
	if errors.Is(err, match.ErrIllegal) {
		return s, false, nil
	}
	return next, err == nil, err
}

// worth says how s stands for the first side.
func (d *sidesSearch) worth(s match.State) (float64, error) {
	if winner, ok := s.Winner(); ok {
		return sign(winner) * winWorth, nil
	}
	if s.Over {
		return 0, nil
	}
	d.calls++
	worth, err := d.game.Evaluate(s)
	if math.IsNaN(worth) {
		return 0, err
	}
	return min(max(worth, -winWorth/10), winWorth/10), err
}

// sign turns a worth for the first side into one for a player.
func sign(player int) float64 { return float64(1 - 2*player) }

// A branch is a legal move, the position after it, and its worth to the side that makes it.
type branch struct {
	move  match.Move
	next  match.State
	worth float64
}

// branches looks one move ahead, and returns the best first, with ties in a random order.
func (d *sidesSearch) branches(s match.State) ([]branch, error) {
	var all []branch
	for move := range d.game.Candidates(s) {
		next, legal, err := d.attempt(s, move)
		if legal {
			next, err = engine.Settle(d.game, next)
		}
		if legal && err == nil {
			var worth float64
			worth, err = d.worth(next)
			all = append(all, branch{move, next, sign(s.Player()) * worth})
		}
		if err != nil {
			return nil, err
		}
		if len(all) > 0 && !d.clock.proceed() {
			break
		}
	}
	if len(all) == 0 {
		return nil, match.ErrIllegal
	}
	match.Shuffle(d.dice, all)
	sortBranches(all)
	return all, nil
}

// takeTurn chooses for the side to move: by alpha-beta where that can tell moves apart,
// and by tree search where there is chance, a secret, or no measure of a position.
func (b *Bot) takeTurn(visible match.State, clock *clock) (Choice, error) {
	d := &sidesSearch{dice: &b.dice, steps: int(stepsPerTurn * b.options.Effort), clock: clock}
	d.game = engine.Noting(b.game, &d.reads)
	deals := &dealer{game: b.game, visible: visible, dice: &b.dice}
	s, err := deals.deal(0)
	if err != nil {
		return Choice{}, err
	}
	s.Rand = match.NewRand(roll(&b.dice))
	field, err := d.branches(s)
	if err != nil {
		return Choice{}, err
	}
	if b.options.Kind == Greedy || b.options.Depth == 1 {
		return Choice{Move: field[0].move}, nil
	}
	if !hasSecrets(b.game) && !d.reads.Chance {
		if field, err = d.alphaBeta(s.Player(), field, b.options.Depth); err != nil {
			return Choice{}, err
		}
	}
	if len(field) == 1 && !hasSecrets(b.game) {
		return Choice{Move: field[0].move}, nil
	}
	move, err := d.treeSearch(deals, field)
	return Choice{Move: move}, err
}

func sortBranches(all []branch) {
	slices.SortStableFunc(all, func(a, b branch) int { return cmp.Compare(b.worth, a.worth) })
}

// slips reports whether this move is one to make at random.
func (b *Bot) slips() bool {
	const grain = 1000
	return b.options.Slips > 0 && b.game.TwoSided() && float64(b.dice.IntN(grain)) < grain*b.options.Slips
}
