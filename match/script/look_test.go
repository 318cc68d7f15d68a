package script_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"image/color"
	"image/png"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/script"
)

// pictureFolder has a sheet whose pixel at x, y has red x and green y, and some files that cannot be used.
func pictureFolder(t *testing.T) fstest.MapFS {
	t.Helper()
	encode := func(w, h int) []byte {
		sheet := image.NewRGBA(image.Rect(0, 0, w, h))
		for i := range w * h {
			sheet.Set(i%w, i/w, color.RGBA{uint8(i % w), uint8(i / w), 0, 0xFF})
		}
		var b bytes.Buffer
		if err := png.Encode(&b, sheet); err != nil {
			t.Fatal(err)
		}
		return b.Bytes()
	}
	sheet := encode(16, 8)
	huge := bytes.Clone(sheet) // only its header says so, and decoding it would fail in another way
	binary.BigEndian.PutUint32(huge[16:], 30000)
	binary.BigEndian.PutUint32(huge[29:], crc32.ChecksumIEEE(huge[12:29]))
	return fstest.MapFS{
		"sheet.png": {Data: sheet}, "cut.png": {Data: sheet[:len(sheet)/2]}, "text.png": {Data: []byte("GIF89a")},
		"huge.png": {Data: huge}, "wide.png": {Data: encode(600, 2)},
	}
}

// styled returns a script with some arguments of game on line 1, and a look on line 4.
func styled(args, look string) string {
	move := "pass"
	if strings.Contains(args, "vars=") {
		move = "g.v.health -= 4"
	}
	return "game('G', " + args + ")\ndef on_tap(g, p): " + move + "\ndef look(t):\n    return " + look + "\n"
}

