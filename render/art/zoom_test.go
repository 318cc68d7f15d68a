package art

import (
	"image"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/jewels"
	"github.com/puzzles/puzzles/match/twenty48"
	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/internal/scenetest"
	"github.com/puzzles/puzzles/render/internal/widget"
)

func largeScene(w, h int) render.Scene {
	return render.Scene{Boards: []render.Board{emptyBoard(w, h, match.Flat, 2)}, Buttons: manyButtons(6)}
}

// lensCanvas is a canvas that can be zoomed, and draws nothing.
type lensCanvas struct {
	nowhere
	lens widget.Lens
}

func (c *lensCanvas) Lens() *widget.Lens { return &c.lens }

// A zoomer zooms scenes without painting them.
type zoomer struct {
	zoom
	handling widget.Handling
}

func (z *zoomer) pinch(from, to image.Point, factor float64) {
	z.take(&widget.Lens{Zooms: []widget.Zoom{{From: from, To: to, Factor: factor}}})
}

// zoomedPage lays a scene out as a painter would, until its view has come to rest.
func zoomedPage(z *zoomer, scene render.Scene, view View) page {
	for {
		if page := z.apply(scene, view, z.handling, arrange(scene, view)); !z.gliding() {
			return page
		}
	}
}

func TestAZoomedBoardKeepsClearOfTheControls(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		scene := largeScene(rapid.IntRange(20, 64).Draw(t, "w"), rapid.IntRange(4, 64).Draw(t, "h"))
		view := View{Size: rapid.SampledFrom(phones).Draw(t, "size")}
		pixel := rapid.Custom(func(t *rapid.T) image.Point {
			return image.Pt(rapid.IntRange(0, view.Size.X).Draw(t, "x"), rapid.IntRange(0, view.Size.Y).Draw(t, "y"))
		})
		z := zoomer{handling: widget.Handling{Handheld: rapid.Bool().Draw(t, "handheld")}}
		whole := arrange(scene, view).boards[0]
		for range 8 {
			p := zoomedPage(&z, scene, view)
			if cell := p.boards[0].Cell; cell < whole.Cell || cell > max(largestCell, whole.Cell) || p.boardsArea.Dx() < whole.outer().Dx() || p.boardsArea.Dy() < whole.outer().Dy() {
				t.Fatalf("cells of %d show in %v, and the whole board in %v", cell, p.boardsArea, whole.outer())
			}
			parts := []image.Rectangle{p.head, p.foot, p.boardsArea}
			for i, r := range parts {
				if !r.In(image.Rectangle{Max: view.Size}) || slices.ContainsFunc(parts[:i], r.Overlaps) {
					t.Fatalf("%v do not fit in %v", parts, view.Size)
				}
			}
			z.pinch(pixel.Draw(t, "from"), pixel.Draw(t, "to"), rapid.Float64Range(0.2, 5).Draw(t, "factor"))
		}
	})
}

func TestTheCellUnderAPinchStaysThere(t *testing.T) {
	var z zoomer
	scene, view := largeScene(30, 30), View{Size: image.Pt(390, 844)}
	from, to := image.Pt(150, 400), image.Pt(200, 380)
	want := zoomedPage(&z, scene, view).boards[0].CellAt(from).Cell()
	for _, factor := range []float64{3, 10} { // which is past the limit
		z.pinch(from, to, factor)
		if got := zoomedPage(&z, scene, view).boards[0].CellAt(to).Cell(); got != want {
			t.Errorf("a zoom by %v brought %v under the fingers, want %v", factor, got, want)
		}
		from = to
	}
}

