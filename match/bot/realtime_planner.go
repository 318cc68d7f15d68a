package bot

import (
	"cmp"
	"errors"
	"slices"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/internal/engine"
)

// A route is a position, and the steps that lead there from where the bot stands.
type route struct {
	state match.State
	steps []step
	end   ending
}

// An ending is what a position comes to if the player does nothing more.
type ending struct {
	worth float64
	fate  int    // 1 for a win, and -1 for a loss
	ticks int    // until then
	place uint64 // the situation then
}

// compare puts the better route first. Of two that end alike it prefers the sooner, unless they lose.
func (r *route) compare(other *route) int {
	sooner := cmp.Compare(len(r.steps)+r.end.ticks, len(other.steps)+other.end.ticks)
	if r.end.fate < 0 && other.end.fate < 0 {
		return -sooner
	}
	return cmp.Or(cmp.Compare(other.end.fate, r.end.fate), cmp.Compare(other.end.worth, r.end.worth), sooner)
}

// A planner searches the routes from one position, breadth first.
type planner struct {
	game    *match.Game
	root    match.State
	clock   *clock
	budget  int // steps left to try
	seen    map[uint64]bool
	endings map[uint64]ending
	reached map[uint64]bool // the places of the routes' endings
	best    *route
	found   []*route // all of them
	// repeats are routes that end as an earlier one does, such as those that only hurry a piece down.
	repeats []*route
}

// situation identifies a position whatever the time and the generator.
func situation(s match.State) uint64 {
	return fingerprint(engine.Timeless(s))
}

// final reports whether a plan ends at s, since what follows is unknown.
func (p *planner) final(s match.State) bool { return s.Over || s.Rand != p.root.Rand }

// letTicksPass returns the ending of s, whose situation is key.
func (p *planner) letTicksPass(s match.State, key uint64, ticksLeft int) (end ending, err error) {
	if end, ok := p.endings[key]; ok {
		return end, nil
	}
	next, nextKey := s, key
	if !p.final(s) && ticksLeft > 0 && p.game.TickInterval(s) > 0 {
		p.budget--
		if next, err = p.game.Next(s, tick); err != nil {
			return end, err
		}
		nextKey = situation(next)
	}
	if nextKey == key {
		end, err = p.judge(next)
		end.place = key
	} else {
		end, err = p.letTicksPass(next, nextKey, ticksLeft-1)
		end.ticks++
	}
	p.endings[key] = end
	return end, err
}

func (p *planner) judge(s match.State) (end ending, err error) {
	switch {
	case s.Won && !p.root.Won:
		end.fate = 1
	case s.Over:
		end.fate = -1
	}
	p.budget -= 2 // it looks at the whole board
	end.worth, err = p.game.Evaluate(s)
	return end, err
}

// extend returns the route that goes on from r with a move and the ticks that must follow it.
// It is nil if the move is illegal, or leads where another route has been.
func (p *planner) extend(r *route, key uint64, move match.Move) (*route, error) {
	next := &route{state: r.state, steps: slices.Clip(r.steps)}
	for first := true; first || !p.final(next.state) && engine.MustWait(p.game, next.state); first, move = false, tick {
		s, err := p.game.Next(next.state, move)
		if errors.Is(err, match.ErrIllegal) {
			return nil, nil
		} else if err != nil {
			return nil, err
		}
		p.budget--
		next.state, next.steps, key = s, append(next.steps, step{key, move}), situation(s)
	}
	if p.seen[key] {
		return nil, nil
	}
	p.seen[key] = true
	var err error
	next.end, err = p.letTicksPass(next.state, key, longestIdle)
	return next, err
}

// note keeps a route if it is the best, and reports whether to go on from it. Unless all are wanted, a repeat is put aside.
func (p *planner) note(r *route, all bool) bool {
	if p.found = append(p.found, r); p.best == nil || r.compare(p.best) < 0 {
		p.best = r
	}
	if p.final(r.state) {
		return false
	}
	if !all && p.reached[r.end.place] {
		p.repeats = append(p.repeats, r)
		return false
	}
	p.reached[r.end.place] = true
	return true
}

// search goes on from routes by up to depth moves.
func (p *planner) search(routes []*route, depth int, all bool) (err error) {
	for ; len(routes) > 0 && depth > 0 && err == nil; depth-- {
		routes, err = p.expand(routes, all)
	}
	return err
}

// expand returns the routes that are one move longer than those given, the best first.
func (p *planner) expand(routes []*route, all bool) (longer []*route, err error) {
	for _, r := range routes {
		key := situation(r.state)
		for move := range p.game.Candidates(r.state) {
			if p.best != nil && (p.budget <= 0 && len(r.steps) > 0 || !p.clock.proceed()) {
				return nil, nil
			}
			next, err := p.extend(r, key, move)
			if err != nil {
				return nil, err
			}
			if next != nil && p.note(next, all) {
				longer = append(longer, next)
			}
		}
	}
	slices.SortStableFunc(longer, (*route).compare)
	return longer, nil
}

// bestNetOfMoves returns the best route once its moves are paid for. At a human pace, each move for a
// slightly better place delays all the pieces to come.
func (p *planner) bestNetOfMoves() *route {
	routes := p.found
	if slices.ContainsFunc(routes, func(r *route) bool { return r.end.fate != 0 }) { // a win or a loss is near
		return p.best
	}
	var shortfall float64
	for _, r := range routes {
		shortfall += (p.best.end.worth - r.end.worth) / float64(len(routes))
	}
	for _, r := range routes {
		for i, st := range r.steps {
			// A move that ends the plan, as a drop does, saves time.
			if last := i == len(r.steps)-1; st.move.Gesture != match.Tick && (!last || !p.final(r.state)) {
				r.end.worth -= movePrice * shortfall
			}
		}
	}
	return slices.MinFunc(routes, (*route).compare)
}

// idleAfter returns a route's steps and, if it is only to wait, the ticks that follow. So the
// bot does not think again at each of them.
func (p *planner) idleAfter(r *route) (steps []step, err error) {
	s, steps := r.state, r.steps
	if slices.ContainsFunc(steps, func(st step) bool { return st.move.Gesture != match.Tick }) {
		return steps, nil
	}
	for i := 0; i < r.end.ticks && r.end.fate >= 0 && err == nil; i++ {
		steps = append(steps, step{situation(s), tick})
		s, err = p.game.Next(s, tick)
	}
	return steps, err
}
