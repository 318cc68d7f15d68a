package keyboard

import (
	"strings"

	"github.com/puzzles/puzzles/render/input"
	"github.com/puzzles/puzzles/render/scene"
)

// Compass lists the directions in the order in which their keys are shown.
var Compass = []input.Action{input.Left, input.Up, input.Down, input.Right}

var arrowGlyphs = map[input.Key]string{input.KeyLeft: "←", input.KeyUp: "↑", input.KeyDown: "↓", input.KeyRight: "→"}

// familiar respells sets of keys that have a well-known order of their own.
var familiar = strings.NewReplacer("awsd", "wasd", "hkjl", "hjkl")

// Name returns the main key of each action, as it is printed on a keyboard.
func (b Bindings) Name(actions ...input.Action) string { return b.nth(0, actions) }

// Names returns all keys of the actions, as in "←→ ad hl".
func (b Bindings) Names(actions ...input.Action) string {
	var sets []string
	for n := 0; b.nth(n, actions) != ""; n++ {
		sets = append(sets, b.nth(n, actions))
	}
	return strings.Join(sets, " ")
}

// Help returns a line of help that has the main key of each action, with spaces between them.
func (b Bindings) Help(does string, actions ...input.Action) scene.KeyHelp {
	names := make([]string, len(actions))
	for i, action := range actions {
		names[i] = b.Name(action)
	}
	return scene.KeyHelp{Keys: strings.Join(names, " "), Does: does}
}

func (b Bindings) nth(n int, actions []input.Action) string {
	var text strings.Builder
	for _, action := range actions {
		if n >= len(b[action]) {
			continue
		}
		switch key := b[action][n]; {
		case arrowGlyphs[key] != "":
			text.WriteString(arrowGlyphs[key])
		case len([]rune(key)) > 1:
			text.WriteString(strings.ToUpper(string(key[:1])) + string(key[1:]))
		default:
			text.WriteString(string(key))
		}
	}
	return familiar.Replace(text.String())
}
