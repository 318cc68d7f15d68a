package term

import (
	"unicode"

	"github.com/gdamore/tcell/v2"

	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/input"
	"github.com/puzzles/puzzles/render/internal/keyboard"
)

var namedKeys = map[tcell.Key]render.Key{
	tcell.KeyLeft: render.KeyLeft, tcell.KeyRight: render.KeyRight,
	tcell.KeyUp: render.KeyUp, tcell.KeyDown: render.KeyDown,
	tcell.KeyEnter: render.KeyEnter, tcell.KeyEscape: render.KeyEscape, tcell.KeyTab: render.KeyTab,
	tcell.KeyBackspace: render.KeyBackspace, tcell.KeyBackspace2: render.KeyBackspace, tcell.KeyDelete: input.KeyDelete,
	tcell.KeyPgUp: input.KeyPageUp, tcell.KeyPgDn: input.KeyPageDown, tcell.KeyHome: input.KeyHome, tcell.KeyEnd: input.KeyEnd,
}

// isControl reports whether a key is Ctrl and a letter, which terminals send in two ways.
func isControl(event *tcell.EventKey, letter rune) bool {
	if event.Key() == tcell.KeyRune {
		key, _ := keyboard.Latin(event.Rune())
		return event.Modifiers()&tcell.ModCtrl != 0 && unicode.ToLower(key) == letter
	}
	return event.Key() == tcell.KeyCtrlA+tcell.Key(letter-'a')
}

// keyInputs returns what a key event stands for.
func keyInputs(event *tcell.EventKey) []render.Input {
	if isControl(event, 'c') {
		return []render.Input{render.Quit}
	}
	key, ok := namedKeys[event.Key()]
	// Control keys carry a rune too, but type nothing.
	if event.Key() == tcell.KeyRune && event.Modifiers()&tcell.ModCtrl == 0 {
		key, ok = render.Key(event.Rune()), true
	}
	if key == " " {
		key = render.KeySpace
	}
	switch {
	case !ok:
		return nil
	case event.Modifiers()&tcell.ModAlt != 0: // Esc and a key in quick succession look like Alt
		return []render.Input{render.KeyEscape, key}
	}
	return []render.Input{key}
}

// A layoutGuess tells from the last letter typed whether the keyboard is Greek,
// which a terminal does not say.
type layoutGuess struct{ greek bool }

// correct returns input with a semicolon as what it is on a Greek keyboard: the key in the place of q.
func (g *layoutGuess) correct(in render.Input) render.Input {
	key, _ := in.(render.Key)
	if letters := []rune(key); len(letters) == 1 && unicode.IsLetter(letters[0]) {
		g.greek = unicode.Is(unicode.Greek, letters[0])
	}
	if g.greek && key == ";" {
		return render.Key(keyboard.GreekQuestionMark)
	}
	return in
}
