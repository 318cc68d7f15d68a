package tune

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"github.com/puzzles/puzzles/match/bot"
)

// A Direction says which values of a var make a game easier.
type Direction int

const (
	lower   Direction = -1
	unknown Direction = 0
	greater Direction = 1
)

func (d Direction) String() string { return [...]string{"lower", "unknown", "greater"}[d+1] }

// MarshalText implements [encoding.TextMarshaler].
func (d Direction) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// A tally counts games.
type tally struct{ wins, games int }

func tallyOf(results []bot.Result) tally {
	t := tally{games: len(results)}
	for _, r := range results {
		if r.Won {
			t.wins++
		}
	}
	return t
}

func (t tally) plus(u tally) tally { return tally{t.wins + u.wins, t.games + u.games} }

func (t tally) rate() float64 { return float64(t.wins) / float64(max(t.games, 1)) }

// distance returns by how many standard errors the rate misses a share.
func (t tally) distance(share float64) float64 {
	return math.Abs(t.rate()-share) * math.Sqrt(float64(t.games)/(share*(1-share)))
}

// lead returns by how many standard errors the rate of t is above that of u.
func (t tally) lead(u tally) float64 {
	if t.rate() == u.rate() {
		return 0
	}
	both := t.plus(u).rate()
	return (t.rate() - u.rate()) / math.Sqrt(both*(1-both)*(1/float64(t.games)+1/float64(u.games)))
}

// A pool is the games at some neighbouring values, taken as having one win rate.
type pool struct {
	tally
	hardest, easiest int
	centre           float64 // the mean value of its games
}

// fit pools values until the win rate rises from each pool to the next easier one. This is
// centred isotonic regression, which takes out noise and assumes no shape for the curve.
func fit(results map[int][]bot.Result, easier Direction) []pool {
	var pools []pool
	for _, value := range slices.SortedFunc(maps.Keys(results), func(a, b int) int { return int(easier) * cmp.Compare(a, b) }) {
		p := pool{tallyOf(results[value]), value, value, float64(value)}
		for len(pools) > 0 && pools[len(pools)-1].rate() > p.rate() {
			last := pools[len(pools)-1]
			both := last.plus(p.tally)
			centre := (last.centre*float64(last.games) + p.centre*float64(p.games)) / float64(both.games)
			p, pools = pool{both, last.hardest, p.easiest, centre}, pools[:len(pools)-1]
		}
		pools = append(pools, p)
	}
	return pools
}

// A bracket is the two pools between which the win rate passes a share. One is nil if no games lie on that side.
type bracket struct{ hard, easy *pool }

func bracketOf(pools []pool, share float64) (b bracket) {
	for i := range pools {
		if pools[i].rate() >= share {
			b.easy = &pools[i]
			break
		}
		b.hard = &pools[i]
	}
	return b
}

func (b bracket) closed() bool { return b.hard != nil && b.easy != nil }

// part returns how far from the hard pool to the easy one the win rate is share, from 0 to 1.
func (b bracket) part(share float64) float64 {
	return (share - b.hard.rate()) / (b.easy.rate() - b.hard.rate())
}

// at returns the value that lies part of the way from the hard pool to the easy one.
func (b bracket) at(part float64) int {
	return int(math.Round(b.hard.centre + part*(b.easy.centre-b.hard.centre)))
}

// tight reports whether no whole number is left between the pools.
func (b bracket) tight() bool { return math.Abs(b.easy.centre-b.hard.centre) < 1.5 }
