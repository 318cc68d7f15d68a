//go:build unix

package term

import (
	"image"
	"strings"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"

	"github.com/puzzles/puzzles/match/twenty48"
	"github.com/puzzles/puzzles/render"
)

func TestAPasteWithoutBracketsIsToldFromKeys(t *testing.T) {
	c := control(newSession(t, twenty48.Rules{}, nil))
	for burst, want := range map[string]bool{
		"not yet": true, "Are you in any hurry?\r": true, "https://example.org/any": true, "так и не понял": true,
		"any": true, "n y": true, "sandy": true, "Tony": true, "nylon": true, "and ": true, "say any day": true, "тень": true,
		"nny": false, "nyas": false, "тн": false, "nn\r": false, "aaaanaaauynn\rnyaa": false,
		"ny": false, "aexq": false, "e": false, "eeee": false, "8426 0\r": false, "цфывцфыв": false, "WASD hjkl uy": false,
		"wasdwasdwaesdwasdwaxsdwasd": false, "\x1b[A\x1b[Bex": false,
	} {
		tty := filteredTty{game: c}
		if got := string(tty.filter([]byte(burst), epoch)); want && got != pasteStart+burst+pasteEnd || !want && got != burst {
			t.Errorf("%q becomes %q", burst, got)
		}
	}

	for burst, want := range map[string]string{
		"before it\x03":   pasteStart + "before it" + pasteEnd + "\x03",
		"\x1b[27;5;1089~": "\x1b[1089;5u",
	} {
		if got := (&filteredTty{game: c}).filter([]byte(burst), epoch); string(got) != want {
			t.Errorf("%q becomes %q, want %q", burst, got, want)
		}
	}

	tty := filteredTty{game: c}
	for _, step := range []struct {
		ms    time.Duration
		burst string
		added bool
	}{{0, "before ", true}, {5, "was", true}, {500, "was", false}, {1000, pasteStart + "a ", false}, {1001, "long sentence, before", false}} {
		if got := tty.filter([]byte(step.burst), epoch.Add(step.ms*time.Millisecond)); len(got) > len(step.burst) != step.added {
			t.Errorf("%q becomes %q", step.burst, got)
		}
	}
}

func TestAPasteThatNeverEndsGivesTheKeyboardBack(t *testing.T) {
	var b pasteBuffer
	b.bracket(true, epoch)
	q := tcell.NewEventKey(tcell.KeyRune, 'q', 0)
	if !b.takes(q, epoch.Add(time.Second)) || b.takes(q, epoch.Add(time.Minute)) {
		t.Error("a paste should take a key that comes soon, and only that")
	}
}

func TestTooSmallNamesTheQuitKey(t *testing.T) {
	settings := render.DefaultSettings()
	settings.Keys[render.Quit] = []render.Key{"x"}
	scene := render.NewController(render.Config{Session: newSession(t, twenty48.Rules{}, nil), Settings: &settings}).Scene(epoch)
	for _, want := range []string{"or x to quit", "or Ctrl-C to quit"} {
		d := best.open(t, 40, 4)
		d.show(scene)
		if got := textIn(d, image.Rect(0, 0, 40, 4)); !strings.Contains(got, want) {
			t.Errorf("%q is not in:\n%s", want, got)
		}
		scene.Dialog = &render.Dialog{Field: new(render.TextField)} // where x is a letter
	}
}
