package tune

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/puzzles/puzzles/cmd/internal/command/sim"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/bot"
)

const (
	searchShare = 0.65 // of a level's budget; the rest measures the value that was found
	sure        = 3.0  // standard errors, past which a difference is not taken for luck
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
		target: min(r.Targets[index], 0.995), // no number of games shows that all are won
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
	if err == nil && s.easier == unknown && s.limits.Low < s.limits.High {
		if level.Problem, err = s.findDirection(ctx); err == nil && level.Problem != "" {
			return s.measure(ctx, level)
		}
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

// findDirection plays the same seeds at values ever further apart, until the bot clearly wins
// more at one end. If it never does, problem says so.
func (s *search) findDirection(ctx context.Context) (problem string, err error) {
	const mostWidenings = 10
	for round, n := 0, 8; round < mostWidenings || s.spent() < searchShare; round++ {
		ends := Range{s.beyond(lower, math.MaxInt32), s.beyond(greater, max(s.tried().High, -s.tried().High, 1)<<min(round, 2))}
		if ends == s.tried() {
			n += n / 2
		}
		for _, value := range []int{ends.Low, ends.High} {
			if played := len(s.results[value]); played < n {
				if err := s.tryFrom(ctx, value, played, n-played); err != nil {
					return "", err
				}
			}
		}
		s.seeds = max(s.seeds, n)
		if lead := s.leadOfGreater(); math.Abs(lead) >= sure {
			s.easier = Direction(math.Copysign(1, lead))
			return "", nil
		}
		if s.spent() >= 1 {
			break
		}
	}
	tried := s.tried()
	low, high := s.results[tried.Low], s.results[tried.High]
	if n := min(len(low), len(high)); slices.Equal(low[:n], high[:n]) {
		return fmt.Sprintf("%s has no effect: the games end alike at %d and at %d", s.Var, tried.Low, tried.High), nil
	}
	return fmt.Sprintf("%s has no clear effect: the bot wins %s at %d and %s at %d",
		s.Var, percent(tallyOf(low).rate()), tried.Low, percent(tallyOf(high).rate()), tried.High), nil
}

// leadOfGreater parts the values tried in two where that shows most, and returns the lead of the greater ones.
func (s *search) leadOfGreater() (most float64) {
	var all, below tally
	for _, results := range s.results {
		all = all.plus(tallyOf(results))
	}
	values := slices.Sorted(maps.Keys(s.results))
	for _, value := range values[:len(values)-1] {
		below = below.plus(tallyOf(s.results[value]))
		if lead := (tally{all.wins - below.wins, all.games - below.games}).lead(below); math.Abs(lead) > math.Abs(most) {
			most = lead
		}
	}
	return most
}

func (s *search) bracket() bracket { return bracketOf(fit(s.results, s.easier), s.target) }

// narrow plays a few games at a time where the games so far put the answer. So values far from
// it get few, and a run of luck is undone by the games that it attracts.
func (s *search) narrow(ctx context.Context) error {
	for {
		b := s.bracket()
		value, settled := s.next(b)
		// A search that is still on its way out gets more time, since it has no answer yet.
		if settled || s.spent() >= searchShare && b.closed() || s.spent() >= 2*searchShare {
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
		value = s.beyond(side, s.stride)
		s.stride = min(2*s.stride, math.MaxInt32)
		return value, len(s.results[value]) > 0 && edge.games >= 20 && edge.distance(s.target) > sure
	case !b.tight():
		return b.at(min(max(b.part(s.target), 0.25), 0.75)), false
	case b.hard.distance(s.target) < b.easy.distance(s.target):
		value = b.at(0)
	default:
		value = b.at(1)
	}
	return value, b.hard.wins == 0 && b.easy.rate() == 1 && min(b.hard.games, b.easy.games) >= 20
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

// choose gives a level the value nearest to the target, and says if that is far from it.
func (s *search) choose(level *Level) {
	b := s.bracket()
	if !b.closed() {
		side, edge := s.openSide(b)
		if level.Value = edge.easiest; side == s.easier {
			level.Value = edge.hardest
		}
		if edge.distance(s.target) > 2 {
			tried := s.tried()
			level.Problem = fmt.Sprintf("%s cannot be reached: from %d to %d, the bot wins %s %s",
				percent(level.Target), tried.Low, tried.High, map[bool]string{true: "at most", false: "at least"}[side == s.easier], percent(edge.rate()))
			if failed, ok := s.failed[side]; ok {
				level.Problem += fmt.Sprintf(", and at %d the script fails", failed)
			}
		}
		return
	}
	if level.Value = b.at(b.part(s.target)); b.hard.wins == 0 && level.Value == b.hard.easiest {
		level.Value += int(s.easier) // a level that is too easy is better than one that cannot be won
	}
	const wide = 0.1
	if b.tight() && min(s.target-b.hard.rate(), b.easy.rate()-s.target) > wide && min(b.hard.distance(s.target), b.easy.distance(s.target)) > sure {
		level.Note = fmt.Sprintf("%s cannot be reached exactly: the bot wins %s at %d and %s at %d",
			percent(level.Target), percent(b.hard.rate()), b.at(0), percent(b.easy.rate()), b.at(1))
	}
}

// measure plays the level's value on new seeds. The search's own games would flatter it, since it was chosen by them.
func (s *search) measure(ctx context.Context, level Level) (Level, error) {
	var fresh []bot.Result
	for s.spent() < 1 || float64(len(fresh)) < (1-searchShare)*float64(min(s.Games, leastGames)) {
		results, err := s.play(ctx, level.Value, s.seeds+len(fresh), max(1, min(s.batch(), max(s.Games-s.games, 4))))
		if err != nil {
			return level, err
		}
		fresh = append(fresh, results...)
	}
	t := tallyOf(fresh)
	level.WinRate, level.WinInterval, level.Games, level.Played = t.rate(), sim.Wilson(t.rate(), float64(t.games)), t.games, s.games
	if level.Level > 0 && level.Problem == "" {
		level.Stars = suggestStars(append(fresh, s.results[level.Value]...), s.Levels[s.index].Info().Unscored)
	}
	return level, nil
}
