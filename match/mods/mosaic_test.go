package mods_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
)

// runsOf returns the clue of a line whose tiles are the bits of a number.
func runsOf(bits, length int) string {
	var runs []string
	for run, i := 0, 0; i <= length; i++ {
		if i < length && bits>>i&1 == 1 {
			run++
		} else if run > 0 {
			runs, run = append(runs, strconv.Itoa(run)), 0
		}
	}
	if runs == nil {
		return "0"
	}
	return strings.Join(runs, " ")
}

// reasonOut returns the cells that follow from a position's clues, one line at a time, and whether each has a tile.
// Every step is forced, so if it returns all cells there is no other solution.
func reasonOut(s match.State) map[grid.Point]bool {
	known, n := map[grid.Point]bool{}, s.Board.Size().W
	for before := -1; len(known) > before; {
		before = len(known)
		for _, edge := range []grid.Dir{grid.Left, grid.Up} {
			for i, clue := range s.Clues(edge) {
				line := s.Board.Size().Line(grid.Pt(i, i), edge.Opposite()).Points()
				always, ever, settled, laid := 1<<n-1, 0, 0, 0 // each has a bit for each cell
				for k, p := range line {
					if tile, ok := known[p]; tile {
						settled, laid = settled|1<<k, laid|1<<k
					} else if ok {
						settled |= 1 << k
					}
				}
				for bits := range 1 << n {
					if bits&settled == laid && runsOf(bits, n) == clue.Text {
						always, ever = always&bits, ever|bits
					}
				}
				for k, p := range line {
					if always>>k&1 == ever>>k&1 {
						known[p] = always>>k&1 == 1
					}
				}
			}
		}
	}
	return known
}

func TestEachMosaicHasOneSolutionThatFollowsLineByLine(t *testing.T) {
	levels, side := levelsOf("mosaic"), 5
	for _, game := range levels {
		s := must(game.Start(1))
		size, known := s.Board.Size(), reasonOut(s)
		if len(known) != size.Area() || size.W < side || game.LevelInfo().Name == "" {
			t.Errorf("level %d, %q, is %v, and %d of its cells follow from the clues", game.Level(), game.LevelInfo().Name, size, len(known))
			continue
		}
		side = size.W
		for p := range size.Points() {
			if known[p] {
				s = must(game.Next(s, match.Move{Gesture: match.Tap, At: p}))
			}
		}
		if !s.Won || len(s.Board.Find(func(tile match.Tile) bool { return len(tile.Kind) > 1 })) > 0 {
			t.Errorf("level %d: the solution does not win and give the picture its colours:\n%q", game.Level(), match.FormatBoard(s.Board))
		}
	}
	if len(levels) != 10 || side < 10 {
		t.Errorf("there are %d levels, and the last is %d wide", len(levels), side)
	}
}

func TestMosaicsHintsMendMistakesAndLeadToTheWin(t *testing.T) {
	for _, game := range levelsOf("mosaic") {
		s, dice := must(game.Start(1)), match.NewRand(uint64(game.Level()))
		solution, size := reasonOut(s), s.Board.Size()
		for i := range 8 {
			gesture := []match.Gesture{match.Tap, match.Mark}[i%2]
			s = must(game.Next(s, match.Move{Gesture: gesture, At: grid.Pt(dice.IntN(size.W), dice.IntN(size.H))}))
		}
		for !s.Won {
			m, why, err := game.Advise(s)
			if err != nil || why == "" || s.Moves > 16+size.Area() || m.Gesture == match.Mark && solution[m.At] {
				t.Fatalf("level %d, after %d moves: the hint is %v, %q, %v", game.Level(), s.Moves, m, why, err)
			}
			for _, p := range m.Cells {
				if !solution[p] {
					t.Fatalf("level %d: the hint %v lays a wrong tile", game.Level(), m)
				}
			}
			s = must(game.Next(s, m))
		}
	}
}
