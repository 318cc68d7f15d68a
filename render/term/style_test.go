package term

import (
	"image"
	"image/draw"
	"slices"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/script"
	"github.com/puzzles/puzzles/render"
)

func styledScene(t *testing.T) render.Scene {
	t.Helper()
	rules, err := script.Load("g.star", `
STRIPES = {"sprite": ["rbrbrbrb"] * 8, "palette": {"r": "#f00", "b": "#00f"}}
game("G", field="flat", style={"background": "#005f00"}, wall=STRIPES, ground="tan", levels=["##### #a.b# #####"],
     legend={"a": "a", "b": "b"}, vars={"health": 3}, hud=[bar("health", 4)])
def on_tap(g, p): pass
def look(t): return {"a": {"sprite": "#. .#", "shape": "star"}, "b": "#ff000080"}[t.kind]
`, nil)
	if err != nil {
		t.Fatal(err)
	}
	scene := settled(newSession(t, rules, nil))
	scene.Boards[0].Marks = nil
	return scene
}

func TestAStyledGameIsPlayableOnEveryTerminal(t *testing.T) {
	eachKind(t, func(t *testing.T, k terminalKind) {
		d := k.open(t, 80, 24)
		d.show(styledScene(t))
		wantText(t, d, "Health", "3/4")
		seen := map[[3]string]grid.Point{}
		for x := range 4 {
			p := grid.Pt(x, 1)
			at := d.boards[0].point(render.Center(p)).Div(2)
			_, style, _ := d.screen.Get(at.X, at.Y)
			ink, paper, _ := style.Decompose()
			key := [3]string{cellText(d, p), ink.String(), paper.String()}
			if other, same := seen[key]; same {
				t.Errorf("%v looks like %v:\n%s", p, other, textOf(d))
			}
			seen[key] = p
		}
		_, corner, _ := d.screen.Get(0, 0)
		if _, paper, _ := corner.Decompose(); k.depth >= colors256 && paper.Hex() != 0x005F00 {
			t.Errorf("the page is %v", paper)
		}
	})
}

func TestFlatSpritesAreSharpAndJoinInATerminal(t *testing.T) {
	d := terminalKind{depth: trueColor, charset: "UTF-8"}.open(t, 80, 24)
	d.show(styledScene(t))
	top := charactersOf(d.boards[0].tiles())
	if top.Dx() != 5*8 {
		t.Fatalf("five sprites of 8 pixels take %d columns", top.Dx())
	}
	for x := range top.Dx() {
		text, style, _ := d.screen.Get(top.Min.X+x, top.Min.Y)
		if _, paper, _ := style.Decompose(); text != " " || paper != tcell.NewHexColor([]int32{0xFF0000, 0x0000FF}[x%2]) {
			t.Errorf("column %d is %q on %v", x, text, paper)
		}
	}
}

func TestSpritesOfSixteenPixelsShowOnAFlatFieldAt80By24(t *testing.T) {
	d, scene := terminalKind{depth: trueColor, charset: "UTF-8"}.open(t, 80, 24), bare(t, match.Flat, 7, 7)
	picture := image.NewNRGBA(image.Rect(0, 0, 16, 16))
	draw.Draw(picture, picture.Rect, image.NewUniform(rgb(0x123456)), image.Point{}, draw.Src)
	at := render.Center(grid.Pt(3, 3))
	scene.Boards[0].Sprites = []render.Sprite{{Look: match.Look{Shape: match.Star, Color: white, Ink: black, Picture: picture}, At: at, Scale: 1}}
	d.show(scene)
	middle := d.boards[0].point(at).Div(2)
	_, style, _ := d.screen.Get(middle.X, middle.Y)
	if _, paper, _ := style.Decompose(); paper.Hex() != 0x123456 {
		t.Errorf("the tile is %v, in cells of %d rows", paper, d.boards[0].rows())
	}
}

