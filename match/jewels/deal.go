package jewels

import (
	"slices"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/internal/gem"
)

// attempts bounds the search for a board with a move. The smallest board with
// the most kinds has one about every fourth deal, so only a set position with
// too many walls runs out.
const attempts = 1000

// deal replaces all gems with new ones that make no line and leave a move.
func deal(t *match.Turn) {
	for range attempts {
		for _, p := range t.Find(match.Tile.IsPiece) {
			t.Set(p, match.Empty)
		}
		fillCalmly(t)
		if hasSwap(t.At, t.Size()) {
			return
		}
	}
}

// fillCalmly fills the gaps with gems that make no line. The cell above a gap is
// empty, so its neighbours rule out three kinds at most and one is always left.
func fillCalmly(t *match.Turn) {
	kinds := gem.Kinds[:gem.OptionsOf(t.Options()).Kinds]
	t.Fill(func(p grid.Point) match.Tile {
		calm := slices.DeleteFunc(slices.Clone(kinds), func(tile match.Tile) bool { return makesLine(t.At, p, tile) })
		if len(calm) == 0 { // only under the overhang of a set position
			return match.Empty
		}
		return calm[t.Rand().IntN(len(calm))]
	})
}

// Rescue implements [match.Rescuer]: in zen mode the gems are shuffled.
func (Rules) Rescue(t *match.Turn) error {
	if !gem.OptionsOf(t.Options()).Zen {
		return nil
	}
	cells := t.Find(match.Tile.IsPiece)
	for range attempts {
		if sources, ok := shuffle(t, cells); ok {
			t.Say("No move left: shuffling")
			t.Rearrange(sources, cells)
			return nil
		}
	}
	if !t.Refills() {
		t.End()
		return nil
	}
	t.Say("No move left: new gems")
	deal(t)
	return nil
}

// shuffle looks for a random order of the gems in cells that has a move and no
// line. It returns where the gem for each cell comes from.
func shuffle(t *match.Turn, cells []grid.Point) ([]grid.Point, bool) {
	sources := slices.Clone(cells)
	match.Shuffle(t.Rand(), sources)
	board := grid.New[match.Tile](t.Size())
	at := func(p grid.Point) match.Tile {
		if !t.Size().Contains(p) {
			return match.Wall
		}
		return board.At(p)
	}
	for i, p := range cells {
		// A large board nearly always has a line by chance, so pass over gems that make one.
		next := slices.IndexFunc(sources[i:], func(from grid.Point) bool { return !makesLine(at, p, t.At(from)) })
		if next < 0 {
			return nil, false
		}
		sources[i], sources[i+next] = sources[i+next], sources[i]
		board.Set(p, t.At(sources[i]))
	}
	return sources, hasSwap(at, t.Size())
}
