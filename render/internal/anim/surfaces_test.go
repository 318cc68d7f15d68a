package anim_test

import (
	"testing"
	"time"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/script"
	"github.com/puzzles/puzzles/render/internal/anim"
)

// viewOf shows a map in which a has two frames, and b is turned and flipped.
func viewOf(t *testing.T, level string, pace float64) *anim.View {
	t.Helper()
	rules, err := script.Load("g.star", `
game("G", levels=["`+level+`"], legend={"a": "a", "b": "b"}, ground="tan", wall="brown")
def on_tap(g, p): pass
def look(t):
    return {"a": {"frames": ["#.", ".#"], "fps": 2}, "b": {"sprite": "##. ...", "flip": True, "turn": 1}}[t.kind]
`, nil)
	if err != nil {
		t.Fatal(err)
	}
	game, err := match.NewGame(rules, nil)
	if err != nil {
		t.Fatal(err)
	}
	s, err := game.Start(1)
	if err != nil {
		t.Fatal(err)
	}
	return anim.NewView(game, s, faultless{t: t}, pace)
}

// faultless fails the test if look does, as it would if it were asked about a wall or an empty cell.
type faultless struct {
	anim.Output
	t *testing.T
}

func (f faultless) Fail(err error) { f.t.Error(err) }

func TestFramesFollowTheClockAndAreNoAnimation(t *testing.T) {
	v, start := viewOf(t, "a.#", 1), time.Unix(100, 0)
	for _, c := range []struct{ at, next, lit int }{{0, 500, 0}, {499, 1, 0}, {500, 500, 1}, {1100, 400, 0}} {
		picture := v.Board(start.Add(time.Duration(c.at) * time.Millisecond)).Sprites[0].Look.Picture
		if picture.NRGBAAt(c.lit, 0).A == 0 || v.NextFrame() != time.Duration(c.next)*time.Millisecond || v.Animating() {
			t.Errorf("at %d ms the picture is %v, and the next is due in %v", c.at, picture.Pix, v.NextFrame())
		}
	}
}

func TestAStillBoardAsksForNoFrame(t *testing.T) {
	for _, v := range []*anim.View{viewOf(t, "b.#", 1), viewOf(t, "a.#", 0)} {
		if v.Board(time.Unix(100, 0)); v.NextFrame() != 0 {
			t.Errorf("a frame is due in %v", v.NextFrame())
		}
	}
}

func TestAPictureIsFlippedAndThenTurnedClockwise(t *testing.T) {
	picture, got := viewOf(t, "b", 1).Board(time.Time{}).Sprites[0].Look.Picture, ""
	for i := range 6 {
		got += map[bool]string{true: "#", false: "."}[picture.NRGBAAt(i%2, i/2).A != 0]
	}
	if want := ".." + ".#" + ".#"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
