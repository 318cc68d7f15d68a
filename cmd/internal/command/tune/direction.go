package tune

import (
	"context"
	"fmt"
	"maps"
	"math"
	"slices"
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
		if s.spent() >= 1 && s.games >= leastGames {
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
