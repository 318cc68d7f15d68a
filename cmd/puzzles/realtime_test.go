//go:build unix

package main

import (
	"errors"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/app/catalog"
	"github.com/puzzles/puzzles/cmd/internal/app/coach"
	"github.com/puzzles/puzzles/cmd/internal/dev/rig"
	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/art"
)

// A fallingGame is a bundled real-time game, with a way to play it that soon ends it.
type fallingGame struct {
	name, speed string
	keys        []string // by tmux's names
	button      string   // its key
	drag        [2]grid.Point
	makes       string // the kind of move that the keys and the drag both make
}

var fallingGames = []fallingGame{
	{"shaft", "1", []string{"Left"}, "Space", [2]grid.Point{{X: 3, Y: 5}, {X: 2, Y: 5}}, "left"},
	{"twins", "1", []string{"Right"}, "Space", [2]grid.Point{{X: 3, Y: 5}, {X: 4, Y: 5}}, "right"},
	{"swell", "8", []string{"Down", "Down", "Down", "Space", "Right"}, "x", [2]grid.Point{{X: 2, Y: 7}, {X: 3, Y: 7}}, "swap"},
}

// enoughPresses of its button fill the board of any falling game.
const enoughPresses = 16

func (f fallingGame) args() []string { return []string{f.name, "--seed=7", "--speed=" + f.speed} }

func (f fallingGame) game() *match.Game {
	entry, _ := catalog.New().Find(f.name)
	return must(match.NewGame(must(entry.Load(nil)), map[string]string{"speed": f.speed}))
}

// A liveSave is the save of a running real-time game. Since no test can know at which tick
// its input will arrive, that is where it learns what was played.
type liveSave struct {
	t     testing.TB
	game  *match.Game
	texts func() []string
}

func saveInHome(t testing.TB, game *match.Game) (save liveSave, env []string) {
	home := t.TempDir()
	return liveSave{t, game, func() (texts []string) {
		for _, path := range must(filepath.Glob(filepath.Join(home, "saves", "*", "*.save"))) {
			if text, err := os.ReadFile(path); err == nil {
				texts = append(texts, string(text))
			}
		}
		return texts
	}}, []string{"PUZZLES_HOME=" + home}
}

// waitUntil waits for the saved game to pass a check, and calls act, if that is not nil, each time that it does not.
func (s liveSave) waitUntil(what string, check func(*match.Session) bool, act func()) (session *match.Session) {
	s.t.Helper()
	rig.Eventually(s.t, func() error {
		texts := s.texts()
		if len(texts) == 0 {
			return errors.New("there is no save")
		}
		save, err := match.ParseSave(texts[0])
		if err == nil {
			session, err = save.Resume(s.game, nil)
		}
		if err != nil || check(session) {
			return err
		}
		if act != nil {
			act()
		}
		return fmt.Errorf("want %s, and the moves are %q", what, kindsOfMoves(session))
	})
	return session
}

// kindsOfMoves returns the first word of each move.
func kindsOfMoves(s *match.Session) (kinds []string) {
	for _, m := range s.Record().Moves {
		kinds = append(kinds, strings.Fields(m.Move.String())[0])
	}
	return kinds
}

func (s liveSave) waitForMove(kind string, act func()) {
	s.t.Helper()
	s.waitUntil("a move "+kind, func(session *match.Session) bool { return slices.Contains(kindsOfMoves(session), kind) }, act)
}

// waitForEnd also checks that the player had a hand in it, and that the record holds.
func (s liveSave) waitForEnd(kinds ...string) {
	s.t.Helper()
	session := s.waitUntil("the end", func(session *match.Session) bool { return session.State().Over }, nil)
	for _, kind := range append(kinds, "tick", "button") {
		if !slices.Contains(kindsOfMoves(session), kind) {
			s.t.Errorf("there is no %s among %q", kind, kindsOfMoves(session))
		}
	}
	if replayed, err := session.Record().Replay(s.game.Rules()); err != nil || !replayed.State().Equal(session.State()) {
		s.t.Errorf("the record does not lead to the same end: %v", err)
	}
}

func TestFallingGamesArePlayedToTheirEndByKeys(t *testing.T) {
	for _, f := range fallingGames {
		t.Run(f.name, func(t *testing.T) {
			t.Parallel()
			save, env := saveInHome(t, f.game())
			term := rig.StartTerminal(t, rig.TerminalConfig{Env: env}, append([]string{rig.Build(t, "cmd/puzzles")}, f.args()...)...)
			term.WaitFor("Ready?")
			term.Keys(append([]string{"Enter"}, f.keys...)...)
			save.waitForMove("tick", nil)
			term.Type("\x1b[O") // the terminal has lost the focus
			term.WaitFor("Paused")
			term.Keys(append([]string{"Enter"}, slices.Repeat([]string{f.button}, enoughPresses)...)...)
			save.waitForEnd(f.makes)
			term.WaitFor("Game over")
		})
	}
}

// layout returns where the parts of the running game are on a screen of some size.
func (f fallingGame) layout(size image.Point, onPage bool) art.Layout {
	session := must(match.NewSession(f.game(), match.Terms{Seed: 7}))
	c, now := render.NewController(render.Config{Session: session, Keeper: noScores{}, Coach: new(coach.Coach), NoQuit: onPage}), time.Now()
	c.Handle(render.KeyEnter, now)
	return new(art.Painter).Paint(art.Bitmap{RGBA: image.NewRGBA(image.Rectangle{Max: size})}, c.Scene(now), art.View{Size: size, Scale: 1})
}

