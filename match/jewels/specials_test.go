package jewels_test

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/matchtest"
)

var withSpecials = map[string]string{"specials": "true"}

var shorthand = strings.NewReplacer("f", ":flame", "s", ":star", "n", ":nova", "*", "*:hyper")

// picture reads rows between slashes, where Af is A:flame and so on. An o is a gem that lines up with nothing.
func picture(t failer, rows string) match.Board {
	board := must(match.ParseBoard(strings.Split(shorthand.Replace(rows), "/")...))(t)
	for _, p := range board.Find(func(tile match.Tile) bool { return tile.Kind == "o" }) {
		board.Set(p, match.Tile{Kind: string("FG"[(p.X+p.Y)%2])})
	}
	return board
}

// A wave is what one wave did.
type wave struct {
	cleared, fired []grid.Point
	made           map[grid.Point]match.Tile
	points         int
	before         match.Board
}

func wavesOf(s match.State, events []match.Event) (waves []wave) {
	var fired []grid.Point
	for i, e := range events {
		switch last := len(waves) - 1; e.Type {
		case match.Blasted:
			fired = append(fired, e.From)
		case match.Cleared:
			waves = append(waves, wave{
				cleared: e.Cells, fired: fired, made: map[grid.Point]match.Tile{}, before: s.After(events[:i]).Board,
				points: s.After(events).Score - s.After(events[:i]).Score,
			})
			if fired = nil; last >= 0 {
				waves[last].points -= waves[last+1].points
			}
		case match.Changed:
			waves[last].made[e.To] = e.Tile
		}
	}
	return waves
}

// String draws the wave: x for a cleared cell, the special that appeared in one, and - for the rest.
func (w wave) String() string {
	var rows []string
	for y := range w.before.Size().H {
		row := slices.Repeat([]string{"-"}, w.before.Size().W)
		for _, p := range w.cleared {
			if tile, made := w.made[p]; p.Y == y && made {
				row[p.X] = cmp.Or(tile.Kind, "*") + strings.TrimPrefix(tile.Special[:1], "h")
			} else if p.Y == y {
				row[p.X] = "x"
			}
		}
		rows = append(rows, strings.Join(row, " "))
	}
	return strings.Join(rows, "/")
}

