package match_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
)

// oneChange is a rule set whose every move is the same change.
type oneChange func(*match.Turn)

func (oneChange) Info() match.Info {
	return match.Info{Name: "change", Size: grid.Size{W: 1, H: 1}, Gestures: []match.Gesture{match.Tap}, Inert: []string{"rock"}}
}
func (oneChange) Setup(*match.Turn) error { return nil }

func (change oneChange) Play(t *match.Turn, _ match.Move) error {
	if t.Moves() == 1 { // and not in the look for a move to follow
		change(t)
	}
	return nil
}

// on makes the change, and checks that its events lead to the same board, as does a trial.
func (change oneChange) on(t rapid.TB, board match.Board) (match.Board, []match.Event) {
	game, err := match.NewGame(change, nil)
	if err != nil {
		t.Fatal(err)
	}
	s, tap := match.State{Board: board, Rand: match.NewRand(1)}, match.Move{Gesture: match.Tap}
	end, events, err := game.Play(s, tap)
	if err != nil {
		t.Fatal(err)
	}
	if tried, _ := game.Next(s, tap); !tried.Equal(end) || !s.After(events).Board.Equal(end.Board) {
		t.Fatalf("the move gives %q, its trial %q, and its events %q", rowsOf(end.Board), rowsOf(tried.Board), rowsOf(s.After(events).Board))
	}
	return end.Board, events
}

func rowsOf(b match.Board) string { return strings.Join(match.FormatBoard(b), "/") }

func drawBoard(t *rapid.T, tiles ...match.Tile) match.Board {
	board := grid.New[match.Tile](grid.Size{W: rapid.IntRange(1, 7).Draw(t, "width"), H: rapid.IntRange(1, 7).Draw(t, "height")})
	for i := range board.RawValues() {
		board.RawValues()[i] = rapid.SampledFrom(tiles).Draw(t, "tile")
	}
	return board
}

func dealNew(grid.Point) match.Tile { return match.Tile{Kind: "n"} }

func TestFall(t *testing.T) {
	for _, c := range []struct {
		name, board, want string
		how               match.Falling
	}{
		{"straight down comes first", "a b/. ./. c", ". ./. b/a c", match.Falling{}},
		{"a tile slips under a wall", "# a/. b", "# ./a b", match.Falling{}},
		{"but not where one can fall", "a ./. b/. c", ". ./. b/a c", match.Falling{}},
		{"nor where one can enter", ". a/. b", "n a/n b", match.Falling{Deal: dealNew}},
		{"a wide roof keeps a gap", ". # # #/. . . .", "n # # #/n n . .", match.Falling{Deal: dealNew}},
		{"a fixed source is shut", "a/.", "a/.", match.Falling{Deal: dealNew, Fixed: []grid.Point{{}}}},
		{"one source fills a heap", ". . ./. . .", ". n ./n n n", match.Falling{Deal: dealNew, Sources: []grid.Point{{X: 1}}}},
		{"no sources", "./.", "./.", match.Falling{Deal: dealNew, Sources: []grid.Point{}}},
	} {
		board, _ := match.ParseBoard(strings.Split(c.board, "/")...)
		if got, _ := oneChange(func(t *match.Turn) { t.Fall(c.how) }).on(t, board); rowsOf(got) != c.want {
			t.Errorf("%s: got %q, want %q", c.name, rowsOf(got), c.want)
		}
	}
}

func TestFallFillsAllThatASourceReaches(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		board := drawBoard(t, match.Empty, match.Empty, match.Number(1), match.Number(2), match.Wall)
		cells := rapid.SliceOfN(rapid.SampledFrom(slices.Collect(board.Size().Points())), 0, 4)
		how := match.Falling{Deal: dealNew, Sources: cells.Draw(t, "sources"), Fixed: cells.Draw(t, "fixed")}
		if how.Sources == nil {
			how.Sources = []grid.Point{}
		}
		open := func(p grid.Point) bool { return board.At(p) != match.Wall && !slices.Contains(how.Fixed, p) }
		end, events := oneChange(func(t *match.Turn) { t.Fall(how) }).on(t, board)

		reached := map[grid.Point]bool{}
		for p, tile := range end.All() {
			above := p.Step(grid.Up)
			reached[p] = open(p) && (slices.Contains(how.Sources, p) || reached[above] || reached[above.Step(grid.Left)] || reached[above.Step(grid.Right)])
			if reached[p] && tile == match.Empty || !open(p) && tile != board.At(p) {
				t.Fatalf("cell %v is wrong in %q", p, rowsOf(end))
			}
		}
		for _, tile := range []match.Tile{match.Number(1), match.Number(2)} {
			if len(end.Find(tile.Matches)) != len(board.Find(tile.Matches)) {
				t.Fatalf("%q has another number of %v", rowsOf(end), tile)
			}
		}
		if _, more := oneChange(func(t *match.Turn) { t.Fall(how) }).on(t, end); len(more) > 0 {
			t.Fatalf("%q falls further", rowsOf(end))
		}
		checkPaths(t, events, open)
	})
}

