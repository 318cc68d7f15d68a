package solve

import (
	"errors"
	"iter"
	"slices"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/internal/engine"
)

// A plan says how one pass searches.
type plan struct {
	moves       func(match.State) iter.Seq[match.Move] // to try, unless the rules have fixed ones
	guided      bool                                   // whether positions of most worth come first
	countsMoves bool                                   // whether the number of moves tells positions apart
	budget      *budget
}

// A pass explores the positions that can be reached from the start, each once.
type pass struct {
	plan
	rules    *rules
	position *position

	// Positions are told apart by their hashes. Among ten million, two share one about once in 400,000 searches.
	seen    hashSet
	trail   trail
	open    frontier
	packed  []byte // to pack a position in
	sampled bool   // whether the moves tried were only a sample
	last    link   // of the win
}

// errWon ends a pass that has found a win.
var errWon = errors.New("won")

func newPass(r *rules, p plan) *pass {
	return &pass{
		plan: p, rules: r, position: r.position, seen: newHashSet(), open: frontier{byWorth: map[float64]*queue{}},
		sampled: slices.Contains(r.game.Info().Gestures, match.Path),
	}
}

func (p *pass) bytes() int { return p.seen.bytes() + p.trail.bytes() + p.open.bytes + p.rules.bytes() }

// run returns a win, as the place of each of its moves among those to try.
func (p *pass) run() ([]uint32, error) {
	p.position.restart()
	p.keep(link{}, 0)
	for !p.open.empty() {
		from, packed := p.open.pop()
		p.position.unpack(packed)
		if err := p.expand(from); errors.Is(err, errWon) {
			return p.win(), nil
		} else if err != nil {
			return nil, err
		}
	}
	if p.sampled {
		return nil, ErrGaveUp
	}
	return nil, ErrUnwinnable
}

func (p *pass) win() []uint32 {
	choices := []uint32{p.last.move}
	for l := p.last; l.from != 0; choices = append(choices, l.move) {
		l = p.trail.at(l.from)
	}
	slices.Reverse(choices)
	return choices
}

// expand tries each move in the position, whose number is from.
func (p *pass) expand(from uint32) error {
	if p.rules.fixed == nil {
		return p.expandVarying(from)
	}
	for i := range p.rules.fixed {
		step, recalled, err := p.rules.attemptFixed(i)
		if err == nil {
			err = p.follow(link{from, uint32(i)}, step, recalled)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (p *pass) expandVarying(from uint32) error {
	state, l := *p.position.State(), link{from: from}
	p.sampled = p.sampled || engine.SamplesRelocations(p.rules.game, state)
	for move := range p.moves(state) {
		step, err := p.rules.attempt(move)
		if err == nil {
			err = p.follow(l, step, false)
		}
		if err != nil {
			return err
		}
		l.move++
	}
	return nil
}

// follow pays for a move, and keeps the position that its step leads to if that is new.
func (p *pass) follow(l link, s *step, recalled bool) error {
	work := int64(recallsPerTry)
	if recalled {
		work = 1
	}
	if !p.budget.spend(work) {
		return ErrGaveUp
	}
	if fresh, err := p.leadsOn(l, s); !fresh {
		return err
	}
	defer p.position.backTo(p.position.bookmark())
	p.position.take(s)
	// Only now is it worth asking whether a move is left: a position that was seen has one.
	rescue, err := p.rules.settle()
	if err != nil {
		return err
	}
	if rescue != nil {
		if fresh, err := p.leadsOn(l, rescue); !fresh {
			return err
		}
		p.position.take(rescue)
	}
	var worth float64
	if p.guided {
		if worth, err = p.rules.evaluate(); err != nil {
			return err
		}
	}
	if p.keep(l, worth); p.bytes() > mostBytes {
		return ErrGaveUp
	}
	return nil
}

// leadsOn reports whether a step leads to a new position. For a win, the error is [errWon].
func (p *pass) leadsOn(l link, s *step) (bool, error) {
	if s.kind == won {
		p.last = l
		return false, errWon
	}
	return s.kind == goesOn && !p.seen.has(p.key(p.position.hash^s.hash, p.position.moves+s.moves)), nil
}

// keep puts the position among those to explore.
func (p *pass) keep(l link, worth float64) {
	p.seen.add(p.key(p.position.hash, p.position.moves))
	p.packed = p.position.pack(p.packed[:0])
	p.open.push(worth, p.trail.add(l), p.packed)
}

func (p *pass) key(hash uint64, moves int) uint64 {
	if p.countsMoves {
		return hash ^ mix(uint64(moves))
	}
	return hash
}
