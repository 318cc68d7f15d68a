package tune

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"github.com/puzzles/puzzles/match/bot"
)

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

// join returns p and the next easier pool as one.
func (p pool) join(next pool) pool {
	both := p.plus(next.tally)
	return pool{both, p.hardest, next.easiest, (p.centre*float64(p.games) + next.centre*float64(next.games)) / float64(both.games)}
}

// fit pools values until the win rate rises from each pool to the next easier one. This is
// centred isotonic regression, which takes out noise and assumes no shape for the curve.
func fit(results map[int][]bot.Result, easier Direction) []pool {
	var pools []pool
	for _, value := range towards(easier, results) {
		p := pool{tallyOf(results[value]), value, value, float64(value)}
		for len(pools) > 0 && pools[len(pools)-1].rate() > p.rate() {
			p, pools = pools[len(pools)-1].join(p), pools[:len(pools)-1]
		}
		pools = append(pools, p)
	}
	return pools
}

// fitNear is [fit] without the values that lie beyond some at which the win rate clearly misses share.
// Where the curve is flat, those would draw a pool's centre, and the search with it, away from the answer.
func fitNear(results map[int][]bot.Result, easier Direction, share float64) []pool {
	pools := fit(results, easier)
	b := bracketOf(pools, share)
	if !b.closed() {
		return pools
	}
	kept := map[int][]bot.Result{}
	for side, from := range map[Direction]int{-easier: b.hard.easiest, easier: b.easy.hardest} {
		var seen tally
		for _, value := range towards(side, results) {
			if int(side)*(value-from) >= 0 && seen.distance(share) <= sure {
				kept[value], seen = results[value], seen.plus(tallyOf(results[value]))
			}
		}
	}
	return fit(kept, easier)
}

// towards returns the values that have results, in order towards one side.
func towards(side Direction, results map[int][]bot.Result) []int {
	return slices.SortedFunc(maps.Keys(results), func(a, b int) int { return int(side) * cmp.Compare(a, b) })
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
	// Where the curve ends flat, the pool at its end is all of the flat part.
	for i := len(pools) - 2; b.easy == nil && i >= 0 && pools[i].rate() == b.hard.rate(); i-- {
		b.hard = new(pools[i].join(*b.hard))
	}
	for i := 1; b.hard == nil && i < len(pools) && pools[i].rate() == b.easy.rate(); i++ {
		b.easy = new(b.easy.join(pools[i]))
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

// tight reports whether the win rate clearly rises from one whole number to the next.
func (b bracket) tight() bool {
	return math.Abs(b.easy.centre-b.hard.centre) < 1.5 && b.easy.lead(b.hard.tally) > 2.5
}
