package render_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/input"
	"github.com/puzzles/puzzles/render/scene"
)

// handGame has a domino, a single tile, and a piece that fits nowhere.
const handGame = `game("T", levels=["..... ..... ..9.. ..... ....."], hand=3)
def setup(g):
    g.hand = [piece("xx", 1), piece("x", 2), piece("xxx xxx xxx", 3)]
def on_place(g, i, p):
    g.need(g.fits(g.hand[i], p), "No room")
    g.put(g.hand[i], p)
    g.hand[i] = None
`

const relocateGame = `game("T", levels=["1.2. ....  3..#"], relocate="Hop")
def on_relocate(g, a, b):
    g.need((a.x == b.x or a.y == b.y) and not g[b], "Not there")
    g.move(a, b)
`

func at(phase render.PointerPhase, x, y float64) render.Pointer {
	return render.Pointer{Phase: phase, Cell: render.Vec{X: x, Y: y}, Pixel: render.Vec{X: 60 * x, Y: 60 * y}}
}

// onPiece is the pointer in the middle of a piece of handGame.
func onPiece(phase render.PointerPhase, i int) render.Pointer {
	p := at(phase, 7, 1+1.5*float64(i))
	p.Region, p.InRegion = i+1, render.Vec{X: 2.5, Y: 2.5}
	return p
}

func byFinger(p render.Pointer) render.Pointer { p.Finger = true; return p }

func (p *player) point(stages ...render.Pointer) render.Board {
	for _, stage := range stages {
		p.Handle(stage, p.now)
	}
	return p.wait(0).Boards[0]
}

func cellsOf(sprites []render.Sprite) (cells []grid.Point) {
	for _, s := range sprites {
		cells = append(cells, s.At.Cell())
	}
	return cells
}

func TestEachWayToPlaceAPiece(t *testing.T) {
	press, drag, release := render.Press, render.Drag, render.Release
	for name, c := range map[string]struct {
		stages     []render.Pointer
		keys, want string
	}{
		"a drag":                           {[]render.Pointer{onPiece(press, 0), at(drag, 3, 1), at(release, 2.2, 4.3)}, "", "place 0 1,4"},
		"a drag a little over the edge":    {[]render.Pointer{onPiece(press, 0), at(release, 0.4, 0)}, "", "place 0 0,0"},
		"a drag that nearly fits":          {[]render.Pointer{onPiece(press, 1), at(release, 2.5, 2.9)}, "", "place 1 2,3"},
		"a finger, below the piece":        {[]render.Pointer{byFinger(onPiece(press, 1)), byFinger(at(release, 4.5, 6.1))}, "", "place 1 4,4"},
		"two clicks":                       {[]render.Pointer{onPiece(press, 1), onPiece(release, 1), at(press, 0.5, 3.5), at(release, 0.5, 3.5)}, "", "place 1 0,3"},
		"two clicks, beside a tile":        {[]render.Pointer{onPiece(press, 0), onPiece(release, 0), at(press, 1.9, 2.5), at(release, 1.9, 2.5)}, "", "place 0 0,2"},
		"a second click puts it back":      {[]render.Pointer{onPiece(press, 1), onPiece(release, 1), onPiece(press, 1), onPiece(release, 1), at(press, 0.5, 0.5), at(release, 0.5, 0.5)}, "", ""},
		"a drag back to the hand":          {[]render.Pointer{onPiece(press, 0), at(drag, 1, 1), onPiece(release, 0)}, "", ""},
		"keys, which stop at the edge":     {nil, "space right right right right up up up up space", "place 0 3,0"},
		"keys for another piece":           {nil, "down space up up up left left left space", "place 1 0,0"},
		"Tab, with a piece in hand":        {nil, "space tab down down down down left left left space", "place 1 0,4"},
		"a refused piece stays in hand":    {nil, "down space down space down space", "place 1 2,3"},
		"choosing and going back, no move": {nil, "space left esc right space esc", ""},
	} {
		p := sitDownToScript(t, handGame)
		p.point(c.stages...)
		if p.press(c.keys); strings.TrimSuffix(movesOf(p.session), " 0") != c.want {
			t.Errorf("%s plays %q, want %q", name, movesOf(p.session), c.want)
		}
	}
}

