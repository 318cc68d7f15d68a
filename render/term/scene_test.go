package term

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/twenty48"
	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/internal/widget"
	"github.com/puzzles/puzzles/render/scene"
)

// bare returns a scene with an empty board, and the usual seven buttons.
func bare(t testing.TB, field match.Field, w, h int) render.Scene {
	scene := settled(newSession(t, twenty48.Rules{}, nil))
	scene.Boards = []render.Board{{Size: grid.Size{W: w, H: h}, Field: field, Stats: []render.Stat{{Label: "Score", Value: "0"}}}}
	scene.Buttons = buttons("Undo", "Redo", "Hint", "Auto", "New Game", "Help", "Quit")
	return scene
}

func buttons(labels ...string) (all []render.Button) {
	for _, label := range labels {
		all = append(all, render.Button{Label: label, Key: strings.ToLower(label[:1]), Action: render.Action(label)})
	}
	return all
}

// pointAt returns a func that gives the last input of a mouse's report, on a frame that has long been in view.
func pointAt(d *display) func(image.Point, tcell.ButtonMask) render.Input {
	var m mouse
	var p widget.Pointer
	return func(at image.Point, buttons tcell.ButtonMask) (last render.Input) {
		p.Show(d.frame, epoch)
		for _, in := range p.Read(m.event(tcell.NewEventMouse(at.X, at.Y, buttons, 0))) {
			last = in
		}
		return last
	}
}

func clickOn(d *display, at image.Point) render.Input {
	report := pointAt(d)
	report(at, tcell.Button1)
	return report(at, tcell.ButtonNone)
}

// appearance returns the characters on screen, and their colours if those count.
func appearance(d *display, colors bool) string {
	all := []byte(textOf(d))
	if colors {
		for _, c := range d.shown {
			all = append(all, c.pixels[0].R, c.pixels[0].G, c.pixels[0].B)
		}
	}
	return string(all)
}

func TestEveryPartOfABoardHasItsOwnLook(t *testing.T) {
	at := grid.Pt(1, 1)
	sprite := func(shape match.Shape, aura match.Aura, hex uint32) []render.Sprite {
		look := match.Look{Shape: shape, Aura: aura, Color: rgb(hex), Ink: white}
		return []render.Sprite{{Look: look, At: render.Center(at), Scale: 1}}
	}
	gem, plate, goal := sprite(match.Square, "", 0xE03030), sprite(match.Block, "", 0xD040E0), sprite(match.Ring, "", 0x20C040)
	parts := map[string]render.Board{
		"nothing": {}, "a wall": {Walls: []grid.Point{at}}, "a plate": {Floor: plate}, "a goal": {Floor: goal},
		"a gem on a plate": {Sprites: gem, Floor: plate}, "a gem on a goal": {Sprites: gem, Floor: goal},
		"a path across": {Path: []grid.Point{at, {X: 2, Y: 1}}}, "a path down": {Path: []grid.Point{at, {X: 1, Y: 2}}},
		"a beam": {Beams: []render.Beam{{To: render.Center(at), Width: 0.5, Color: white, Alpha: 1}}},
	}
	for shape := range gems {
		parts[string(shape)] = render.Board{Sprites: sprite(shape, "", 0xE03030)}
	}
	for c := range sides {
		lying := sprite(c.shape, "", 0x20C8D0)
		lying[0].Look.Thick = c.thick
		b := render.Board{Sprites: gem, Floor: lying}
		if c.shape == match.Ice {
			b.Floor, b.Covers = nil, lying
		}
		parts[fmt.Sprint("a gem with ", c)] = b
	}
	for aura := range auras {
		parts["aura "+string(aura)] = render.Board{Sprites: sprite(match.Square, aura, 0xE03030)}
	}
	for kind := range markStyles {
		parts[fmt.Sprint("mark ", kind)] = render.Board{Sprites: gem, Marks: []render.Mark{{Kind: kind, At: at}}}
	}
	eachKind(t, func(t *testing.T, k terminalKind) {
		d := k.open(t, 80, 24)
		for _, field := range []match.Field{match.Tray, match.Chequer} {
			for _, side := range []int{3, 6, 9, 16} {
				scene, seen := bare(t, field, side, side), map[string]string{}
				for name, b := range parts {
					b.Size, b.Field = scene.Boards[0].Size, field
					scene.Boards[0] = b
					d.show(scene)
					look := appearance(d, d.hasPixels())
					if other, ok := seen[look]; ok {
						t.Errorf("on field %d of side %d, %s looks like %s:\n%s", field, side, name, other, textOf(d))
					}
					seen[look] = name
					if d.ascii {
						wantASCII(t, d)
					}
				}
			}
		}
	})
}