func TestSpecials(t *testing.T) {
	for _, c := range []struct {
		name, board, swap string
		wave              int // from 0
		want              string
	}{
		{"three leave nothing", "A A B/o o A", "2,0 2,1", 0, "x x x/- - -"},
		{"four leave a flame where swapped", "A A B A/o o A o", "2,0 2,1", 0, "x x Af x/- - - -"},
		{"five leave a hyper", "A A B A A/o o A o o", "2,0 2,1", 0, "x x * x x/- - - - -"},
		{"six leave a nova", "A A B A A A/o o A o o o", "2,0 2,1", 0, "x x An x x x/- - - - - -"},
		{"a corner leaves a star", "A B A A/o A o o/o A o o", "0,0 1,0", 0, "- As x x/- x - -/- x - -"},
		{"a crossing beats four", "o A o o/A B A A/o A o o/o A o o", "1,0 1,1", 0, "- - - -/x As x x/- x - -/- x - -"},
		{"five beat a crossing", "o o A o o/A A B A A/o o A o o/o o A o o", "2,0 2,1", 0, "- - - - -/x x * x x/- - x - -/- - x - -"},
		{"each swapped cell gets one", "A A B A/B B A B", "2,0 2,1", 0, "x x Af x/x x Bf x"},
		{"of two middles, the left", "A A B o/o o A o/C C C C", "2,0 2,1", 0, "x x x -/- - - -/x Cf x x"},
		{"of two middles, the upper", "A A B C/o o A C/o o o C/o o o C", "2,0 2,1", 0, "x x x x/- - - Cf/- - - x/- - - x"},
		{"the first crossing", "A A B/o o A/C o C/C C C/C o C", "2,0 2,1", 0, "x x x/- - -/x - x/Cs x x/x - x"},
		{"a later wave ignores the swap", "# # C #/# # A #/# # A #/C C B C/# # A #", "2,3 2,4", 1, "- - - -/- - - -/- - - -/x Cf x x/- - - -"},
		{"a flame takes 3x3", "o o o o/Af A B o/o o A o/o o o o", "2,1 2,2", 0, "x x - -/x x x -/x x - -/- - - -"},
		{"a star takes its row and column", "o o o o/A As B o/o o A o/o o o o", "2,1 2,2", 0, "- x - -/x x x x/- x - -/- x - -"},
		{"a nova takes three of each", "An A B o/o o A o/o o o o/o o o o", "2,0 2,1", 0, "x x x x/x x x x/x x - -/x x - -"},
		{"a special fires from where it was swapped to", "A A B o/o o As o/o o o o", "2,0 2,1", 0, "x x x x/- - x -/- - x -"},
		{"a swapped special that is not matched stays", "A A Bs/o o A", "2,0 2,1", 0, "x x x/- - -"},
		{"blasts chain", "As A B o/o o A o/o o o o/Cs o o o", "2,0 2,1", 0, "x x x x/x - - -/x - - -/x x x x"},
		{"a new special outlives its wave's blasts", "A Af B A/o o A o", "2,0 2,1", 0, "x x Af x/x x x -"},
		{"a hyper takes a kind", "* A o/o o A/A o B", "0,0 1,0", 0, "x x -/- - x/x - -"},
		{"a hyper fires that kind's specials", "* A o/o o o/o o As", "0,0 1,0", 0, "x x x/- - x/x x x"},
		{"two hypers clear the board", "* * o/o # o/A o B", "0,0 1,0", 0, "x x x/x - x/x x x"},
		{"a hit hyper takes the blast's kind", "As A B o/o o A o/* o o A", "2,0 2,1", 0, "x x x x/x - - -/x - - x"},
		{"the first blast counts", "As A B Cs/o o A o/* o o Ds/o C D A", "2,0 2,1", 0, "x x x x/x - - x/x x x x/x - - x"},
	} {
		s := match.State{Board: picture(t, c.board), NoRefill: true}
		_, events, err := newGame(t, withSpecials).Play(s, must(match.ParseMove("swap "+c.swap))(t))
		if err != nil {
			t.Errorf("%s: %v", c.name, err)
		} else if got := wavesOf(s, events)[c.wave].String(); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

func TestSpecialsAreOffByDefault(t *testing.T) {
	s := match.State{Board: picture(t, "A A B A A/o o A o o"), NoRefill: true}
	after := must(newGame(t, nil).Next(s, match.SwapMove(grid.Pt(2, 0), grid.Pt(2, 1))))(t)
	if top := match.FormatBoard(after.Board)[0]; top != ". . . . ." {
		t.Errorf("the top row is %s", top)
	}
}

func TestSpecialsConform(t *testing.T) {
	if err := matchtest.TestRules(newGame(t, nil).Rules(), map[string]string{"specials": "true", "size": "8", "kinds": "5"}); err != nil {
		t.Error(err)
	}
}

// matchesIn finds a board's matches the slow way, each as its lines.
func matchesIn(b match.Board) (matches [][][]grid.Point) {
	for _, run := range grid.Runs(b, 3, match.Tile.Matches) {
		line := run.Points()
		joined := [][]grid.Point{line}
		matches = slices.DeleteFunc(matches, func(lines [][]grid.Point) bool {
			crosses := slices.ContainsFunc(slices.Concat(lines...), func(p grid.Point) bool { return slices.Contains(line, p) })
			if crosses {
				joined = append(joined, lines...)
			}
			return crosses
		})
		matches = append(matches, joined)
	}
	return matches
}

// leftBy returns the special of a match and its cell, by the letter of the rules.
func leftBy(b match.Board, lines [][]grid.Point, swapped []grid.Point) (grid.Point, match.Tile) {
	longest := slices.MaxFunc(lines, func(a, b []grid.Point) int { return len(a) - len(b) })
	slices.SortFunc(longest, grid.Point.Compare)
	cells := slices.SortedFunc(slices.Values(slices.Concat(lines...)), grid.Point.Compare)
	var held, crossings []grid.Point
	for i, p := range cells {
		if slices.Contains(swapped, p) {
			held = append(held, p)
		}
		if i > 0 && p == cells[i-1] {
			crossings = append(crossings, p)
		}
	}
	at, kind := slices.Concat(held, crossings, longest[(len(longest)-1)/2:])[0], b.At(cells[0]).Kind
	switch {
	case len(longest) >= 6:
		return at, match.Tile{Kind: kind, Special: "nova"}
	case len(longest) == 5:
		return at, match.Tile{Special: "hyper"}
	case len(lines) > 1:
		return at, match.Tile{Kind: kind, Special: "star"}
	case len(longest) == 4:
		return at, match.Tile{Kind: kind, Special: "flame"}
	}
	return at, match.Empty
}

// modelWave works out a wave from the board before it. Specials fire in reading order, then in the order hit.
func modelWave(b match.Board, swapped []grid.Point) wave {
	w := wave{made: map[grid.Point]match.Tile{}, before: b}
	prey := map[grid.Point]match.Tile{}
	for i, p := range swapped {
		if b.At(p).Special == "hyper" {
			w.cleared, prey[p] = append(w.cleared, p), b.At(swapped[1-i])
		}
	}
	for _, lines := range matchesIn(b) {
		w.cleared = append(w.cleared, slices.Concat(lines...)...)
		if at, special := leftBy(b, lines, swapped); special != match.Empty {
			w.made[at] = special
		}
	}
	slices.SortFunc(w.cleared, grid.Point.Compare)
	w.cleared = slices.Compact(w.cleared)
	for i := 0; i < len(w.cleared); i++ {
		p := w.cleared[i]
		for q, other := range b.All() {
			dx, dy := max(p.X-q.X, q.X-p.X), max(p.Y-q.Y, q.Y-p.Y)
			hit := map[string]bool{
				"flame": dx <= 1 && dy <= 1, "star": dx == 0 || dy == 0, "nova": dx <= 1 || dy <= 1,
				"hyper": prey[p].Special == "hyper" || other.Kind == prey[p].Kind && other.Kind != "",
			}[b.At(p).Special]
			if hit && other.IsPiece() && !slices.Contains(w.cleared, q) {
				w.cleared, prey[q] = append(w.cleared, q), b.At(p)
			}
		}
	}
	slices.SortFunc(w.cleared, grid.Point.Compare)
	return w
}

func TestEveryWaveFollowsTheRules(t *testing.T) {
	game := newGame(t, map[string]string{"specials": "true", "kinds": "4"})
	gems := strings.Fields(strings.Repeat("A A B B C D ", 4) + "Af Bs Cn Df As *")
	rapid.Check(t, func(t *rapid.T) {
		dice := match.NewRand(rapid.Uint64().Draw(t, "seed"))
		s := match.State{Board: grid.New[match.Tile](grid.Size{W: 3 + dice.IntN(6), H: 3 + dice.IntN(6)}), NoRefill: dice.IntN(2) == 0, Rand: dice}
		for p := range s.Board.Size().Points() {
			s.Board.Set(p, must(match.ParseTile(shorthand.Replace(gems[dice.IntN(len(gems))])))(t))
		}
		for m := range game.Candidates(s) {
			after, events, err := game.Play(s, m)
			if errors.Is(err, match.ErrIllegal) && s.Board.At(m.At).Special != "hyper" && s.Board.At(m.To).Special != "hyper" || dice.IntN(6) > 0 && err == nil {
				continue
			}
			if !must(after, err)(t).Board.Equal(s.After(events).Board) {
				t.Fatalf("%v: the events do not lead to the result", m)
			}
			swapped := []grid.Point{m.At, m.To}
			for k, got := range wavesOf(s, events) {
				want, n := modelWave(got.before, swapped), len(got.cleared)
				once := len(slices.Compact(slices.SortedFunc(slices.Values(got.fired), grid.Point.Compare))) == len(got.fired)
				if !slices.Equal(got.cleared, want.cleared) || !maps.Equal(got.made, want.made) || got.points != (k+1)*(n*n/3) || !once {
					t.Fatalf("%v, wave %d on %q: got %v for %d points, firing %v; want %v", m, k+1, match.FormatBoard(got.before), got, got.points, got.fired, want)
				}
				swapped = nil
			}
		}
	})
}
