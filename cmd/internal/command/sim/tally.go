package sim

import (
	"maps"
	"math"
	"slices"

	"github.com/puzzles/puzzles/match/bot"
)

// A tally sums up games in whole numbers, so that their order makes no difference.
type tally struct {
	games, moves, wins, stopped int
	losses                      int // to the second side of a game for two
	scores, tops                counts
	best                        int
	bestSeed                    uint64
}

// counts say how many games came to each value.
type counts map[int]int

func (c *counts) add(value, games int) {
	if *c == nil {
		*c = counts{}
	}
	(*c)[value] += games
}

func (c counts) values() []int { return slices.Sorted(maps.Keys(c)) }

func (t *tally) add(r bot.Result, seed uint64) {
	t.consider(r.Score, seed)
	t.games, t.moves = t.games+1, t.moves+r.Moves
	if t.scores.add(r.Score, 1); r.Top > 0 {
		t.tops.add(r.Top, 1)
	}
	if r.Won {
		t.wins++
	}
	if r.Lost {
		t.losses++
	}
	if !r.Over {
		t.stopped++
	}
}

// consider keeps a game as the best if it is, before that game is counted.
func (t *tally) consider(score int, seed uint64) {
	if t.games == 0 || score > t.best || score == t.best && seed < t.bestSeed {
		t.best, t.bestSeed = score, seed
	}
}

func (t *tally) merge(u tally) {
	if u.games == 0 {
		return
	}
	t.consider(u.best, u.bestSeed)
	t.games, t.moves, t.wins, t.stopped = t.games+u.games, t.moves+u.moves, t.wins+u.wins, t.stopped+u.stopped
	t.losses += u.losses
	for score, games := range u.scores {
		t.scores.add(score, games)
	}
	for top, games := range u.tops {
		t.tops.add(top, games)
	}
}

func (t *tally) summary() Summary {
	s := Summary{Games: t.games, Moves: t.moves, Stopped: t.stopped, BestScore: t.best, BestSeed: t.bestSeed, WinInterval: [2]float64{0, 1}}
	if t.games == 0 {
		return s
	}
	below := 0
	for _, score := range t.scores.values() {
		if 2*below < t.games {
			s.MedianScore = score
		}
		s.MeanScore, below = s.MeanScore+float64(score)*float64(t.scores[score]), below+t.scores[score]
	}
	s.MeanScore /= float64(t.games)
	s.WinRate = float64(t.wins) / float64(t.games)
	s.WinInterval = Wilson(s.WinRate, float64(t.games))
	return s
}

// Wilson returns the 95% score interval of a rate, which stays honest at 0 and 1.
func Wilson(rate, trials float64) [2]float64 {
	const z = 1.959964
	middle, scale := rate+z*z/(2*trials), 1+z*z/trials
	reach := z * math.Sqrt(rate*(1-rate)/trials+z*z/(4*trials*trials))
	return [2]float64{min(max((middle-reach)/scale, 0), rate), max(min((middle+reach)/scale, 1), rate)}
}

// reached returns the share of games that reached each tile.
func (t *tally) reached() map[int]float64 {
	tops := t.tops.values()
	if len(tops) == 0 {
		return nil
	}
	shares, left := map[int]float64{}, t.games
	for tile := 2; tile <= max(tops[len(tops)-1], 2048); tile *= 2 {
		shares[tile], left = float64(left)/float64(t.games), left-t.tops[tile]
	}
	return shares
}

// histogram sorts the scores into about ten bins with round edges.
func (t *tally) histogram() []Bin {
	scores := t.scores.values()
	if len(scores) == 0 {
		return []Bin{}
	}
	low, high, width := scores[0], scores[len(scores)-1], 1
	for i := 0; (high-low)/width >= 12; i++ {
		width = width * [...]int{4, 5, 4}[i%3] / 2 // 1, 2, 5, 10, 20...
	}
	low -= (low%width + width) % width
	bins := make([]Bin, (high-low)/width+1)
	for i := range bins {
		bins[i].From, bins[i].To = low+i*width, low+(i+1)*width-1
	}
	for score, games := range t.scores {
		bins[(score-low)/width].Games += games
	}
	return bins
}