func TestSpritesAreCutOffAtTheEdge(t *testing.T) {
	eachKind(t, func(t *testing.T, k terminalKind) {
		for _, side := range []int{3, 6, 9} {
			d, scene := k.open(t, 80, 24), bare(t, match.Chequer, side, side)
			d.show(scene)
			before := slices.Clone(d.shown)
			look := match.Look{Shape: match.Block, Color: white, Label: "12", Aura: match.Nova}
			for _, at := range []render.Vec{{X: -0.1, Y: 1.5}, {X: float64(side), Y: 1.5}, {X: 1.5}, {X: 1.5, Y: float64(side)}} {
				scene.Boards[0].Sprites = append(scene.Boards[0].Sprites, render.Sprite{Look: look, At: at, Scale: 1})
			}
			if d.show(scene); slices.Equal(before, d.shown) {
				t.Errorf("with side %d, nothing is drawn", side)
			}
			for i, c := range d.shown {
				if c != before[i] && !image.Pt(i%80, i/80).In(d.boards[0].area) {
					t.Fatalf("%d,%d is drawn on:\n%s", i%80, i/80, textOf(d))
				}
			}
		}
	})
}

func TestLabelsShowOnEveryShape(t *testing.T) {
	eachKind(t, func(t *testing.T, k terminalKind) {
		d := k.open(t, 80, 24)
		for _, side := range []int{3, 6, 9} {
			scene := bare(t, match.Chequer, side, side)
			for shape := range gems {
				look := match.Look{Shape: shape, Color: white, Ink: black, Label: "ΩЖ"}
				scene.Boards[0].Sprites = []render.Sprite{{Look: look, At: render.Center(grid.Pt(1, 1)), Scale: 1}}
				d.show(scene)
				wantText(t, d, "ΩЖ")
			}
		}
	})
}

func TestPictureWhereThereIsRoom(t *testing.T) {
	picture := image.NewNRGBA(image.Rect(0, 0, 8, 8))
	for i := range 8 * 4 {
		picture.Set(i%8, i/8, rgb(0x123456))
	}
	for side, want := range map[int]bool{4: true, 9: false} {
		d, scene := best.open(t, 80, 24), bare(t, match.Tray, side, side)
		look := match.Look{Shape: match.Block, Color: white, Label: "Z", Picture: picture}
		scene.Boards[0].Sprites = []render.Sprite{{Look: look, At: render.Center(grid.Point{}), Scale: 1}}
		d.show(scene)
		drawn := slices.ContainsFunc(d.shown, func(c cell) bool { return c.pixels[0] == rgb(0x123456) })
		if labelled := strings.Contains(textOf(d), "Z"); drawn != want || labelled == want {
			t.Errorf("with side %d, picture %v and label %v", side, drawn, labelled)
		}
	}
}

func TestCrowdedChromeKeepsEverythingAndTheBoardStill(t *testing.T) {
	for _, side := range []int{4, 7, 9, 16} {
		d, scene := best.open(t, 80, 24), bare(t, match.Tray, side, side)
		own := buttons("Shuffle", "Hammer", "Rotate left", "Rotate right", "Bomb", "Swap all", "Pass", "Freeze", "Wild")
		scene.Buttons = append(own, scene.Buttons...)
		b := &scene.Boards[0]
		for i, label := range []string{"Best", "Level", "Moves left", "Multiplier", "Goal", "Time"} {
			b.Stats = append(b.Stats, render.Stat{Label: label, Value: fmt.Sprint(77000 + i)})
		}
		b.Stats = append(b.Stats, render.Stat{Label: "Next", Tiles: []match.Look{{Label: "384", Color: white}}})
		d.show(scene)
		wantText(t, d, "2048", "Score 0", "77000", "77005", "Next  384", "move", "q Quit")
		for _, button := range scene.Buttons {
			i := slices.IndexFunc(d.frame.Buttons, func(s widget.Button) bool { return s.Action == button.Action })
			if i < 0 || clickOn(d, d.frame.Buttons[i].Area.Max.Sub(image.Pt(1, 1))) != button.Action || d.frame.Buttons[i].Area.Max.X > 80 {
				t.Errorf("%s cannot be clicked:\n%s", button.Label, textOf(d))
			}
		}
		was := d.boards[0]
		scene.Legend, scene.Buttons[0].Label, b.Stats[0].Value = nil, "A much longer label", "123456789012"
		if d.show(scene); d.boards[0].area != was.area {
			t.Errorf("the board moved from %v to %v", was.area, d.boards[0].area)
		}
	}
}