func (f fallingGame) playByPointer(save liveSave, layout art.Layout, clicks func(...image.Point), drag func(from, to image.Point)) {
	save.waitForMove("tick", func() { clicks(image.Pt(4, 4)) }) // which closes the dialog
	save.waitForMove(f.makes, func() { drag(middleOf(layout.Boards[0], f.drag[0]), middleOf(layout.Boards[0], f.drag[1])) })
	fills := buttonIn(save.t, layout, "button1")
	if f.makes != "swap" { // a tap on the board presses Turn, and Drop is the second button
		save.waitForMove("button", func() { clicks(middleOf(layout.Boards[0], f.drag[0])) })
		fills = buttonIn(save.t, layout, "button2")
	}
	clicks(slices.Repeat([]image.Point{fills}, enoughPresses)...)
	save.waitForEnd()
}

func startLiveWindow(t testing.TB, game *match.Game, args ...string) (*rig.Window, liveSave) {
	save, env := saveInHome(t, game)
	cmd := exec.Command(rig.Build(t, "cmd/puzzles"), append(args, "--gui")...)
	cmd.Env = env
	return rig.NewDisplay(t).StartCmd(cmd), save
}

func TestFallingGamesArePlayedToTheirEndByMouse(t *testing.T) {
	t.Parallel()
	for _, f := range fallingGames {
		t.Run(f.name, func(t *testing.T) {
			g, save := startLiveWindow(t, f.game(), f.args()...)
			f.playByPointer(save, f.layout(g.Screenshot().Rect.Max, false), g.Clicks, g.Drag)
		})
	}
}

func TestFallingGamesArePlayedToTheirEndByTouch(t *testing.T) {
	t.Parallel()
	tab, size := rig.NewBrowser(t), image.Pt(300, 520)
	tab.Phone(size, 1)
	for _, f := range fallingGames {
		tab.Open(serve(t, newWorkDir(t).export(f.args()...)) + "game/")
		save := liveSave{t, f.game(), func() []string { return stored(tab, ".save") }}
		f.playByPointer(save, f.layout(size, true), tab.Taps, func(from, to image.Point) { tab.Touch(from, to) })
		if tab.Errors() != nil {
			t.Errorf("%s: uncaught: %q", f.name, tab.Errors())
		}
	}
}

// wantOwnRepeats holds Left and then Up, of which a system would repeat only Up.
func wantOwnRepeats(save liveSave, down, up func(key string)) {
	count := func(s *match.Session, kind string) int {
		return strings.Count(strings.Join(kindsOfMoves(s), " "), kind)
	}
	down("Right") // which starts the game, and shows that releases are reported
	up("Right")
	down("Left")
	down("Up")
	save.waitUntil("many moves left", func(s *match.Session) bool { return count(s, "left") >= 25 }, nil)
	up("Up")
	up("Left")
	down("Down")
	session := save.waitUntil("some moves down", func(s *match.Session) bool { return count(s, "down") >= 3 }, nil)
	kinds := kindsOfMoves(session)
	if count(session, "up") != 1 || slices.Contains(kinds[slices.Index(kinds, "down"):], "left") {
		save.t.Errorf("want one move up, and none left after its release: %q", kinds)
	}
}

func TestHeldKeysRepeatOnEachDevice(t *testing.T) {
	rig.SkipIfShort(t)
	file := filepath.Join(t.TempDir(), "steer.star")
	must(0, os.WriteFile(file, []byte("game(\"Steer\", size=3, tick=60)\ndef on_swipe(g, d): g.score += 1\ndef on_tick(g): pass\n"), 0o600))
	game := must(match.NewGame(must(catalog.File(file).Load(nil)), nil))
	t.Run("window", func(t *testing.T) {
		g, save := startLiveWindow(t, game, file)
		wantOwnRepeats(save, func(key string) { g.Do("keydown", key) }, func(key string) { g.Do("keyup", key) })
	})
	t.Run("kitty's protocol", func(t *testing.T) {
		save, env := saveInHome(t, game)
		term := rig.StartTerminal(t, rig.TerminalConfig{Env: env}, rig.Build(t, "cmd/puzzles"), file)
		term.WaitFor("Ready?")
		send := func(kind string) func(string) {
			return func(key string) {
				term.Type("\x1b[1" + kind + map[string]string{"Up": "A", "Down": "B", "Right": "C", "Left": "D"}[key])
			}
		}
		wantOwnRepeats(save, send(";1:1"), send(";1:3"))
	})
	t.Run("page", func(t *testing.T) {
		tab := rig.NewBrowser(t)
		tab.Open(serve(t, newWorkDir(t).export(file)) + "game/")
		tab.WaitFor(`document.body.getAttribute("data-dialog")`, "true")
		send := func(kind string) func(string) {
			return func(key string) {
				tab.Eval(fmt.Sprintf(`dispatchEvent(new KeyboardEvent(%q, {key: "Arrow%s", code: "Arrow%[2]s"}))`, kind, key))
			}
		}
		wantOwnRepeats(liveSave{t, game, func() []string { return stored(tab, ".save") }}, send("keydown"), send("keyup"))
	})
}
