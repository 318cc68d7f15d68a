package render

import (
	"slices"
	"strconv"
	"strings"

	"github.com/puzzles/puzzles/grid"
)

// Keys hold the keys of each action, in lower case. The first is the one shown on screen.
type Keys map[Action][]Key

func defaultKeys() Keys {
	keys := Keys{
		Left:       {KeyLeft, "a", "h"},
		Right:      {KeyRight, "d", "l"},
		Up:         {KeyUp, "w", "k"},
		Down:       {KeyDown, "s", "j"},
		Pick:       {KeySpace, KeyEnter},
		Switch:     {KeyTab},
		Undo:       {"u"},
		Redo:       {"y"},
		Hint:       {"i"},
		Autoplay:   {"p"},
		Faster:     {"+", "="},
		Slower:     {"-"},
		NewGame:    {"n"},
		Games:      {"g"},
		offerScore: {"t"},
		Mute:       {"m"},
		Pause:      {KeyEscape},
		Help:       {"?"},
		Quit:       {"q"},
	}
	for i := range 9 {
		keys[gameButton(i)] = []Key{Key(strconv.Itoa(i + 1))}
	}
	return keys
}

// gameButton returns the action of one of a game's own buttons, counted from 0.
func gameButton(i int) Action { return Action("button" + strconv.Itoa(i+1)) }

var directions = map[Action]grid.Dir{Left: grid.Left, Right: grid.Right, Up: grid.Up, Down: grid.Down}

// action returns what a key does.
func (k Keys) action(key Key) Action {
	for action, keys := range k {
		if slices.Contains(keys, key) {
			return action
		}
	}
	return ""
}

var arrowGlyphs = map[Key]string{KeyLeft: "←", KeyUp: "↑", KeyDown: "↓", KeyRight: "→"}

// name returns the main key of each action, as it is printed on a keyboard.
func (k Keys) name(actions ...Action) string { return k.nth(0, actions) }

// names returns all keys of the actions, as in "←→ ad hl".
func (k Keys) names(actions ...Action) string {
	var sets []string
	for n := 0; k.nth(n, actions) != ""; n++ {
		sets = append(sets, k.nth(n, actions))
	}
	return strings.Join(sets, " ")
}

func (k Keys) nth(n int, actions []Action) string {
	var text strings.Builder
	for _, action := range actions {
		if n >= len(k[action]) {
			continue
		}
		switch key := k[action][n]; {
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

// compass lists the directions in the order in which their keys are shown.
var compass = []Action{Left, Up, Down, Right}

// familiar respells sets of keys that have a well-known order of their own.
var familiar = strings.NewReplacer("awsd", "wasd", "hkjl", "hjkl")

func (k Keys) button(label string, action Action) Button {
	return Button{Label: label, Key: k.name(action), Action: action}
}

// duelKeys are those of two players at one keyboard. They come before the usual ones.
func duelKeys() [2]Keys {
	left := Keys{Left: {"a"}, Right: {"d"}, Up: {"w"}, Down: {"s"}, Pick: {KeySpace}, Switch: {KeyTab}}
	right := Keys{Left: {KeyLeft}, Right: {KeyRight}, Up: {KeyUp}, Down: {KeyDown}, Pick: {KeyEnter}, Switch: {KeyBackspace}}
	for i := range 5 {
		left[gameButton(i)], right[gameButton(i)] = []Key{Key(strconv.Itoa(i + 1))}, []Key{Key(strconv.Itoa((i + 6) % 10))}
	}
	return [2]Keys{left, right}
}