func TestFaultIsReadableBesideAPlayableBoard(t *testing.T) {
	fault := &match.SourceError{
		File: "mygame.star", Line: 12, Source: "g.spawn([1] * 9 + [2], among=g.edge(direction))",
		Message: "undefined: direction, which is used here before anything has been given that name",
		Hint:    "Did you mean d? A hook knows only its own parameters and the names at the top of the file.",
	}
	over := &render.Dialog{Mood: render.Defeat, Place: scene.BesideBoards, Title: "Game over", Buttons: buttons("New Game"), Reveal: 1}
	for _, size := range []grid.Size{{W: 4, H: 4}, {W: 8, H: 8}, {W: 16, H: 9}} {
		d, scene := best.open(t, 80, 24), bare(t, match.Tray, size.W, size.H)
		scene.Panel = &render.Panel{Fault: fault, Lines: append(slices.Repeat([]string{"old"}, 49), "latest")}
		d.show(scene)
		wantText(t, d, strings.Fields(fault.Error()[len("mygame.star:12:"):]+" mygame.star:12 latest Quit "+fault.Source)...)
		for _, s := range d.frame.Buttons {
			if s.Area.Overlaps(d.boards[0].area) {
				t.Errorf("the board is covered:\n%s", textOf(d))
			}
		}
		scene.Dialog = over
		d.show(scene)
		wantText(t, d, append(strings.Fields(fault.Hint), over.Title)...)
	}
}

func TestMenuScrollsAndTakesTheMouse(t *testing.T) {
	eachKind(t, func(t *testing.T, k terminalKind) {
		d, scene := k.open(t, 80, 24), bare(t, match.Chequer, 16, 9)
		scene.Menu = new(render.Menu)
		for i := range 30 {
			name := fmt.Sprintf("Game %02d", i)
			scene.Menu.Items = append(scene.Menu.Items, render.MenuItem{
				Title: name, Summary: "All about " + name, Note: fmt.Sprint(5000 + i), Action: render.Action(name),
			})
		}
		for i, item := range scene.Menu.Items {
			scene.Menu.Focus = i
			d.show(scene)
			wantText(t, d, item.Summary, "Quit")
			if at := find(t, d, item.Note); clickOn(d, at) != item.Action || len(d.boards) != 1 {
				t.Fatalf("%s has no preview, or cannot be clicked:\n%s", item.Title, textOf(d))
			}
		}
		if got := pointAt(d)(image.Pt(5, 5), tcell.WheelDown); got != render.Down {
			t.Errorf("the wheel gives %v", got)
		}
	})
}

func TestVersusFitsWithNames(t *testing.T) {
	for _, scene := range []render.Scene{bare(t, match.Tray, 4, 4), bare(t, match.Tray, 8, 8), bare(t, match.Chequer, 16, 9)} {
		d := best.open(t, 80, 24)
		scene.Boards = append(scene.Boards, scene.Boards[0])
		scene.Boards[0].Name, scene.Boards[1].Name = "Player 1", "Player 2"
		d.show(scene)
		wantText(t, d, "2048", "Player 1", "Player 2", "Undo", "Quit")
	}
}

func TestLongHelpFits(t *testing.T) {
	d, scene := best.open(t, 80, 24), bare(t, match.Tray, 4, 4)
	scene.Dialog = &render.Dialog{
		Title: "How to play", Text: []string{strings.Repeat("Slide those tiles. ", 21) + "End."}, Buttons: buttons("Back"), Reveal: 1,
	}
	for i := range 14 {
		scene.Dialog.Keys = append(scene.Dialog.Keys, render.KeyHelp{Keys: "Space Enter", Does: fmt.Sprintf("Does thing %02d", i)})
	}
	d.show(scene)
	wantText(t, d, "How to play", "End.", "thing 00", "thing 13", "Back")
}

