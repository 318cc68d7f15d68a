package tune

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"math"
	"slices"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/bot"
)

const (
	allWon          = 0.995 // stands for a target of 1, which no number of games can show
	searchShare     = 0.65  // of a level's budget; the rest measures the value that was found
	leastFreshShare = 0.25  // is for measuring even if the search took more
	sure            = 3.0   // standard errors, past which a difference is not taken for luck
)

// A search tunes one level.
type search struct {
	player
	start   int // the script's own value
	target  float64
	easier  Direction
	limits  Range
	stride  int                  // of the next step beyond the values tried
	failed  map[Direction]int    // the nearest value on each side at which the script fails
	results map[int][]bot.Result // by value
	seeds   int                  // how many are used

	zeroTried bool
}

func (r *run) newSearch(index int, easier Direction) *search {
	s := &search{
		player: player{run: r, index: index, variants: map[int]*match.Game{}},
		easier: easier, failed: map[Direction]int{}, results: map[int][]bot.Result{},
		target: min(r.Targets[index], allWon),
	}
	s.start, _ = startingValue(r.Levels[index], r.Var) // Plan.Check has seen it
	// A limit that starts at 0 often never runs out, so 0 is tried last; see [search.allowZero].
	s.limits = Range{1, min(max(100_000, 100*s.start, -100*s.start), math.MaxInt32)}
	if s.start < 0 {
		s.limits.Low = -s.limits.High
	}
	s.limits = *cmp.Or(r.Range, &s.limits)
	s.stride = max(1, s.start/5, -s.start/5)
	return s
}

func (s *search) run(ctx context.Context) (Level, error) {
	game := s.Levels[s.index]
	level := Level{Level: game.Level(), Name: game.LevelInfo().Name, Was: s.start, Value: s.start, Target: s.Targets[s.index]}
	if overwrites(game, s.Var) {
		level.Problem = "setup overwrites " + s.Var
		return s.measure(ctx, level)
	}
	err := s.try(ctx, s.limits.clamp(s.start), s.batch())
	if err == nil && s.easier == unknown {
		if level.Problem, err = s.findDirection(ctx); err == nil && level.Problem != "" {
			return s.measure(ctx, level)
		}
		s.renewBudget() // those games serve all levels
	}
	if err == nil {
		err = s.narrow(ctx)
	}
	if err != nil {
		return level, err
	}
	s.choose(&level)
	return s.measure(ctx, level)
}

// try plays n games at a value, on seeds not used before.
func (s *search) try(ctx context.Context, value, n int) error {
	s.seeds += n
	return s.tryFrom(ctx, value, s.seeds-n, n)
}

// tryFrom takes a fault beyond the values that have worked for the end of what the script allows.
func (s *search) tryFrom(ctx context.Context, value, firstSeed, n int) error {
	results, err := s.play(ctx, value, firstSeed, n)
	switch {
	case err == nil:
		s.results[value] = append(s.results[value], results...)
	case !errors.As(err, new(fault)) || len(s.results) == 0:
		return err
	case value > s.tried().High:
		s.limits.High, s.failed[greater] = value-1, value
	case value < s.tried().Low:
		s.limits.Low, s.failed[lower] = value+1, value
	default:
		return err
	}
	return nil
}

func (s *search) tried() Range {
	values := slices.Collect(maps.Keys(s.results))
	return Range{slices.Min(values), slices.Max(values)}
}

// beyond returns a value that is up to stride past those tried on one side, or the last of them at the limit.
func (s *search) beyond(side Direction, stride int) int {
	edge := s.tried().High
	if side == lower {
		if edge = s.tried().Low; s.limits.Low >= 0 {
			stride = min(stride, (edge+1)/2)
		}
	}
	if failed, ok := s.failed[side]; ok {
		stride = min(stride, int(side)*(failed-edge)/2)
	}
	return s.limits.clamp(edge + int(side)*stride)
}

func (s *search) bracket() bracket {
	return bracketOf(fitNear(s.results, s.easier, s.target), s.target)
}

func (s *search) estimate() int {
	value := estimate(fitNear(s.results, s.easier, s.target), s.target)
	if s.target < allWon {
		return value
	}
	// An S-curve never reaches 1, but a game may: so try what lies before the first value that has.
	first := s.bracket().easy.hardest
	if before := first - int(s.easier); len(s.results[before]) == 0 {
		first = before
	}
	if int(s.easier)*(value-first) > 0 {
		return first
	}
	return value
}

// narrow plays a few games at a time where the games so far put the answer. So values far from
// it get few, and a run of luck is undone by the games that it attracts.
func (s *search) narrow(ctx context.Context) error {
	for {
		b := s.bracket()
		value, settled := s.next(b)
		// A search that is still on its way out gets more time, since it has no answer yet.
		onItsWay := !b.closed() && len(s.results[value]) == 0
		if settled || s.spent() >= searchShare && !onItsWay || s.spent() >= 2*searchShare && s.games >= leastGames {
			if s.zeroTried || b.closed() {
				return nil
			}
			if helps, err := s.allowZero(ctx, b); err != nil || !helps {
				return err
			}
			continue
		}
		if err := s.try(ctx, value, s.batch()); err != nil {
			return err
		}
	}
}

// next returns the value to play next, unless more games would change nothing.
func (s *search) next(b bracket) (value int, settled bool) {
	switch {
	case !b.closed():
		side, edge := s.openSide(b)
		if value = s.beyond(side, 0); side == s.easier && s.stopped(value) {
			return value, edge.games >= 20
		}
		value = s.beyond(side, s.stride)
		s.stride = min(2*s.stride, math.MaxInt32)
		return value, len(s.results[value]) > 0 && edge.games >= 20 && edge.distance(s.target) > sure
	case !b.tight():
		return s.estimate(), false
	}
	// Of two neighbours, the one with fewer games needs more, unless it is clearly further from the target.
	value = b.at(1)
	hard, easy := max(b.hard.distance(s.target), sure), max(b.easy.distance(s.target), sure)
	if cmp.Or(cmp.Compare(hard, easy), cmp.Compare(b.hard.games, b.easy.games)) < 0 {
		value = b.at(0)
	}
	return value, b.hard.wins == 0 && b.easy.rate() == 1 && min(b.hard.games, b.easy.games) >= 20
}

// stopped reports whether the games not won at a value all ran into the most moves, so that an easier one would gain nothing.
func (s *search) stopped(value int) bool {
	lost := func(r bot.Result) bool { return r.Over && !r.Won }
	cut := func(r bot.Result) bool { return !r.Over && !r.Won }
	return value > s.MaxMoves && slices.ContainsFunc(s.results[value], cut) && !slices.ContainsFunc(s.results[value], lost)
}

// openSide returns the side of the values tried on which the answer lies, and the pool at that end.
func (s *search) openSide(b bracket) (Direction, *pool) {
	if b.easy == nil {
		return s.easier, b.hard
	}
	return -s.easier, b.easy
}

// allowZero lets a search that has come down to 1 go on to 0, if the win rate moves on the same way there.
func (s *search) allowZero(ctx context.Context, b bracket) (helps bool, err error) {
	side, edge := s.openSide(b)
	if s.zeroTried = true; side != lower || s.Range != nil || s.tried().Low != 1 {
		return false, nil
	}
	err = s.try(ctx, 0, 20)
	if helps = len(s.results[0]) > 0 && float64(s.easier)*edge.lead(tallyOf(s.results[0])) > 0; helps {
		s.limits.Low = 0
	} else {
		delete(s.results, 0)
	}
	return helps, err
}