func TestTheViewFollowsTheCursorOrTheTileThatMoves(t *testing.T) {
	for name, put := range map[string]func(*render.Board, grid.Point){
		"cursor": func(b *render.Board, p grid.Point) { b.Marks = []render.Mark{{Kind: render.Cursor, At: p}} },
		"tile":   func(b *render.Board, p grid.Point) { b.Sprites = []render.Sprite{{At: render.Center(p), Scale: 1}} },
	} {
		z := zoomer{handling: widget.Handling{Handheld: true}}
		scene, view := largeScene(60, 40), View{Size: image.Pt(390, 844)}
		for x := range 60 {
			at := grid.Pt(x, x*2/3)
			put(&scene.Boards[0], at)
			b := zoomedPage(&z, scene, view).boards[0]
			if cell := rectAt(b.Cells.Min.Add(image.Pt(at.X, at.Y).Mul(b.Cell)), b.Cell, b.Cell); b.Cell < 24 || !cell.In(b.shown) {
				t.Fatalf("the %s is at %v, and %v is in view", name, cell, b.shown)
			}
		}
	}
}

func TestTheBoardStaysUnderAFingerButGoesToAHint(t *testing.T) {
	z := zoomer{handling: widget.Handling{Handheld: true, Pointing: true}}
	scene, view := largeScene(60, 40), View{Size: image.Pt(390, 844)}
	before := zoomedPage(&z, scene, view).boards[0]
	scene.Boards[0].Marks = []render.Mark{{Kind: render.Selected, At: before.CellAt(before.shown.Min).Cell()}}
	if after := zoomedPage(&z, scene, view).boards[0]; after != before {
		t.Errorf("a touch in the corner moved the board from %v to %v", before.Cells, after.Cells)
	}
	scene.Boards[0].Marks = []render.Mark{{Kind: render.Hinted}}
	if after := zoomedPage(&z, scene, view).boards[0]; !after.Cells.Min.In(after.shown) {
		t.Errorf("the hint is at %v, and %v is in view", after.Cells.Min, after.shown)
	}
}

func TestAFieldInPartsIsTheWholeField(t *testing.T) {
	theme := scenetest.Game(t, jewels.Rules{}).Theme
	for _, kind := range []match.Field{match.Tray, match.Chequer, match.Flat} {
		b := emptyBoard(15, 14, kind, 0)
		b.Walls, b.Outside = []grid.Point{{X: 12, Y: 12}, {X: 3, Y: 12}}, []grid.Point{{X: 14, Y: 12}}
		paint := func(shown image.Rectangle) []byte {
			img := image.NewRGBA(image.Rect(0, 0, 640, 600))
			f := &frame{canvas: Bitmap{img}, pictures: new(cache), theme: theme, unit: 1, clip: img.Rect, alpha: 1}
			f.board(b, BoardArea{Cells: rectAt(image.Pt(-9, 20), 15*41, 14*41), Cell: 41, rim: 7, shown: shown})
			return img.Pix
		}
		if !slices.Equal(paint(image.Rectangle{}), paint(image.Rect(0, 0, 640, 600))) {
			t.Errorf("the parts of field %v differ from the whole", kind)
		}
	}
}

func TestATipIsOnlyForGamesThatGainMuch(t *testing.T) {
	upright, sideways := image.Pt(375, 667), image.Pt(667, 375)
	for _, c := range []struct {
		scene render.Scene
		size  image.Point
		want  string
	}{
		{scenetest.Game(t, jewels.Rules{}), upright, turnTip},
		{scenetest.Game(t, jewels.Rules{}), sideways, ""},
		{scenetest.Game(t, twenty48.Rules{}), upright, ""},
		{largeScene(30, 30), upright, pinchTip},
	} {
		c.scene.Theme.Text = white
		lines := wordsOf(&lensCanvas{lens: widget.Lens{Handling: widget.Handling{Tips: true}}}, c.scene, View{Size: c.size})
		for _, tip := range []string{turnTip, pinchTip} {
			if got := slices.Contains(lines, tip); got != (tip == c.want) {
				t.Errorf("a board of %v at %v: whether it says %q is %v", c.scene.Boards[0].Size, c.size, tip, got)
			}
		}
	}
}
