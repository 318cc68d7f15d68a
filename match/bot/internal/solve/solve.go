// Package solve searches a game without chance for a win.
//
// It knows nothing of any game. It is quick because it holds positions as small numbers,
// and because it remembers what a script's hooks asked and did, so that it seldom runs them.
package solve

import (
	"errors"
	"runtime"

	"github.com/puzzles/puzzles/match"
)

// The reasons why a search finds no win.
var (
	ErrUnwinnable = errors.New("cannot be won")
	ErrGaveUp     = errors.New("gave up")
	ErrChance     = errors.New("has chance in it")
)

// Limits say when a search gives up. It also does when it holds some 200 MB.
type Limits struct {
	Tries   int         // moves that the rules play; those that are recalled count for far less
	Proceed func() bool // is asked often whether there is time to go on
}

const (
	// mostBytes keeps a search within 500 MB, as the heap may grow to twice what is in use.
	mostBytes = 200_000_000
	// recallsPerTry is about how many moves are recalled in the time that the rules take to play one.
	recallsPerTry = 64
)

// A Solver searches from one position, for one goroutine. Each search profits from
// what the earlier ones have learnt of the rules.
type Solver struct {
	game  *match.Game
	start match.State
	rules *rules
	found int
}

// New returns a solver for a game of one player, without secrets.
func New(game *match.Game, start match.State) *Solver {
	return &Solver{game: game, start: start, rules: newRules(game, start)}
}

// Shortest returns a shortest list of moves that wins.
func (s *Solver) Shortest(limits Limits) ([]match.Move, error) { return s.search(limits, false) }

// Any returns a list of moves that wins, and looks first where [match.Game.Evaluate] is highest.
func (s *Solver) Any(limits Limits) ([]match.Move, error) { return s.search(limits, true) }

// Positions returns how many positions the searches have found so far.
func (s *Solver) Positions() int { return s.found }

// search first takes positions that differ only in their number of moves for one, which is
// far quicker. A win found so is real, but if the rules have read that number, it may
// have missed a shorter one, or the only one.
func (s *Solver) search(limits Limits, guided bool) ([]match.Move, error) {
	if s.start.Won {
		return nil, nil
	}
	p := plan{guided: guided, moves: s.rules.promising, budget: &budget{left: int64(limits.Tries) * recallsPerTry, proceed: limits.Proceed}}
	win, err := s.run(p)
	if errors.Is(err, ErrUnwinnable) && s.game.Info().Mark != "" { // a mark may stand in the way
		p.moves = s.rules.game.Candidates
		win, err = s.run(p)
	}
	if doubtful := errors.Is(err, ErrUnwinnable) || err == nil && !guided; !doubtful || !s.rules.reads.Moves {
		return win, err
	}
	p.countsMoves = true
	shortest, err := s.run(p)
	if win != nil && errors.Is(err, ErrGaveUp) {
		return win, nil
	}
	return shortest, err
}

func (s *Solver) run(p plan) ([]match.Move, error) {
	pass := newPass(s.rules, p)
	choices, err := pass.run()
	s.found += int(pass.trail.n)
	if large := pass.bytes() > mostBytes/4; large {
		runtime.GC() // or the next pass would fill as much again before this one is collected
	}
	if err != nil {
		return nil, err
	}
	return s.replay(p, choices)
}

// replay turns the places of moves among those to try into the moves.
func (s *Solver) replay(p plan, choices []uint32) (win []match.Move, err error) {
	state := s.start
	for _, choice := range choices {
		for move := range p.moves(state) {
			if choice == 0 {
				win = append(win, move)
				break
			}
			choice--
		}
		if state, err = s.game.Next(state, win[len(win)-1]); err != nil {
			return nil, err
		}
	}
	return win, nil
}

// A budget is the work that is left, in recalled moves.
type budget struct {
	left    int64
	unasked int64 // spent since proceed was last asked
	proceed func() bool
}

// spend reports whether the search may go on.
func (b *budget) spend(work int64) bool {
	if b.left, b.unasked = b.left-work, b.unasked+work; b.unasked < recallsPerTry {
		return b.left >= 0
	}
	b.unasked = 0
	return b.left >= 0 && b.proceed()
}
