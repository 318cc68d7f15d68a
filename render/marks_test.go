package render_test

import (
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/input"
)

const (
	flagsAndDigs = "game('T', size=(3, 1), mark='Flag')\ndef on_tap(g, p): g[p] = 'dug'\ndef on_mark(g, p): g[p] = None if g[p] else 'flag'"
	typesLetters = "game('T', size=(3, 1), alphabet='QUIFN', mark='Ring')\ndef on_type(g, p, c): g[p] = c or None\ndef on_mark(g, p): g[p] = 'ring'"
)

func TestALongPressMarksWhileTheFingerIsDown(t *testing.T) {
	p := sitDownToScript(t, flagsAndDigs)
	p.Handle(render.Pointer{Phase: render.Press, Cell: mid(0, 0)}, p.now)
	p.wait(0)
	p.wait(300 * time.Millisecond)
	p.wantBoard(". . .")
	p.wait(200 * time.Millisecond)
	p.wantBoard("flag . .")
	p.wait(time.Second)
	p.Handle(render.Pointer{Phase: render.Release, Cell: mid(0, 0)}, p.now)
	p.wantBoard("flag . .")
}

func TestATapWhoseReleaseWasHeldUpIsNoLongPress(t *testing.T) {
	p := sitDownToScript(t, flagsAndDigs)
	p.Handle(render.Pointer{Phase: render.Press, Cell: mid(0, 0)}, p.now)
	p.wait(5 * time.Second)
	p.Handle(render.Pointer{Phase: render.Release, Cell: mid(0, 0)}, p.now.Add(5*time.Second))
	p.wantBoard("dug . .")
}

func TestMarksNeedNoMode(t *testing.T) {
	p := sitDownToScript(t, flagsAndDigs)
	p.press("f right space")
	p.Handle(render.Pointer{Phase: input.RightClick, Cell: mid(0, 0)}, p.now)
	p.Handle(render.Pointer{Phase: input.RightClick, Cell: mid(5, 0)}, p.now)
	p.wantBoard("flag flag dug")
	if scene := p.settle(); slices.ContainsFunc(scene.Buttons, func(b render.Button) bool { return b.Action == render.Switch }) ||
		!slices.Contains(scene.Legend, render.KeyHelp{Keys: "f", Does: "flag"}) {
		t.Errorf("the screen has %v and %v", scene.Buttons, scene.Legend)
	}
}

func TestAnAlphabetWinsOverCommandsWhichStayBehindEsc(t *testing.T) {
	p := sitDownToScript(t, typesLetters)
	p.press("left q right U right f")
	p.wantBoard("Q U F")
	p.press("backspace left delete")
	p.wantBoard("Q . .")
	if key := p.button("Quit").Key; p.Done() || key != "" {
		t.Fatalf("done = %v, and Quit shows the key %q", p.Done(), key)
	}
	p.press("esc u")
	p.wantBoard("Q U .")
	p.wantDialog("")
	p.press("esc f n")
	p.wantBoard("Q N .")
	if p.press("esc q"); !p.Done() {
		t.Error("Esc and q do not quit")
	}
}

func TestALetterOfTheAlphabetNeverQuitsBehindSlowRules(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := sitDownToScript(t, typesLetters)
		p.Announce(render.Key("Q"))
		if time.Sleep(time.Minute); p.Done() {
			t.Fatal("a q that waited for its turn has quit")
		}
		p.Announce(render.Quit)
		if time.Sleep(time.Minute); !p.Done() {
			t.Fatal("Ctrl-C has not quit")
		}
	})
}

func TestALetterTypedPastTheEndIsNoCommand(t *testing.T) {
	p := sitDownToScript(t, "game('T', size=1, alphabet='qn')\ndef on_type(g, p, c): g.win()")
	if p.press("q n q"); p.Done() {
		t.Fatal("it has quit")
	}
	p.wantDialog("You win!")
}

func TestTheKeypadTypesWhereTheCursorIs(t *testing.T) {
	p := sitDownToScript(t, typesLetters+"\ndef setup(g): g.clues(UP, [1])")
	regions := p.settle().Boards[0].Regions
	touch := func(keys string) {
		for i, key := range strings.Fields(keys) {
			at := render.Pointer{Phase: render.Drag, Cell: mid(1, 4)}
			for j, r := range regions {
				if r.Key == key {
					at.Region = j + 1
				}
			}
			if i == 0 {
				at.Phase = render.Press
			}
			if p.Handle(at, p.now); i == len(strings.Fields(keys))-1 {
				at.Phase = render.Release
				p.Handle(at, p.now)
			}
		}
	}
	p.drag(mid(2, 0))
	touch("U")
	p.wantBoard(". . U")
	touch("Q elsewhere")
	p.wantBoard(". . U")
	touch("Q N")
	p.wantBoard(". . N")
	touch("Del")
	p.wantBoard(". . .")
}
