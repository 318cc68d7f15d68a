package gui

import (
	"os"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/puzzles/puzzles/render"
)

// An echoFilter joins the keys of an [inputHook] with the characters that Ebiten
// reports. Those are mostly the same presses over again, in the same tick or a later one.
type echoFilter struct {
	expected []render.Key // passed on from the hook, and not reported by Ebiten yet
	last     time.Time    // when the latest of them came
}

// merge returns each key once. While the player is composing text with the desktop's
// input method, the hook hears only the raw keys, so all characters are Ebiten's.
func (f *echoFilter) merge(heard []render.Input, chars []rune, composing bool, now time.Time) []render.Input {
	var inputs []render.Input
	for _, in := range heard {
		if key, _ := in.(render.Key); key == render.KeySpace || utf8.RuneCountInString(string(key)) == 1 {
			if composing {
				continue
			}
			f.expected, f.last = append(f.expected, key), now
		}
		inputs = append(inputs, in)
	}
	for _, r := range chars {
		if i := slices.Index(f.expected, typed(r)); i >= 0 {
			f.expected = f.expected[i+1:]
		} else if composing || r > unicode.MaxASCII {
			inputs = append(inputs, typed(r))
		}
	}
	if now.Sub(f.last) > time.Second { // the input method kept them
		f.expected = nil
	}
	return inputs
}

// hasInputMethod reports whether an X11 desktop has an input method, such as one for Japanese.
func hasInputMethod() bool {
	_, name, _ := strings.Cut(os.Getenv("XMODIFIERS"), "@im=")
	return name != "" && name != "none" && name != "local"
}
