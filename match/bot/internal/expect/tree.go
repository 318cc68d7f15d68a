package expect

import (
	"cmp"
	"slices"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match/internal/spawn"
)

// MaxDepth is the most moves that a search looks ahead.
const MaxDepth = 12

// A tree is an expectimax search in one space.
//
// It spends its effort where that matters. Each position hands its share on to
// the positions after it, by their chance, and a line ends when its share runs
// out. So crowded boards, which have few futures, are searched deepest.
type tree[B comparable] struct {
	space space[B]
	// proceed is asked now and then whether there is time to go on.
	proceed func() bool
	stopped bool
	visits  int

	known      []finding
	generation uint32
	levels     [MaxDepth + 1]struct {
		moves  moves[B]
		spawns []B
	}
}

// A finding is the value of a board that a move has left, and how well it was searched.
type finding struct {
	hash       uint64
	value      float32
	share      float32
	depth      int32
	generation uint32
}

const (
	knownBits = 16
	// deepEnough is a depth that few lines reach before their share runs out.
	deepEnough = 6
)

// choose returns the best move from b, if there is one. Depth counts that move.
func (t *tree[B]) choose(b B, effort float32, depth int) (grid.Dir, bool) {
	if t.known == nil {
		t.known = make([]finding, 1<<knownBits)
	}
	t.generation++
	t.stopped = false
	root := &t.levels[depth].moves
	t.glance(b, root)
	// Search in ever longer passes, and drop each move as soon as it is clearly worse.
	share, slack := effort, float32(2)
	for share > 64 {
		share /= 4
	}
	for ; root.n > 1 && depth > 1 && share <= effort; share, slack = share*4, slack/2 {
		pass := *root
		for i, m := range pass.list() {
			pass.all[i].value = m.points + t.expected(m.after, share, depth-1)
		}
		if t.stopped {
			break
		}
		*root = pass
		lead := best(root).value
		least := lead - slack*t.space.margin(lead)
		root.n = len(slices.DeleteFunc(root.list(), func(m move[B]) bool { return m.value < least }))
	}
	if root.n == 0 {
		return 0, false
	}
	return best(root).dir, true
}

func best[B comparable](m *moves[B]) move[B] {
	return slices.MaxFunc(m.list(), func(a, b move[B]) int { return cmp.Compare(a.value, b.value) })
}

// glance lists the moves from b, each valued without search, and returns the highest value.
func (t *tree[B]) glance(b B, m *moves[B]) (lead float32) {
	t.space.moves(b, m)
	for i := range m.list() {
		one := &m.all[i]
		if one.value = one.points + t.space.value(one.after); one.value > lead {
			lead = one.value
		}
	}
	return lead
}

// expected returns the value of a board that a move has left, over all new tiles.
func (t *tree[B]) expected(after B, share float32, depth int) float32 {
	hash := t.space.hash(after)
	known := &t.known[hash>>(64-knownBits)]
	if known.hash == hash && known.generation == t.generation && 2*known.share > share && int(known.depth) >= min(depth, deepEnough) {
		return known.value
	}
	if t.visits++; t.visits%16 == 0 && !t.proceed() || t.stopped {
		t.stopped = true
		return 0
	}
	level := &t.levels[depth]
	level.spawns = t.space.spawns(after, level.spawns[:0])
	each, sum := 2/float32(len(level.spawns)), float32(0)
	for i := 0; i < len(level.spawns); i += 2 {
		sum += spawn.ChanceOf2*t.reply(level.spawns[i], share*each*spawn.ChanceOf2, depth) +
			spawn.ChanceOf4*t.reply(level.spawns[i+1], share*each*spawn.ChanceOf4, depth)
	}
	*known = finding{hash, sum * each, share, int32(depth), t.generation}
	return sum * each
}

// reply returns the value of the best move from b, or 0 if the game is lost.
func (t *tree[B]) reply(b B, share float32, depth int) float32 {
	m := &t.levels[depth].moves
	lead := t.glance(b, m)
	if depth == 1 || share < 8 {
		return lead
	}
	rivals, least := 0, lead-t.space.margin(lead)
	for _, one := range m.list() {
		if one.value >= least {
			rivals++
		}
	}
	share /= float32(max(rivals, 1))
	value := float32(0)
	for _, one := range m.list() {
		if one.value >= least {
			value = max(value, one.points+t.expected(one.after, share, depth-1))
		}
	}
	// If those moves turn out worse than they looked, one that was passed over may be the way out.
	for _, one := range m.list() {
		if one.value < least && one.value > value {
			value = max(value, one.points+t.expected(one.after, share, depth-1))
		}
	}
	return value
}