func loadStyled(t *testing.T, args, look string) *script.Rules {
	t.Helper()
	rules, err := script.LoadFS("g.star", styled(args, look), pictureFolder(t), nil)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func TestAGameDeclaresItsStyleWallsAndGround(t *testing.T) {
	info := loadStyled(t, `field="flat", style={"background": ["#102030", "#000"], "accent": "tomato", "frame": "transparent"},
		wall=("sheet.png", 8, 0, 8, 8), ground={"sprite": "#. .#", "color": "#fff"}`, "None").Info()
	want := match.Style{
		Background: color.RGBA{0x10, 0x20, 0x30, 0xFF}, Bottom: color.RGBA{A: 0xFF},
		Accent: color.RGBA{0xFF, 0x63, 0x47, 0xFF}, Frame: match.Transparent(),
	}
	if info.Style != want || info.Field != match.Flat {
		t.Errorf("the style is %v on field %v", info.Style, info.Field)
	}
	if got := info.Wall.Picture; got.Rect.Dx() != 8 || got.NRGBAAt(got.Rect.Min.X, got.Rect.Min.Y).R != 8 {
		t.Errorf("the wall is %v", got)
	}
	if len(info.Ground) != 1 || info.Ground[0].Picture.Rect.Dx() != 2 {
		t.Errorf("the ground is %v", info.Ground)
	}
	for _, background := range []string{`"wide.png"`, `("sheet.png", 0, 0, 4, 4)`, `{"sprite": "#."}`} {
		if loadStyled(t, `style={"background": `+background+`}`, "None").Info().Style.Picture == nil {
			t.Errorf("the background %s has no picture", background)
		}
	}
}

func TestFramesMixSpritesAndImages(t *testing.T) {
	rules := loadStyled(t, "", `{"frames": ["#. .#", ["##", ".."], "sheet.png", ("sheet.png", 1, 1, 3, 3)], "fps": 10, "turn": -1, "flip": True}`)
	look, err := rules.Look(match.Tile{Kind: "a"})
	if err != nil || len(look.Frames.Pictures) != 4 || look.Frames.Each != time.Second/10 || look.Turn != -1 || !look.Flip {
		t.Fatalf("got %+v, %v", look, err)
	}
	for i, width := range []int{2, 2, 16, 3} {
		if got := look.Frames.Pictures[i].Rect.Dx(); got != width {
			t.Errorf("frame %d is %d wide, want %d", i, got, width)
		}
	}
}

func TestAnImageThatCannotBeUsedIsNamedAndLeavesTheShape(t *testing.T) {
	for file, want := range map[string]string{
		`"gone.png"`:                 "is missing",
		`"cut.png"`:                  "is a damaged PNG",
		`"text.png"`:                 "is not a PNG",
		`"huge.png"`:                 "30000x8 pixels, over the limit of 2048",
		`"wide.png"`:                 "over the limit of 512",
		`"../sheet.png"`:             "outside the script's folder",
		`("sheet.png", 12, 0, 8, 8)`: "is 16x8 pixels, so the part (12, 0, 8, 8) lies outside",
	} {
		rules := loadStyled(t, "", `{"shape": "star", "image": `+file+`}`)
		look, err := rules.Look(match.Tile{Kind: "a"})
		if err != nil || look.Picture != nil || look.Shape != match.Star {
			t.Errorf("%s: got %+v, %v", file, look, err)
		}
		if got := rules.Warnings(); len(got) != 1 || got[0].Line != 4 || !strings.Contains(got[0].Message, want) {
			t.Errorf("%s: got %v, want %q on line 4", file, got, want)
		}
	}
}

func TestAMissingImageIsFoundBeforeItsTileAppears(t *testing.T) {
	if got := loadStyled(t, "", `{"image": "gone.png"} if t == "rare" else {"image": "sh" + "eet.png"}`).Warnings(); len(got) != 1 {
		t.Errorf("got %v", got)
	}
}

func TestABarMeasuresAVar(t *testing.T) {
	rules := loadStyled(t, `vars={"health": 3, "most": 4}, hud=[bar("health", "most", "#f00"), bar("most", 2.0)]`, "None")
	game, err := match.NewGame(rules, nil)
	if err != nil {
		t.Fatal(err)
	}
	s, _ := game.Start(1)
	stats := game.Stats(s)
	if got := stats[0]; got.Label != "Health" || got.Value != "3/4" || *got.Bar != (match.Bar{Share: 0.75, Color: color.RGBA{0xFF, 0, 0, 0xFF}}) || stats[1].Bar.Share != 1 {
		t.Errorf("got %v", stats)
	}
	if s, err = game.Next(s, match.Move{Gesture: match.Tap}); err != nil {
		t.Fatal(err)
	}
	if got := game.Stats(s)[0]; got.Value != "-1/4" || got.Bar.Share != 0 {
		t.Errorf("below zero, got %v", got)
	}
}

func TestMistakesInAStyleHaveALineAndAHint(t *testing.T) {
	for args, want := range map[string]string{
		`style="red"`:                                  "style is a dict",
		`style={"backgrund": "red"}`:                   "did you mean background",
		`style={"ink": "reddish"}`:                     "not a colour",
		`style={"background": ["red", "tan", "blue"]}`: "two colours, not 3",
		`style={"background": {"shape": "star"}}`:      "can have only",
		`ground=["red", "tan", "blue"]`:                "one look, or two",
		`wall=("sheet.png", 1, 2)`:                     "is not an image",
		`wall={"frames": []}`:                          "1 to 64",
		`wall={"frames": [{"sprite": "#"}]}`:           "a sprite or an image by itself",
		`wall={"frames": ["#"], "fps": 0}`:             "fps is a number",
		`hud=[bar("a", 3)]`:                            "not in vars",
		`vars={"a": 1}, hud=[bar("a", "b")]`:           `"b", which is not in vars`,
		`vars={"a": "x"}, hud=[bar("a", 3)]`:           "measures numbers",
		`vars={"a": 1}, hud=[bar("a", 0)]`:             "above 0",
	} {
		_, err := script.Load("g.star", styled(args, "None"), nil)
		if e, ok := errors.AsType[*match.SourceError](err); !ok || e.Line != 1 || e.Hint == "" || !strings.Contains(strings.ToLower(e.Message+e.Hint), want) {
			t.Errorf("%s: got %v, want %q", args, err, want)
		}
	}
}

func TestAnImageInATableIsReadWithTheScript(t *testing.T) {
	got := loadStyled(t, "", `{"image": {"rare": "cut.png"}[t.kind]}`).Warnings()
	if len(got) != 1 || !strings.Contains(got[0].Message, `"cut.png" is a damaged`) {
		t.Errorf("got %v", got)
	}
}

func TestALevelsStyleLiesOverTheGames(t *testing.T) {
	rules := loadStyled(t, `style={"background": ["#111", "#222"], "accent": "#fff"}, levels=["1", level("1", style={"frame": "#000"}),
		level("1", style={"scenery": "reef", "accent": "#000"}), level("1", style={"background": "sheet.png"})]`, "None")
	first, _ := match.NewGame(rules, nil)
	white, black, own := color.RGBA{0xFF, 0xFF, 0xFF, 0xFF}, color.RGBA{A: 0xFF}, rules.Info().Style
	framed := own
	framed.Frame = black
	for i, want := range []match.Style{own, framed, {Scenery: match.Reef, Accent: black}, {Accent: white}} {
		game, _ := first.AtLevel(i + 1)
		got := game.Style()
		pictured := got.Picture != nil
		if got.Picture = nil; got != want || pictured != (i == 3) {
			t.Errorf("level %d has the style %+v, want %+v", i+1, game.Style(), want)
		}
	}
}

func TestMistakesInGoalsSceneriesAndEffectsAreExplained(t *testing.T) {
	for source, want := range map[string]string{
		`game("G", vars={"g": 3}, hud=[goals("g")])` + "\ndef on_tap(g, p): pass":          "goals are a dict from tile to whole number, and g starts as 3",
		`game("G", vars={"g": {"a": "b"}}, hud=[goals("g")])` + "\ndef on_tap(g, p): pass": "goals are a dict from tile to whole number",
		`game("G", levels=[level("1", style={"scenery": "moon"})])`:                        `there is no scenery "moon"; use one of [harbour`,
		`game("G")` + "\ndef on_tap(g, p): g.effect('boom', p)":                            `there is no effect "boom"; use one of [flame`,
		`game("G")` + "\ndef on_tap(g, p): g.effect('star', (99, 0))":                      "is off the",
	} {
		if _, err := play(source, "tap 0,0"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\ngives %v, want %s", source, err, want)
		}
	}
}