func TestANumberOnAFlatSpriteIsLargeWhereThereIsRoom(t *testing.T) {
	look := match.Look{Shape: match.Block, Color: white, Ink: rgb(0x123456), Label: "89", Picture: image.NewNRGBA(image.Rect(0, 0, 8, 8))}
	for rows, large := range map[int]bool{24: false, 60: true} {
		d, scene := best.open(t, 160, rows), bare(t, match.Flat, 4, 4)
		scene.Boards[0].Sprites = []render.Sprite{{Look: look, At: render.Center(grid.Pt(1, 1)), Scale: 1}}
		d.show(scene)
		inked := slices.ContainsFunc(d.shown, func(c cell) bool { return c.pixels[0] == look.Ink })
		if written := strings.Contains(textOf(d), "89"); inked != large || written == large {
			t.Errorf("in %d rows, the number is in pixels: %v, and in text: %v", rows, inked, written)
		}
	}
}

func TestGroundShowsItsShapeWhereItsSpriteIsTooLarge(t *testing.T) {
	d, scene := terminalKind{depth: trueColor, charset: "UTF-8"}.open(t, 80, 24), bare(t, match.Flat, 7, 7)
	hole := match.Look{Shape: match.Disc, Color: rgb(0x123456), Picture: image.NewNRGBA(image.Rect(0, 0, 32, 32))}
	scene.Boards[0].Ground = [2]match.Look{hole, hole}
	d.show(scene)
	middle := d.boards[0].point(render.Center(grid.Pt(3, 3))).Div(2)
	_, style, _ := d.screen.Get(middle.X, middle.Y)
	if _, paper, _ := style.Decompose(); paper.Hex() != 0x123456 {
		t.Errorf("the middle of a cell is %v", paper)
	}
}

func TestTheCursorShowsBetweenLightCellsInADarkFrame(t *testing.T) {
	rules, err := script.Load("g.star", `
game("G", size=8, field="chequer", style={"frame": "#000"}, ground="#fff")
def on_tap(g, p): pass
`, nil)
	if err != nil {
		t.Fatal(err)
	}
	d, scene := best.open(t, 80, 24), settled(newSession(t, rules, nil))
	d.show(scene)
	if ink := d.newBoardCanvas(scene.Boards[0], d.boards[0]).markColor(render.Cursor); ink != white {
		t.Errorf("the cursor is %v on black", ink)
	}
}

func TestTheCursorShowsOnADarkFloorOverLightGround(t *testing.T) {
	rules, err := script.Load("g.star", `
game("G", size=9, field="flat", ground="#fff")
def setup(g):
    for p in g.cells():
        g.floor[p] = "#000"
def on_tap(g, p): pass
`, nil)
	if err != nil {
		t.Fatal(err)
	}
	d, scene := best.open(t, 80, 24), settled(newSession(t, rules, nil))
	d.show(scene)
	corner := d.boards[0].cell(scene.Boards[0].Marks[0].At).Min
	if ink := d.shown[corner.Y/2*d.size.X+corner.X/2].pixels[0]; ink != white {
		t.Errorf("the cursor is %v on black", ink)
	}
}

func TestEachSceneryKeepsColoursOfItsOwnAmong256(t *testing.T) {
	backdropOf := func(style string) (papers [2]int32) {
		rules, err := script.Load("g.star", `game("G", size=3, style={`+style+"})\ndef on_tap(g, p): pass", nil)
		if err != nil {
			t.Fatal(err)
		}
		d := terminalKind{depth: colors256, charset: "UTF-8"}.open(t, 80, 24)
		d.show(settled(newSession(t, rules, nil)))
		for i, y := range []int{5, 17} {
			_, style, _ := d.screen.Get(0, y)
			_, paper, _ := style.Decompose()
			papers[i] = paper.Hex()
		}
		return papers
	}
	seen := map[[2]int32]bool{}
	for _, name := range []string{"harbour", "reef", "arctic", "desert", "ruins", "forest"} {
		papers := backdropOf(`"scenery": "` + name + `"`)
		if grey := func(hex int32) bool { return hex == hex&0xFF*0x010101 }; seen[papers] || slices.ContainsFunc(papers[:], grey) {
			t.Errorf("%s has the colours %06x", name, papers)
		}
		seen[papers] = true
	}
	if papers := backdropOf(`"scenery": "reef", "background": "#875f00"`); papers != [2]int32{0x875F00, 0x875F00} {
		t.Errorf("a game's own background has become %06x", papers)
	}
}