func TestAChosenThemeGivesEveryColour(t *testing.T) {
	d, scene := best.open(t, 80, 24), bare(t, match.Tray, 4, 4)
	grey := func(v uint8) color.RGBA { return color.RGBA{v, v, v, 0xFF} }
	scene.Theme = render.Theme{
		Page: black, Text: white, Dim: grey(200), Accent: grey(230), Card: grey(20), Button: grey(60), OnButton: white,
		Tray: grey(40), Well: grey(10), Wall: grey(99), Dark: true,
	}
	scene.Boards[0].Marks = []render.Mark{{Kind: render.Selected}, {Kind: render.Hinted, At: grid.Pt(1, 0)}}
	scene.Dialog = &render.Dialog{Mood: render.Triumph, Title: "Won", Buttons: buttons("Again", "Stop"), Reveal: 1}
	d.show(scene)
	for i, c := range d.shown {
		for _, paint := range append(c.pixels[:], c.ink) {
			if paint.R != paint.G || paint.G != paint.B {
				t.Fatalf("%v at %d,%d is not from the theme", paint, i%80, i/80)
			}
		}
	}
}

func TestEveryButtonIsInReachAtAnySize(t *testing.T) {
	session := newSession(t, twenty48.Rules{}, nil)
	for _, size := range []image.Point{{24, 8}, {30, 10}, {40, 12}, {80, 24}} {
		d := best.open(t, size.X, size.Y)
		reached := map[string]bool{}
		note := func(buttons []render.Button) {
			for _, b := range buttons {
				if slices.ContainsFunc(d.frame.Buttons, func(s widget.Button) bool { return clickOn(d, s.Area.Min) == b.Action }) {
					reached[b.Label] = true
				}
			}
		}
		scene := settled(session, render.Left, render.Down, render.Undo)
		d.show(scene)
		note(append(render.Fewer(scene.Buttons, 2), scene.Buttons...))
		if reached["More"] {
			more := settled(session, render.More)
			d.show(more)
			note(more.Dialog.Buttons)
		}
		for _, b := range scene.Buttons {
			if !reached[b.Label] {
				t.Errorf("at %v, %s is out of reach:\n%s", size, b.Label, textOf(d))
			}
		}
	}
}

func TestAFullTableKeepsItsWordsAndItsBoard(t *testing.T) {
	d, scene := best.open(t, 80, 24), settled(newSession(t, twenty48.Rules{}, nil))
	d.show(scene)
	was, b := d.boards[0].pitch, &scene.Boards[0]
	scene.Buttons = append(buttons("Pause", "Hint", "Auto"), scene.Buttons...)
	b.Stats = append(b.Stats, render.Stat{Label: "Time", Value: "1:30"}, render.Stat{Label: "Best", Value: "387000"},
		render.Stat{Label: "Survival", Value: "97%"})
	d.show(scene)
	wantText(t, d, "Survival 97%", "Target 2048", "Hint", "Auto", "n New Game", "y Redo", "? Help", "move")
	if d.boards[0].pitch != was {
		t.Errorf("the board has shrunk:\n%s", textOf(d))
	}
}

func TestAClickedItemStaysUnderTheMouse(t *testing.T) {
	d, scene := best.open(t, 80, 24), bare(t, match.Tray, 4, 4)
	scene.Menu = new(render.Menu)
	for i := range 40 {
		scene.Menu.Items = append(scene.Menu.Items, render.MenuItem{Title: fmt.Sprint("Game ", i)})
	}
	d.show(scene)
	was := find(t, d, "Game 17")
	scene.Menu.Focus = 17
	if d.show(scene); find(t, d, "Game 17") != was {
		t.Errorf("it has moved from %v:\n%s", was, textOf(d))
	}
}

func TestATitleKeepsBothItsStarsOrNeither(t *testing.T) {
	eachKind(t, func(t *testing.T, k terminalKind) {
		for width := 60; width < 100; width++ {
			d, scene := k.open(t, width, 24), bare(t, match.Tray, 5, 5)
			scene.Dialog = &render.Dialog{Mood: render.Triumph, Title: "You win level 1!", Buttons: buttons("Again"), Reveal: 1}
			d.draw(scene, d.size)
			if star := d.glyph(d.cardStyle(render.Triumph).ornament); strings.Contains(textOf(d), star) {
				wantText(t, d, star+" You win level 1! "+star)
			}
		}
	})
}
