package match_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/twenty48"
)

// tumble is a whole game: tilt the board, and lines of three vanish.
type tumble struct{}

func (tumble) Info() match.Info {
	return match.Info{Name: "tumble", Size: grid.Size{W: 3, H: 2}, Gestures: []match.Gesture{match.Swipe}}
}

func (tumble) Setup(t *match.Turn) error {
	for _, p := range []grid.Point{{X: 0, Y: 0}, {X: 1, Y: 1}, {X: 2, Y: 0}} {
		t.Set(p, match.Tile{Kind: "red"})
	}
	return nil
}

func (tumble) Play(t *match.Turn, m match.Move) error {
	if len(t.Slide(m.Dir, match.Sliding{})) == 0 {
		return match.ErrIllegal
	}
	for _, line := range t.Matches(3) {
		t.AddScore(len(t.Clear(line.Cells, nil)))
	}
	return nil
}

func Example() {
	game, _ := match.NewGame(tumble{}, nil)
	s, _ := game.Start(1)
	s, events, _ := game.Play(s, match.Move{Gesture: match.Swipe, Dir: grid.Down})
	for _, e := range events {
		fmt.Println(e.Phase, e.Type)
	}
	fmt.Println("score", s.Score)
	// Output:
	// 0 move
	// 0 move
	// 1 clear
	// 1 score
	// 1 over
	// score 3
}

// oneMove is a rule set whose only move runs a function and ends the game.
type oneMove struct {
	tumble
	play func(*match.Turn)
}

func (r oneMove) Play(t *match.Turn, _ match.Move) error {
	r.play(t)
	t.End()
	return nil
}

// playOn runs play as one move on a board, given as rows between slashes.
func playOn(t *testing.T, rows string, play func(*match.Turn)) (string, []match.Event, error) {
	t.Helper()
	board, err := match.ParseBoard(strings.Split(rows, "/")...)
	if err != nil {
		t.Fatal(err)
	}
	game, err := match.NewGame(oneMove{play: play}, nil)
	if err != nil {
		t.Fatal(err)
	}
	before := match.State{Board: board}
	after, events, err := game.Play(before, match.Move{})
	if !before.After(events).Board.Equal(after.Board) {
		t.Errorf("on %s the events do not lead to the result: %v", rows, events)
	}
	return strings.Join(match.FormatBoard(after.Board), "/"), events, err
}

func TestMatches(t *testing.T) {
	for _, c := range []struct {
		board string
		swap  []grid.Point
		want  string
	}{
		{board: "A A A A", want: "A 4 cells longest 4 cross false at 1,0;"},
		{board: "A A A B B B", want: "A 3 cells longest 3 cross false at 1,0;B 3 cells longest 3 cross false at 4,0;"},
		{board: "A . ./A . ./A A:flame A", want: "A 5 cells longest 3 cross true at 0,2;"},
		{board: "A A A/A A A", want: "A 3 cells longest 3 cross false at 1,0;A 3 cells longest 3 cross false at 1,1;"},
		{board: "A . A/A A A/A . A", want: "A 7 cells longest 3 cross true at 0,1;"},
		{board: "A A B A/. . A .", swap: []grid.Point{{X: 2}, {X: 2, Y: 1}}, want: "A 4 cells longest 4 cross false at 2,0;"},
		{board: "# # #/. . ./*:hyper *:hyper *:hyper", want: ""},
	} {
		got := ""
		_, _, _ = playOn(t, c.board, func(t *match.Turn) {
			if c.swap != nil {
				t.Swap(c.swap[0], c.swap[1])
			}
			for _, m := range t.Matches(3) {
				got += fmt.Sprintf("%v %d cells longest %d cross %v at %v;", m.Tile, len(m.Cells), m.Longest, m.Cross, m.At)
			}
		})
		if got != c.want {
			t.Errorf("%s: got %s, want %s", c.board, got, c.want)
		}
	}
}

