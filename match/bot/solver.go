package bot

import (
	"container/heap"
	"context"
	"errors"
	"hash/maphash"
	"iter"
	"slices"

	"github.com/puzzles/puzzles/match"
)

// The reasons why [Solve] has no solution.
var (
	ErrUnwinnable = errors.New("cannot be won")
	ErrGaveUp     = errors.New("gave up")
	ErrChance     = errors.New("has chance in it")
	ErrSecret     = errors.New("has secrets")
)

// Solve returns a shortest list of moves that wins from s. It gives up when ctx ends,
// when it has tried effort times 500,000 moves, or when its positions take some 400 MB.
func Solve(ctx context.Context, game *match.Game, s match.State, effort float64) ([]match.Move, error) {
	if game.TwoSided() {
		return nil, errTwoSides
	}
	if hasSecrets(game) {
		return nil, ErrSecret
	}
	return explore(game, s, triesFor(effort), newClock(ctx), nil)
}

func triesFor(effort float64) int { return int(500_000 * effort) }

// mostCells bounds the boards that wait to be explored.
const mostCells = 10_000_000

// A node is a position, and the way there.
type node struct {
	state  match.State // dropped once it is explored
	parent *node
	move   match.Move
	worth  float64
	order  int // in which it was found
}

func (n *node) path() []match.Move {
	var moves []match.Move
	for ; n.parent != nil; n = n.parent {
		moves = append(moves, n.move)
	}
	slices.Reverse(moves)
	return moves
}

// A frontier gives the node of most worth, and of those the oldest. So where all
// are worth the same, the search is breadth first.
type frontier []*node

func (f frontier) Len() int      { return len(f) }
func (f frontier) Swap(i, j int) { f[i], f[j] = f[j], f[i] }
func (f *frontier) Push(n any)   { *f = append(*f, n.(*node)) }

func (f frontier) Less(i, j int) bool {
	return f[i].worth > f[j].worth || f[i].worth == f[j].worth && f[i].order < f[j].order
}

func (f *frontier) Pop() any {
	last := (*f)[len(*f)-1]
	*f = (*f)[:len(*f)-1]
	return last
}

// explore looks for a win, from the positions of most worth first. With a nil worth,
// it finds a shortest.
//
// It first takes positions that differ only in their number of moves for one, which is
// far quicker. A win found so is real, but if the rules have read that number, it may
// have missed a shorter one, or the only one.
func explore(game *match.Game, s match.State, tries int, clock *clock, worth func(match.State) (float64, error)) ([]match.Move, error) {
	if s.Won {
		return nil, nil
	}
	e := explorer{tries: tries, clock: clock, worth: worth}
	e.game = game.Noting(&e.reads)
	e.moves = e.game.Promising
	timeless := func(s match.State) uint64 {
		s.Moves = 0
		return fingerprint(s)
	}
	win, err := e.run(s, timeless)
	if errors.Is(err, ErrUnwinnable) && game.Info().Mark != "" { // a mark may stand in the way
		e.moves = e.game.Candidates
		win, err = e.run(s, timeless)
	}
	if doubtful := errors.Is(err, ErrUnwinnable) || err == nil && worth == nil; !doubtful || !e.reads.Moves {
		return win, err
	}
	shortest, err := e.run(s, fingerprint)
	if win != nil && errors.Is(err, ErrGaveUp) {
		return win, nil
	}
	return shortest, err
}

// An explorer holds what the passes of one search share.
type explorer struct {
	game  *match.Game
	reads match.Reads                            // of game
	moves func(match.State) iter.Seq[match.Move] // to try
	tries int                                    // that are left
	clock *clock
	worth func(match.State) (float64, error) // or nil
}

