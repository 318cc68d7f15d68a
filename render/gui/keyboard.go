package gui

import (
	"cmp"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/input"
	"github.com/puzzles/puzzles/render/internal/keyboard"
	"github.com/puzzles/puzzles/render/internal/widget"
)

// namedKeys are the keys that type nothing.
var namedKeys = map[ebiten.Key]render.Key{
	ebiten.KeyArrowLeft: render.KeyLeft, ebiten.KeyArrowRight: render.KeyRight,
	ebiten.KeyArrowUp: render.KeyUp, ebiten.KeyArrowDown: render.KeyDown,
	ebiten.KeyEnter: render.KeyEnter, ebiten.KeyNumpadEnter: render.KeyEnter,
	ebiten.KeyEscape: render.KeyEscape, ebiten.KeyTab: render.KeyTab, ebiten.KeyBackspace: render.KeyBackspace,
	ebiten.KeyDelete: input.KeyDelete,
	ebiten.KeyPageUp: input.KeyPageUp, ebiten.KeyPageDown: input.KeyPageDown, ebiten.KeyHome: input.KeyHome, ebiten.KeyEnd: input.KeyEnd,
}

// keypadArrows are the keypad's keys that are arrows when Num Lock is off, and the digits that they type otherwise.
var keypadArrows = map[ebiten.Key]struct{ arrow, digit render.Key }{
	ebiten.KeyNumpad8: {render.KeyUp, "8"}, ebiten.KeyNumpad4: {render.KeyLeft, "4"},
	ebiten.KeyNumpad2: {render.KeyDown, "2"}, ebiten.KeyNumpad6: {render.KeyRight, "6"},
}

// markGreekQ replaces each semicolon that is, on a Greek layout, the key in the place of q.
func markGreekQ(keys []render.Input) {
	for i, key := range keys {
		if key == render.Key(";") && ebiten.KeyName(ebiten.KeyW) == "ς" {
			keys[i] = render.Key(keyboard.GreekQuestionMark)
		}
	}
}

// A plainKeyboard makes do with what Ebiten reports, where there is no [inputHook].
type plainKeyboard struct {
	down   keysDown[ebiten.Key]
	arrow  ebiten.Key // the last one pressed
	repeat widget.Repeater
}

func (k *plainKeyboard) read(now time.Time) []render.Input {
	inputs := k.holds()
	for _, r := range ebiten.AppendInputChars(nil) {
		inputs = append(inputs, typed(r))
	}
	for _, key := range inpututil.AppendJustPressedKeys(nil) {
		if name, ok := namedKeys[key]; ok {
			inputs = append(inputs, name)
		}
		if pad, ok := keypadArrows[key]; ok && !slices.Contains(inputs, render.Input(pad.digit)) {
			inputs = append(inputs, pad.arrow)
		}
		switch key {
		case ebiten.KeyArrowLeft, ebiten.KeyArrowRight, ebiten.KeyArrowUp, ebiten.KeyArrowDown:
			k.arrow = key
			k.repeat.Start(now)
		default:
			if ebiten.IsKeyPressed(ebiten.KeyControl) && isC(key) {
				inputs = append(inputs, render.Quit)
			}
		}
	}
	if k.repeat.Due(ebiten.IsKeyPressed(k.arrow), now) {
		inputs = append(inputs, namedKeys[k.arrow])
	}
	return inputs
}

// holds returns the keys that have come up, and then those that have gone down.
func (k *plainKeyboard) holds() (inputs []render.Input) {
	for key := range k.down {
		if !ebiten.IsKeyPressed(key) || inpututil.IsKeyJustPressed(key) {
			inputs = append(inputs, k.down.release(key)...)
		}
	}
	for _, key := range inpututil.AppendJustPressedKeys(nil) {
		name := cmp.Or(namedKeys[key], render.Key(ebiten.KeyName(key)))
		if key == ebiten.KeySpace {
			name = render.KeySpace
		}
		if name != "" && ebiten.IsKeyPressed(key) {
			inputs = append(inputs, k.down.press(key, name)[0])
		}
	}
	return inputs
}

// isC reports whether a key bears a C or, on a keyboard without Latin letters, sits where C would.
func isC(key ebiten.Key) bool {
	name := ebiten.KeyName(key)
	return name == "c" || key == ebiten.KeyC && len(name) != 1
}

func typed(r rune) render.Key {
	if r == ' ' {
		return render.KeySpace
	}
	return render.Key(r)
}