func TestAGhostShowsWhetherAPieceFits(t *testing.T) {
	p := sitDownToScript(t, handGame)
	b := p.point(onPiece(render.Press, 0), at(render.Drag, 1.1, 0.6))
	if got := fmt.Sprint(cellsOf(b.Placing.Ghost), b.Placing.Barred, len(b.Placing.Held), len(b.Regions[0].Sprites)); got != "[0,0 1,0] [] 2 0" {
		t.Errorf("where it fits: %s", got)
	}
	if b.Regions[0].Dim || b.Regions[1].Dim || !b.Regions[2].Dim {
		t.Errorf("only the last piece fits nowhere: %+v", b.Regions)
	}
	if b = p.point(at(render.Drag, 2, 2.5)); !slices.Equal(b.Placing.Barred, []grid.Point{{X: 2, Y: 2}}) {
		t.Errorf("over a tile, %v are crossed out", b.Placing.Barred)
	}
	p.point(at(render.Release, 2, 2.5))
	flying := p.wait(100 * time.Millisecond)
	if held := flying.Boards[0].Placing.Held; flying.Notice != "No room" || len(held) != 2 || held[0].At.X < 3 || held[0].Scale >= 1 {
		t.Errorf("on its way back it is %+v, with the notice %q", held, flying.Notice)
	}
	if b = p.settle().Boards[0]; b.Placing.Held != nil || len(b.Regions[0].Sprites) != 2 {
		t.Errorf("it is not back: %+v", b)
	}
	if b = p.point(onPiece(render.Press, 1), onPiece(render.Release, 1), at(input.Hover, 4.5, 0.5)); !b.Placing.WantsHover || fmt.Sprint(cellsOf(b.Placing.Ghost)) != "[4,0]" {
		t.Errorf("a clicked piece does not follow the mouse: %+v", b.Placing)
	}
}

func TestAFingerCanPutAPieceBackInAHandBelowTheBoard(t *testing.T) {
	p, press := sitDownToScript(t, handGame), byFinger(at(render.Press, 2.5, 6.1))
	press.Region, press.InRegion = 2, render.Vec{X: 2.5, Y: 2.5}
	if b := p.point(press, byFinger(at(render.Drag, 2.5, 3.1))); fmt.Sprint(cellsOf(b.Placing.Held)) != "[2,1]" {
		t.Errorf("the piece is at %+v, and not above the finger", b.Placing.Held)
	}
	p.point(byFinger(at(render.Release, 2.5, 6.1)))
	p.wantPlayed("")
	p.point(press, byFinger(at(render.Release, 2.5, 5.5)))
	p.wantPlayed("place 1 2,4 0")
}

func TestAPieceThatIsSetDownDoesNotGrowAgain(t *testing.T) {
	p := sitDownToScript(t, handGame)
	b := p.point(onPiece(render.Press, 0), at(render.Release, 1, 0.5))
	if len(b.Sprites) != 3 || slices.ContainsFunc(b.Sprites, func(s render.Sprite) bool { return s.Scale < 1 }) || len(b.Regions[0].Sprites) > 0 {
		t.Errorf("the first frame has %+v", b.Sprites)
	}
	if p.press("u"); len(p.settle().Boards[0].Regions[0].Sprites) != 2 {
		t.Error("undo does not give the piece back")
	}
}

func TestAHintShowsThePieceAndItsPlace(t *testing.T) {
	withCoach(t, render.Config{Session: scriptSession(t, handGame, match.Terms{})}, false, func(p *player, f *fakeCoach) {
		p.press("i")
		f.hints <- render.Advice{Move: match.Move{Gesture: match.Place, At: grid.Pt(3, 4)}}
		b := p.watch(time.Second).Boards[0]
		want := []render.Mark{{Kind: render.Hinted, At: grid.Pt(4, 4)}, {Kind: render.Hinted, At: grid.Pt(3, 4)}}
		if !slices.Equal(b.Marks, want) || !slices.Contains(b.Regions[0].Marks, render.Hinted) {
			t.Errorf("the marks are %v, and %v on the piece", b.Marks, b.Regions[0].Marks)
		}
	})
}

func TestAStoppedClockHidesTheHand(t *testing.T) {
	p := startWith(t, render.Config{Session: scriptSession(t, handGame, match.Terms{Limit: time.Minute})})
	if slices.ContainsFunc(p.settle().Boards[0].Regions, func(r scene.Region) bool { return len(r.Sprites) > 0 }) {
		t.Error("the hand can be studied")
	}
}