func TestFillDropsInWhereNothingIsInTheWay(t *testing.T) {
	board, events, _ := playOn(t, "A/./#/.", func(t *match.Turn) {
		t.Slide(grid.Down, match.Sliding{})
		t.Fill(func(grid.Point) match.Tile { return match.Tile{Kind: "N"} })
	})
	var got []string
	for _, e := range events[:3] {
		got = append(got, fmt.Sprint(e.Phase, " ", e.Type, " ", e.From, " ", e.To))
	}
	if want := []string{"0 move 0,0 0,1", "0 spawn 0,3 0,3", "0 spawn 0,-1 0,0"}; board != "N/A/#/N" || !slices.Equal(got, want) {
		t.Errorf("got %s by %q, want N/A/#/N by %q", board, got, want)
	}
}

func TestMisuseFailsTheMoveAndChangesNothing(t *testing.T) {
	for want, play := range map[string]func(*match.Turn){
		"cell 9,9 is off the 3x1 board":         func(t *match.Turn) { t.Set(grid.Pt(9, 9), match.Number(2)) },
		"cell 2,0 is a wall, which never moves": func(t *match.Turn) { t.Swap(grid.Pt(1, 0), grid.Pt(2, 0)) },
		"cell 0,0 is named twice":               func(t *match.Turn) { t.Swap(grid.Pt(0, 0), grid.Pt(0, 0)) },
		"cell 1,0 is not empty":                 func(t *match.Turn) { t.Rearrange([]grid.Point{{}}, []grid.Point{{X: 1}}) },
	} {
		board, _, err := playOn(t, "A B #", func(t *match.Turn) {
			t.Set(grid.Pt(0, 0), match.Number(4))
			play(t)
		})
		if err == nil || err.Error() != want || board != "A B #" {
			t.Errorf("got %s and %v, want the old board and %q", board, err, want)
		}
	}
}

func TestTextRoundTrips(t *testing.T) {
	for _, text := range []string{".", "#", "2", "0", "-3", "A", "A:flame", "*:hyper", "*", "bomb=3", "4:gold", "красный"} {
		if tile, err := match.ParseTile(text); err != nil || tile.String() != text {
			t.Errorf("tile %q reads back as %q, %v", text, tile, err)
		}
	}
	for _, text := range []string{"", "A:", ":x", "#:x", "a=b", "2=2", "\x1b[31m", "99999999999999999999"} {
		if tile, err := match.ParseTile(text); err == nil {
			t.Errorf("%q reads as the tile %v", text, tile)
		}
	}
	for text, want := range map[string]string{
		" LEFT ": "left", "swap 4,4 3,4": "swap 3,4 4,4", "Tap 3,4": "tap 3,4", "column 3": "column 3",
		"drag 3,4 right 2": "drag 3,4 right 2", "path 0,0  1,0": "path 0,0 1,0", "button New row": "button New row",
	} {
		if m, err := match.ParseMove(text); err != nil || m.String() != want {
			t.Errorf("move %q reads back as %q, %v", text, m, err)
		}
	}
	for _, text := range []string{"", "tap", "path", "left left", "swap 1,1", "tap 1", "tap 1,2 3,4", "drag 1,1 north 2"} {
		if m, err := match.ParseMove(text); err == nil {
			t.Errorf("%q reads as the move %v", text, m)
		}
	}
}

func TestUndoRetracesEveryPosition(t *testing.T) {
	game, _ := match.NewGame(twenty48.Rules{}, map[string]string{"size": "6"})
	start, _ := game.Start(1)
	session, states := match.NewSessionAt(game, start), []match.State{}
	for i := 0; len(states) < 200; i++ {
		before := session.State()
		if _, err := session.Play(match.Move{Dir: grid.Dirs()[i%4]}); !errors.Is(err, match.ErrIllegal) {
			states = append(states, before)
		}
	}
	for i, want := range slices.Backward(states) {
		if err := session.Undo(); err != nil || !session.State().Equal(want) {
			t.Fatalf("undoing move %d: %v", i+1, err)
		}
	}
	if session.CanUndo() {
		t.Error("there is a move to undo before the first")
	}
}