// checkPaths holds each path to steps down through open cells, with no two tiles in one cell after any beat.
func checkPaths(t *rapid.T, events []match.Event, open func(grid.Point) bool) {
	beats := 0
	for _, e := range events {
		if beats = max(beats, len(e.Cells)); e.Phase != 0 || e.Cells[0] != e.From || e.Cells[len(e.Cells)-1] != e.To {
			t.Fatalf("bad event %+v", e)
		}
	}
	for beat := 1; beat < beats; beat++ {
		taken := map[grid.Point]bool{}
		for _, e := range events {
			from, to := e.Cells[min(beat-1, len(e.Cells)-1)], e.Cells[min(beat, len(e.Cells)-1)]
			if e.Type == match.Spawned && to == e.From {
				continue
			}
			if step := to.Sub(from); taken[to] || !open(to) || from != to && (step.Y != 1 || step.X*step.X > 1) {
				t.Fatalf("beat %d of %v is wrong", beat, e.Cells)
			}
			taken[to] = true
		}
	}
}

func TestFallIsASlideWithoutObstacles(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		board := drawBoard(t, match.Empty, match.Number(1), match.Number(2))
		fell, _ := oneChange(func(t *match.Turn) { t.Fall(match.Falling{Deal: dealNew}) }).on(t, board)
		slid, _ := oneChange(func(t *match.Turn) {
			t.Slide(grid.Down, match.Sliding{})
			t.Fill(dealNew)
		}).on(t, board)
		if !fell.Equal(slid) {
			t.Fatalf("got %q, want %q", rowsOf(fell), rowsOf(slid))
		}
	})
}

func TestReshuffleLeavesAMoveAndNoLine(t *testing.T) {
	rock, successes := match.Tile{Kind: "rock"}, 0
	linesIn := func(t *rapid.T, board match.Board) (n int) {
		oneChange(func(t *match.Turn) { n = len(t.Matches(3)) }).on(t, board)
		return n
	}
	rapid.Check(t, func(t *rapid.T) {
		board := drawBoard(t, match.Number(1), match.Number(2), match.Number(3), match.Number(4), rock, match.Empty)
		gems, done := board.Find(match.Tile.IsNumber), false
		end, _ := oneChange(func(t *match.Turn) { done = t.Reshuffle(gems, 3) }).on(t, board)
		if !done {
			if !end.Equal(board) {
				t.Fatalf("it failed, but left %q", rowsOf(end))
			}
			return
		}
		successes++
		for p, tile := range board.All() {
			if len(end.Find(tile.Matches)) != len(board.Find(tile.Matches)) || !tile.IsNumber() && end.At(p) != tile {
				t.Fatalf("%q has other tiles than %q", rowsOf(end), rowsOf(board))
			}
		}
		hasMove := slices.ContainsFunc(gems, func(a grid.Point) bool {
			return slices.ContainsFunc(board.Size().Near(a, false), func(b grid.Point) bool {
				swapped := end.Clone()
				swapped.Set(a, end.At(b))
				swapped.Set(b, end.At(a))
				return end.At(b).IsNumber() && linesIn(t, swapped) > 0
			})
		})
		if !hasMove || linesIn(t, end) > 0 {
			t.Fatalf("%q has a line or no move", rowsOf(end))
		}
	})
	if successes == 0 {
		t.Error("no board was reshuffled")
	}
}

func TestInertKindsMakeNoLine(t *testing.T) {
	board, _ := match.ParseBoard("rock rock rock a", "a rock a b", "b a rock b")
	oneChange(func(turn *match.Turn) {
		if got := turn.MatchesWithDiagonals(3); len(got) != 1 || got[0].Tile.Kind != "a" {
			t.Errorf("got %v, want only the diagonal of a", got)
		}
	}).on(t, board)
}