func TestAHandGoesWithAnyOtherGesture(t *testing.T) {
	p := sitDownToScript(t, handGame+"def on_tap(g, p): g[p] = 5\ndef on_swipe(g, d): g.score += 1")
	p.point(onPiece(render.Press, 0), at(render.Release, 1, 0.5))
	p.drag(mid(4, 4))
	p.point(onPiece(render.Press, 1), onPiece(render.Release, 1))
	p.drag(mid(3, 3))
	p.drag(mid(1, 1), mid(3, 1))
	p.wantPlayed("place 0 0,0 0, tap 4,4 0, place 1 3,3 0, right 0")
}

func TestAPieceInTheHUDKeepsItsPlaceBesideTheBoard(t *testing.T) {
	p := sitDownToScript(t, "game('T', vars={'next': piece('xx .x', 1)}, hud=['next'])\ndef on_tap(g, p): g.v.next = None")
	for _, want := range []int{3, 0} {
		if b := p.settle().Boards[0]; len(b.Stats) != 1 || len(b.Regions) != 1 || b.Regions[0].Label != "Next" || len(b.Regions[0].Sprites) != want {
			t.Errorf("want %d tiles, got %+v and %+v", want, b.Regions, b.Stats)
		}
		p.press("space")
	}
}

func TestEachWayToRelocateATile(t *testing.T) {
	for name, c := range map[string]struct {
		touches    [][]render.Vec
		keys, want string
	}{
		"a drag":                        {[][]render.Vec{{mid(0, 0), mid(1, 1), mid(3, 0)}}, "", "relocate 0,0 3,0"},
		"two clicks":                    {[][]render.Vec{{mid(0, 0)}, {mid(0, 1)}}, "", "relocate 0,0 0,1"},
		"a click on another tile":       {[][]render.Vec{{mid(0, 0)}, {mid(2, 0)}, {mid(2, 2)}}, "", "relocate 2,0 2,2"},
		"a click, and a drag elsewhere": {[][]render.Vec{{mid(0, 0)}, {mid(0, 2), mid(1, 2)}}, "", "relocate 0,2 1,2"},
		"a refused click, then another": {[][]render.Vec{{mid(0, 0)}, {mid(1, 1)}, {mid(1, 0)}}, "", "relocate 0,0 1,0"},
		"a second click puts it back":   {[][]render.Vec{{mid(0, 0)}, {mid(0, 0)}, {mid(1, 0)}}, "", ""},
		"a drag off the board":          {[][]render.Vec{{mid(0, 0), mid(9, 0)}, {mid(1, 0)}}, "", ""},
		"keys":                          {nil, "up right space down down space", "relocate 2,0 2,2"},
		"keys on an empty cell":         {nil, "space up space", ""},
	} {
		p := sitDownToScript(t, relocateGame)
		for _, touch := range c.touches {
			p.drag(touch...)
		}
		if p.press(c.keys); strings.TrimSuffix(movesOf(p.session), " 0") != c.want {
			t.Errorf("%s plays %q, want %q", name, movesOf(p.session), c.want)
		}
	}
}

func TestALiftedTileLightsItsCellsAndFliesBack(t *testing.T) {
	p := sitDownToScript(t, relocateGame)
	b := p.point(at(render.Press, 0.5, 0.5), at(render.Drag, 1.5, 1.5))
	if got := fmt.Sprint(b.Placing.Targets, cellsOf(b.Placing.Held), len(b.Sprites)); got != "[1,0 0,1 3,0] [1,1] 2" {
		t.Errorf("while it is dragged: %s", got)
	}
	p.point(at(render.Release, 1.5, 1.5))
	if s := p.wait(50 * time.Millisecond); s.Notice != "Not there" || len(s.Boards[0].Placing.Held) != 1 || s.Boards[0].Placing.Targets != nil {
		t.Errorf("after a refusal: %q, %+v", s.Notice, s.Boards[0].Placing)
	}
	p.settle()
	if b = p.point(at(render.Press, 0.5, 0.5), at(render.Release, 3.5, 0.5)); !slices.Contains(cellsOf(b.Sprites), grid.Pt(3, 0)) {
		t.Errorf("a dragged tile makes its way again: %+v", b.Sprites)
	}
}
