package bot

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/internal/engine"
)

const (
	// shortPlayout is the random moves after which a game that has a measure is judged by it.
	shortPlayout = 4
	// longestPlayout is those after which any other counts as a draw.
	longestPlayout = 200
	// mostDeals is how many guesses at the secrets a tree search goes round.
	mostDeals = 64
)

// A node is a move in a Monte Carlo tree. It keeps no position, since chance and secrets
// may give another on each visit, in which other moves are legal.
type node struct {
	move     match.Move
	player   int // who makes it
	visits   float64
	wins     float64 // of that player
	children []*node
	full     bool // whether children has every move; never where positions vary
}

// A tree is one Monte Carlo tree search.
type tree struct {
	*sidesSearch
	base       float64 // the worth of the position at the root
	swing, met float64 // the sum and the number of the changes in worth that playouts have seen
}

// treeSearch returns the move of field that it comes to visit most.
func (d *sidesSearch) treeSearch(deals *dealer, field []branch) (match.Move, error) {
	t, root := &tree{sidesSearch: d}, &node{full: !hasSecrets(d.game) && !d.reads.Chance}
	for _, b := range field {
		root.children = append(root.children, &node{move: b.move, player: deals.visible.Player()})
	}
	for i := 0; !d.exhausted(); i++ {
		s, err := deals.deal(i % mostDeals)
		if errors.Is(err, match.ErrNoGuess) {
			break
		}
		if err == nil {
			s.Rand = match.NewRand(roll(d.dice))
			t.base, err = d.worth(s)
		}
		if err == nil {
			_, err = t.visit(root, s)
		}
		if err != nil {
			return match.Move{}, err
		}
	}
	best := slices.MaxFunc(root.children, func(a, b *node) int { return cmp.Or(cmp.Compare(a.visits, b.visits), cmp.Compare(a.wins, b.wins)) })
	return best.move, nil
}

// visit plays one line from s, which n has led to, and returns the first side's share of the win.
func (t *tree) visit(n *node, s match.State) (float64, error) {
	n.visits++
	if s.Over {
		return t.playOut(s)
	}
	chosen, next, err := t.descend(n, s)
	if err != nil {
		return 0, err
	}
	if chosen == nil { // a rescue or the end comes first
		if next, err = engine.Settle(t.game, s); err != nil || next.Equal(s) {
			return 0.5, err
		}
		n.visits, n.full = n.visits-1, false
		return t.visit(n, next)
	}
	var share float64
	if chosen.visits == 0 {
		chosen.visits++
		share, err = t.playOut(next)
	} else {
		share, err = t.visit(chosen, next)
	}
	chosen.wins += 0.5 + sign(chosen.player)*(share-0.5)
	return share, err
}

// descend makes a move that n has no node for yet or, if it finds none, the most promising. It returns nil if none is legal.
func (t *tree) descend(n *node, s match.State) (*node, match.State, error) {
	player := s.Player()
	if !n.full {
		known := func(m match.Move) bool {
			return slices.ContainsFunc(n.children, func(c *node) bool { return c.player == player && c.move.Equal(m) })
		}
		move, next, found, err := t.anyMove(s, slices.DeleteFunc(slices.Collect(t.game.Candidates(s)), known))
		if found || err != nil {
			n.children = append(n.children, &node{move: move, player: player})
			return n.children[len(n.children)-1], next, err
		}
		n.full = !hasSecrets(t.game) && !t.reads.Chance
	}
	promise := func(c *node) float64 {
		if c.visits == 0 {
			return math.Inf(1)
		}
		return c.wins/c.visits + math.Sqrt(math.Log(n.visits)/c.visits)
	}
	for open := slices.DeleteFunc(slices.Clone(n.children), func(c *node) bool { return c.player != player }); len(open) > 0; {
		best := slices.MaxFunc(open, func(a, b *node) int { return cmp.Compare(promise(a), promise(b)) })
		if next, legal, err := t.attempt(s, best.move); legal || err != nil {
			return best, next, err
		}
		open = slices.DeleteFunc(open, func(c *node) bool { return c == best })
	}
	return nil, s, nil
}

// anyMove makes one of some moves at random, and reports whether any was legal.
func (t *tree) anyMove(s match.State, moves []match.Move) (match.Move, match.State, bool, error) {
	for ; len(moves) > 0; moves = moves[1:] {
		i := t.dice.IntN(len(moves))
		moves[0], moves[i] = moves[i], moves[0]
		if next, legal, err := t.attempt(s, moves[0]); legal || err != nil {
			return moves[0], next, legal, err
		}
	}
	return match.Move{}, s, false, nil
}

// playOut plays on at random, and returns the first side's share of the win.
func (t *tree) playOut(s match.State) (float64, error) {
	t.calls++ // so that even a finished line costs something
	for played := 0; !s.Over && played < longestPlayout && t.clock.proceed(); played++ {
		if played == shortPlayout {
			if worth, err := t.worth(s); err != nil || worth != t.base {
				gain := worth - t.base
				t.swing, t.met = t.swing+math.Abs(gain), t.met+1
				return 0.5 + 0.5*gain/(math.Abs(gain)+t.swing/t.met), err
			}
		}
		_, next, moved, err := t.anyMove(s, slices.Collect(t.game.Candidates(s)))
		if err == nil && !moved {
			next, err = engine.Settle(t.game, s)
		}
		if s = next; err != nil {
			return 0, err
		}
	}
	if winner, ok := s.Winner(); ok {
		return float64(1 - winner), nil
	}
	return 0.5, nil
}
