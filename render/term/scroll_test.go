package term

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/jewels"
	"github.com/puzzles/puzzles/match/mods"
	"github.com/puzzles/puzzles/match/script"
	"github.com/puzzles/puzzles/match/twenty48"
	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/internal/scenetest"
	"github.com/puzzles/puzzles/render/scene"
)

func loadMod(t *testing.T, name string, replacements ...string) match.Rules {
	t.Helper()
	source, _ := mods.Source(name)
	rules, err := script.Load(name+".star", strings.NewReplacer(replacements...).Replace(source), nil)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

// A smallGame is a game on a screen of 80x24, which draws a frame after each input.
type smallGame struct {
	*display
	c     *render.Controller
	scene render.Scene
}

func playSmall(t *testing.T, k terminalKind, session *match.Session) *smallGame {
	g := &smallGame{display: k.open(t, 80, 24), c: control(session)}
	g.now = epoch
	g.send()
	for g.scene.Dialog != nil { // its story
		g.send(render.KeyEscape)
	}
	return g
}

func (g *smallGame) send(inputs ...render.Input) {
	for _, in := range inputs {
		if _, isKey := in.(render.Key); isKey {
			g.followKeys()
		}
		g.c.Handle(in, g.now)
	}
	g.c.Scene(g.now)
	g.now = g.now.Add(time.Minute)
	g.scene = g.c.Scene(g.now)
	g.show(g.scene)
}

func (g *smallGame) inSight(p grid.Point) bool { return g.boards[0].cell(p).In(g.boards[0].tiles()) }

func TestEveryBundledGameAndLevelPlaysAt80x24(t *testing.T) {
	all := []match.Rules{twenty48.Rules{}, jewels.Rules{}}
	for _, name := range mods.Names() {
		all = append(all, loadMod(t, name))
	}
	for _, rules := range all {
		game, err := match.NewGame(rules, nil)
		for level := min(rules.Info().Levels, 1); err == nil && level <= rules.Info().Levels; level++ {
			var session *match.Session
			if game, err = game.AtLevel(level); err == nil {
				session, err = match.NewSession(game, match.Terms{Seed: 1})
			}
			if err != nil || testing.Short() && level > 2 {
				break
			}
			scene := control(session).Scene(epoch)
			scene.Dialog = nil
			for _, pixels := range []bool{true, false} {
				if l, ok := arrange(scene, image.Pt(80, 24), pixels); !ok || l.scrolls() || !l.area.In(rect(0, 0, 80, 24)) {
					t.Errorf("level %d of %s is not in view as a whole", level, rules.Info().Name)
				}
			}
		}
		if err != nil {
			t.Errorf("%s: %v", rules.Info().Name, err)
		}
	}
}

func TestCellsNarrowBeforeTheBoardScrolls(t *testing.T) {
	for _, c := range []struct {
		w, h, columns int
		scrolls       bool
	}{{19, 3, 4, false}, {20, 3, 2, false}, {39, 20, 2, false}, {40, 20, 1, false}, {20, 40, 2, true}, {64, 64, 1, true}} {
		d := best.open(t, 80, 24)
		if d.show(bare(t, match.Tray, c.w, c.h)); d.tooSmall || d.boards[0].pitch.X != 2*c.columns || d.boards[0].scrolls() != c.scrolls {
			t.Errorf("%+v shows as\n%s", c, textOf(d))
		}
	}
}

func TestNarrowCellsTellTheirContentsApart(t *testing.T) {
	at := grid.Pt(1, 1)
	sprite := func(shape match.Shape, aura match.Aura, hex uint32) []render.Sprite {
		return []render.Sprite{{Look: match.Look{Shape: shape, Aura: aura, Color: rgb(hex), Ink: white}, At: render.Center(at), Scale: 1}}
	}
	gem, block, goal := sprite(match.Square, "", 0xE03030), sprite(match.Block, "", 0xD040E0), sprite(match.Ring, "", 0x20C040)
	parts := map[string]render.Board{
		"nothing": {}, "a wall": {Walls: []grid.Point{at}}, "a plate": {Floor: block}, "a goal": {Floor: goal},
		"a gem": {Sprites: gem}, "a heart": {Sprites: sprite(match.Heart, "", 0xE03030)}, "a block": {Sprites: block},
		"a gem on a goal": {Sprites: gem, Floor: goal}, "a block on a goal": {Sprites: block, Floor: goal},
		"a special": {Sprites: sprite(match.Square, match.Flame, 0xE03030)},
		"ice":       {Sprites: gem, Covers: sprite(match.Ice, "", 0x20C8D0)}, "a path": {Sprites: gem, Path: []grid.Point{at}},
	}
	for name, b := range map[string]render.Board{"nothing": {}, "a gem": {Sprites: gem}, "a block": {Sprites: block}} {
		b.Marks = []render.Mark{{At: at}}
		parts["the cursor on "+name] = b
	}
	for _, kind := range []render.MarkKind{render.Selected, render.Hinted, scene.Played} {
		parts[fmt.Sprint("mark ", kind)] = render.Board{Sprites: gem, Marks: []render.Mark{{Kind: kind, At: at}}}
	}
	eachKind(t, func(t *testing.T, k terminalKind) {
		d := k.open(t, 80, 24)
		for _, width := range []int{39, 60} {
			scene, seen := bare(t, match.Tray, width, 9), map[string]string{}
			for name, b := range parts {
				b.Size, b.Field = scene.Boards[0].Size, match.Tray
				scene.Boards[0] = b
				d.show(scene)
				look, r := "", charactersOf(d.boards[0].cell(at))
				for x := r.Min.X; x < r.Max.X; x++ {
					look += fmt.Sprintln(d.screen.Get(x, r.Min.Y))
				}
				if other, ok := seen[look]; ok {
					t.Errorf("at width %d, %s looks like %s", width, name, other)
				}
				if seen[look] = name; d.ascii {
					wantASCII(t, d)
				}
			}
		}
	})
}

func TestTheViewFollowsTheKeeper(t *testing.T) {
	rows := slices.Repeat([]string{strings.Repeat(".", 60)}, 40)
	rows[1], rows[20], rows[38] = ".xo*"+rows[1][4:], "..xo"+rows[20][4:], rows[38][2:]+"@."
	g := playSmall(t, best, newSession(t, loadMod(t, "crates", "LEVELS = [", fmt.Sprintf("LEVELS = [level(%q),", strings.Join(rows, "\n"))), nil))
	wantText(t, g.display, "▲ 21 ▲", "scroll")
	for y := 38; y >= 0; y-- {
		if !g.inSight(grid.Pt(58, y)) || !g.inSight(grid.Pt(58, max(y-3, 0))) {
			t.Fatalf("the keeper in row %d cannot see ahead:\n%s", y, textOf(g.display))
		}
		g.send(render.KeyUp)
	}
	wantText(t, g.display, "▼ 21 ▼")
}

func TestTheViewFollowsTheCursorAndTheMouseStaysRight(t *testing.T) {
	clues := "game('T', size=(60, 40), field='flat')\ndef on_tap(g, p): pass\ndef setup(g):\n" +
		"    g.clues(LEFT, ['%d ' % (100 + y) + '11 ' * 10 + 'end' for y in range(40)])\n    g.clues(UP, ['%d ' % (10 + x) + '2 ' * 10 + 'ok' for x in range(60)])"
	withClues, err := script.Load("t.star", clues, nil)
	if err != nil {
		t.Fatal(err)
	}
	swaps, err := script.Load("t.star", "game('T', size=(60, 40))\ndef on_swap(g, a, b): pass", nil)
	if err != nil {
		t.Fatal(err)
	}
	for name, session := range map[string]*match.Session{
		"swaps":  newSession(t, swaps, nil),
		"mines":  newSession(t, loadMod(t, "mines"), map[string]string{"size": "60x40"}),
		"jewels": newSession(t, jewels.Rules{}, map[string]string{"size": "32x32"}),
		"clues":  newSession(t, withClues, nil),
	} {
		g := playSmall(t, best, session)
		if least := leastSize(g.scene, image.Pt(10, 5)); least.X > 40 || least.Y > 12 {
			t.Errorf("%s asks for %v", name, least)
		}
		for _, key := range []render.Input{render.KeyDown, render.KeyRight, render.KeyUp, render.KeyLeft} {
			for range 4 {
				g.send(slices.Repeat([]render.Input{key}, 15)...)
				cursor := g.scene.Boards[0].Marks[0].At
				if !g.inSight(cursor) {
					t.Fatalf("%s: the cursor at %v is out of sight:\n%s", name, cursor, textOf(g.display))
				}
				if got := clickOn(g.display, charactersOf(g.boards[0].cell(cursor)).Min).(render.Pointer).Cell.Cell(); got != cursor {
					t.Fatalf("%s: a click on %v points at %v", name, cursor, got)
				}
				if name == "clues" {
					wantText(t, g.display, fmt.Sprint("→ ", 100+cursor.Y), "11 end", fmt.Sprint("↓ ", 10+cursor.X), "2 ok")
					if line := textIn(g.display, rect(0, charactersOf(g.boards[0].cell(cursor)).Min.Y, 80, 1)); !strings.Contains(line, fmt.Sprint(100+cursor.Y)) {
						t.Fatalf("row %d has the clue of %q", cursor.Y, line)
					}
				}
			}
			for _, side := range grid.Dirs() {
				if got := g.frame.Boards[0].CellAt(g.boards[0].edgeOn(side).Min).Cell(); g.boards[0].size.Contains(got) {
					t.Errorf("%s: the edge points at %v", name, got)
				}
			}
		}
	}
}

func TestAScrolledViewStaysUntilAKeyIsPressed(t *testing.T) {
	g := playSmall(t, best, newSession(t, loadMod(t, "mines"), map[string]string{"size": "60x40", "mines": "300"}))
	cursor, edge := g.scene.Boards[0].Marks[0].At, g.boards[0].edgeOn(grid.Down).Min
	for _, buttons := range []tcell.ButtonMask{tcell.Button1, tcell.ButtonNone, tcell.WheelDown, tcell.WheelDown} {
		if !g.panByMouse(tcell.NewEventMouse(edge.X, edge.Y, buttons, 0), false) {
			t.Fatalf("%v on the edge goes on to the game", buttons)
		}
	}
	if g.send(); g.inSight(cursor) || g.boards[0].beyond(grid.Down) != 0 {
		t.Fatalf("the view is not at the foot:\n%s", textOf(g.display))
	}
	if g.send(render.KeyLeft); !g.inSight(cursor) {
		t.Errorf("a key does not bring the cursor back:\n%s", textOf(g.display))
	}
	was, corner := g.boards[0].first, render.Center(g.boards[0].first)
	g.panByMouse(tcell.NewEventMouse(edge.X, edge.Y-1, tcell.Button1, 0), false)
	if g.send(render.Pointer{Phase: render.Press, Cell: corner}, render.Pointer{Phase: render.Release, Cell: corner}); g.boards[0].first != was {
		t.Errorf("a click moves the view from %v to %v", was, g.boards[0].first)
	}
}

func TestDialogsAndPanelsShowWithALargeBoard(t *testing.T) {
	for name, dialog := range scenetest.Dialogs() {
		for _, size := range []grid.Size{{W: 20, H: 3}, {W: 60, H: 40}} {
			d, scene := best.open(t, 80, 24), bare(t, match.Tray, size.W, size.H)
			scene.Dialog, scene.Panel = dialog, &render.Panel{Lines: []string{"printed"}}
			if d.show(scene); !strings.Contains(textOf(d), strings.Fields(dialog.Buttons[0].Label)[0]) {
				t.Errorf("%s with %v:\n%s", name, size, textOf(d))
			}
		}
	}
}
