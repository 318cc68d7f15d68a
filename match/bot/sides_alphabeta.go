package bot

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/internal/engine"
)

// deepest bounds a search in a game that can go on for ever.
const deepest = 64

var errExhausted = errors.New("the search has used up its work")

// A minimax is one alpha-beta search. It goes by whose turn it is, so a side may move twice.
type minimax struct {
	*sidesSearch
	cuts  map[cut]int      // how well each move has done, so that it is tried sooner
	known map[place]bounds // in this pass

	horizon bool    // whether a line was cut short of the game's end
	first   float64 // the worth of the first unfinished position, or NaN
	varied  bool    // whether another had a different one
}

// A place is a position, and how many moves are still to be looked ahead from it.
type place struct {
	fingerprint uint64
	ahead       int
}

// bounds are the least and the most that a position can be worth to the first side.
type bounds struct{ least, most float64 }

// A cut names a move well enough to order moves by.
type cut struct {
	player  int
	gesture match.Gesture
	at, to  grid.Point
	dir     grid.Dir
}

func cutOf(player int, m match.Move) cut { return cut{player, m.Gesture, m.At, m.To, m.Dir} }

// alphaBeta looks ever further ahead. It returns the best move alone or, where it cannot
// tell, those that are left to choose from.
func (d *sidesSearch) alphaBeta(player int, field []branch, depth int) ([]branch, error) {
	m := &minimax{sidesSearch: d, cuts: map[cut]int{}, first: math.NaN()}
	all, steps, clock := slices.Clone(field), d.steps, d.clock
	defer func() { d.steps, d.clock = steps, clock }()
	d.steps, d.clock = steps*2/3, clock.part(2.0/3) // until the rules prove to have a measure
	for ahead := 1; ahead < cmp.Or(depth, deepest) && len(field) > 1 && field[0].worth < winWorth/2; ahead++ {
		m.horizon, m.known = false, map[place]bounds{}
		deeper, err := m.rank(player, field, ahead)
		switch {
		case d.reads.Chance:
			return all, nil
		case errors.Is(err, errExhausted):
			if m.varied && len(deeper) > 0 { // the best so far came first, so whatever beat it is better
				field = deeper
			}
			ahead = deepest
		case err != nil:
			return nil, err
		case !m.horizon:
			return deeper[:1], nil
		default:
			field = deeper
		}
		if m.varied {
			d.steps, d.clock = steps, clock
		}
	}
	best := field[0].worth
	if m.varied || math.Abs(best) > winWorth/2 {
		return field[:1], nil
	}
	return slices.DeleteFunc(field, func(b branch) bool { return b.worth < best }), nil
}

// rank values each move by looking so many more ahead, and returns those that it got to, the best first.
func (m *minimax) rank(player int, field []branch, ahead int) (ranked []branch, err error) {
	best := math.Inf(-1)
	for _, b := range field {
		low, high := math.Nextafter(best, math.Inf(-1)), math.Inf(1) // so that a tie is exact
		if player == 1 {
			low, high = -high, -low
		}
		var worth float64
		if worth, err = m.value(b.next, ahead, low, high); err != nil {
			break
		}
		b.worth = sign(player) * worth
		ranked, best = append(ranked, b), max(best, b.worth)
	}
	sortBranches(ranked)
	return ranked, err
}

// value returns the worth of s to the first side, which is exact only between low and high.
func (m *minimax) value(s match.State, ahead int, low, high float64) (float64, error) {
	if s.Over || ahead == 0 {
		return m.leaf(s, ahead)
	}
	if m.reads.Chance || m.exhausted() {
		return 0, errExhausted
	}
	key := place{fingerprint(s), ahead}
	b, ok := m.known[key]
	switch {
	case !ok:
		b = bounds{math.Inf(-1), math.Inf(1)}
	case b.least >= high, b.least == b.most:
		return b.least, nil
	case b.most <= low:
		return b.most, nil
	}
	worth, err := m.bestReply(s, ahead, low, high)
	if worth > low {
		b.least = worth
	}
	if worth < high {
		b.most = worth
	}
	m.known[key] = b
	return worth, err
}

// bestReply is [minimax.value] for a position that has to be searched.
func (m *minimax) bestReply(s match.State, ahead int, low, high float64) (float64, error) {
	player := s.Player()
	best, moved := math.Inf(-1), false
	for _, move := range m.ordered(s) {
		next, legal, err := m.attempt(s, move)
		if err != nil {
			return 0, err
		} else if !legal {
			continue
		}
		worth, err := m.value(next, ahead-1, low, high)
		if err != nil {
			return 0, err
		}
		if best, moved = max(best, sign(player)*worth), true; player == 0 {
			low = max(low, worth)
		} else {
			high = min(high, worth)
		}
		if low >= high {
			m.cuts[cutOf(player, move)] += ahead * ahead
			break
		}
	}
	if moved {
		return sign(player) * best, nil
	}
	s, err := engine.Settle(m.game, s)
	if err != nil {
		return 0, err
	}
	return m.value(s, ahead-1, low, high)
}

// leaf values the end of a line. An earlier win is worth more, as is a later loss.
func (m *minimax) leaf(s match.State, ahead int) (float64, error) {
	worth, err := m.worth(s)
	if s.Over {
		return worth * (1 + float64(ahead)/1000), err
	}
	if m.horizon = true; math.IsNaN(m.first) {
		m.first = worth
	}
	m.varied = m.varied || worth != m.first
	return worth, err
}

// ordered returns the moves to try in s, with those first that have most often ended a search.
func (m *minimax) ordered(s match.State) []match.Move {
	moves, player := slices.Collect(m.game.Candidates(s)), s.Player()
	var merits []int // of the moves at the front
	for i, move := range moves {
		if merit := m.cuts[cutOf(player, move)]; merit > 0 {
			at, _ := slices.BinarySearchFunc(merits, merit, func(a, b int) int { return b - a })
			moves[i] = moves[len(merits)]
			copy(moves[at+1:], moves[at:len(merits)])
			moves[at], merits = move, slices.Insert(merits, at, merit)
		}
	}
	return moves
}