// run makes one pass from s, in which positions with the same key count as one.
func (e *explorer) run(s match.State, keyOf func(match.State) uint64) ([]match.Move, error) {
	game, cells := e.game, s.Board.Size().Area()*(1+len(s.Layers))
	open, seen := frontier{{state: s}}, map[uint64]bool{keyOf(s): true}
	sampled := slices.Contains(game.Info().Gestures, match.Path)
	for len(open) > 0 {
		from := heap.Pop(&open).(*node)
		for move := range e.moves(from.state) {
			if e.tries--; e.tries < 0 || len(open)*cells > mostCells || !e.clock.proceed() {
				return nil, ErrGaveUp
			}
			next, err := game.Next(from.state, move)
			switch {
			case err != nil && !errors.Is(err, match.ErrIllegal):
				return nil, err
			case e.reads.Chance: // also where it made the move illegal
				return nil, ErrChance
			case err != nil:
				continue
			}
			n, key := &node{state: next, parent: from, move: move, order: len(seen)}, keyOf(next)
			if next.Won {
				return n.path(), nil
			}
			if next.Over || seen[key] {
				continue
			}
			if e.worth != nil {
				if n.worth, err = e.worth(next); err != nil {
					return nil, err
				}
			}
			seen[key] = true
			heap.Push(&open, n)
		}
		sampled = sampled || game.SamplesCarries(from.state)
		from.state = match.State{}
	}
	if sampled {
		return nil, ErrGaveUp // the moves tried are only a sample
	}
	return nil, ErrUnwinnable
}

var fingerprintSeed = maphash.MakeSeed()

// fingerprint stands for all that rules can read of a position, but for the generator.
// Among a million, two share one about once in 30 million searches.
func fingerprint(s match.State) uint64 {
	var h maphash.Hash
	h.SetSeed(fingerprintSeed)
	for _, layer := range [...]match.Board{s.Board, s.Floor} {
		for _, tile := range layer.All() {
			maphash.WriteComparable(&h, tile)
		}
	}
	maphash.WriteComparable(&h, [...]int{s.Score, s.Moves, s.Board.Size().W})
	maphash.WriteComparable(&h, [...]bool{s.Won, s.NoRefill})
	sum := h.Sum64()
	for name, layer := range s.Layers {
		h.Reset()
		maphash.WriteComparable(&h, name)
		for _, tile := range layer.All() {
			maphash.WriteComparable(&h, tile)
		}
		sum += h.Sum64() // in any order
	}
	for name, value := range s.Vars {
		sum += maphash.Comparable(fingerprintSeed, [2]string{name, value}) // in any order
	}
	return sum
}

// isPuzzle reports whether a game is played for a win and not for points and, as far as
// its first moves show, has no chance.
func isPuzzle(game *match.Game) bool {
	s, err := game.Start(0)
	if err != nil || hasSecrets(game) || game.Level() == 0 && !game.Info().Unscored {
		return false
	}
	_, err = explore(game, s, 64, newClock(context.Background()), nil)
	return !errors.Is(err, ErrChance)
}

// A solver remembers its solutions, so that it follows one without solving again.
type solver struct {
	start   uint64            // the position that its game began at
	choices map[uint64]Choice // by position
	retired bool              // whether this game has shown that solving is no use
}

// begin starts a game. What the solver knows must not colour it, unless it is the same game again.
func (v *solver) begin(s match.State) {
	if start := fingerprint(s); start != v.start {
		*v = solver{start: start}
	}
}

// next returns what it can prove of s, with a move only if that wins. It tries for a
// shortest win first, and then follows the rules' own idea of a good position.
func (v *solver) next(game *match.Game, s match.State, effort float64, clock *clock) (Choice, error) {
	if c, ok := v.choices[fingerprint(s)]; ok || v.retired {
		return c, nil
	}
	win, err := explore(game, s, triesFor(effort), clock.part(0.25), nil)
	if errors.Is(err, ErrGaveUp) {
		win, err = explore(game, s, triesFor(effort), clock.part(0.8), game.Evaluate)
	}
	if errors.Is(err, ErrGaveUp) || errors.Is(err, ErrChance) || errors.Is(err, ErrUnwinnable) {
		v.retired = !clock.timed()
		return Choice{Hopeless: errors.Is(err, ErrUnwinnable)}, nil
	}
	if v.choices == nil {
		v.choices = map[uint64]Choice{}
	}
	first := fingerprint(s)
	for i := 0; i < len(win) && err == nil; i++ {
		v.choices[fingerprint(s)] = Choice{Move: win[i], WinsIn: len(win) - i}
		s, err = game.Next(s, win[i])
	}
	return v.choices[first], err
}
