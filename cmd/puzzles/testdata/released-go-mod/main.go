package main

import (
	"github.com/puzzles/puzzles/cmd/cli"
	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
)

func main() { cli.Main(fifteen{}) }

type fifteen struct{}

func (fifteen) Info() match.Info {
	return match.Info{
		Name: "fifteen", Title: "Fifteen", Summary: "Slide the numbers into order",
		Help:     "Tap a tile beside the gap to slide it there.",
		Size:     grid.Size{W: 4, H: 4},
		Gestures: []match.Gesture{match.Tap},
	}
}

func home(n int) grid.Point { return grid.Pt((n-1)%4, (n-1)/4) }

// Setup shuffles by legal moves, so the puzzle can always be solved.
func (fifteen) Setup(t *match.Turn) error {
	for n := 1; n <= 15; n++ {
		t.Set(home(n), match.Number(n))
	}
	gap := home(16)
	for range 201 {
		near := t.Size().Near(gap, false)
		from := near[t.Rand().IntN(len(near))]
		t.Move(from, gap)
		gap = from
	}
	return nil
}

func (fifteen) Play(t *match.Turn, m match.Move) error {
	gap := t.Find(func(tile match.Tile) bool { return tile == match.Empty })
	if len(gap) != 1 {
		return match.ErrIllegal
	}
	if _, beside := m.At.DirTo(gap[0]); !beside {
		return match.ErrIllegal
	}
	t.Move(m.At, gap[0])
	for n := 1; n <= 15; n++ {
		if t.At(home(n)) != match.Number(n) {
			return nil
		}
	}
	t.Win()
	t.End()
	return nil
}
