// Package keyboard binds keys to actions and names them for the player. It knows where the
// letters of other alphabets sit, so that a key does the same whichever layout is switched on.
package keyboard

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/render/input"
)

// Bindings say what each key does, and name the keys of each action.
type Bindings input.Keys

// SendScore offers the score to a leaderboard.
const SendScore input.Action = "send"

// GameButton returns the action of one of a game's own buttons, counted from 0.
func GameButton(i int) input.Action { return input.Action("button" + strconv.Itoa(i+1)) }

// Directions are the actions that point somewhere.
var Directions = map[input.Action]grid.Dir{input.Left: grid.Left, input.Right: grid.Right, input.Up: grid.Up, input.Down: grid.Down}

// keypad holds the digits that have arrows printed on them.
var keypad = map[input.Key]input.Action{"4": input.Left, "8": input.Up, "2": input.Down, "6": input.Right}

// Defaults returns the keys of a player who has changed none.
func Defaults() input.Keys {
	keys := input.Keys{
		input.Left:     {input.KeyLeft, "a", "h"},
		input.Right:    {input.KeyRight, "d", "l"},
		input.Up:       {input.KeyUp, "w", "k"},
		input.Down:     {input.KeyDown, "s", "j"},
		input.Pick:     {input.KeySpace, input.KeyEnter},
		input.Mark:     {"f"},
		input.Switch:   {input.KeyTab},
		input.Undo:     {"u", "z"},
		input.Restart:  {"r"},
		input.Levels:   {"v"},
		input.Redo:     {"y"},
		input.Hint:     {"i"},
		input.Autoplay: {"p"},
		input.Faster:   {"+", "="},
		input.Slower:   {"-"},
		input.NewGame:  {"n"},
		input.Games:    {"g"},
		SendScore:      {"t"},
		input.Mute:     {"m"},
		input.Pause:    {input.KeyEscape},
		input.Help:     {"?"},
		input.Quit:     {"q"},
	}
	for i := range 9 {
		keys[GameButton(i)] = []input.Key{digit(i + 1)}
	}
	return keys
}

// SharedButtons is how many of a game's buttons have a key when two people share a keyboard.
const SharedButtons = 5

// Shared returns the keys of two people at one keyboard.
func Shared() (left, right Bindings) {
	left = Bindings{
		input.Left: {"a"}, input.Right: {"d"}, input.Up: {"w"}, input.Down: {"s"},
		input.Pick: {input.KeySpace}, input.Switch: {input.KeyTab}, input.Mark: {"f"},
	}
	right = Bindings{
		input.Left: {input.KeyLeft}, input.Right: {input.KeyRight}, input.Up: {input.KeyUp}, input.Down: {input.KeyDown},
		input.Pick: {input.KeyEnter}, input.Switch: {input.KeyBackspace}, input.Mark: {"."},
	}
	for i := range SharedButtons {
		left[GameButton(i)], right[GameButton(i)] = []input.Key{digit(i + 1)}, []input.Key{digit(i + 1 + SharedButtons)}
	}
	return left, right
}

func digit(n int) input.Key { return input.Key(strconv.Itoa(n % 10)) }

// Action returns what a key does, if anything. A key that is bound twice always does the same.
func (b Bindings) Action(key input.Key) (found input.Action, ok bool) {
	for action, keys := range b {
		if slices.Contains(keys, key) && (!ok || action < found) {
			found, ok = action, true
		}
	}
	return found, ok
}

// Plain returns a key as the bindings know it, whatever Caps Lock and the layout made of it.
func (b Bindings) Plain(key input.Key) input.Key {
	key = input.Key(strings.ToLower(string(key)))
	if _, bound := b.Action(key); !bound && utf8.RuneCountInString(string(key)) == 1 {
		if latin, ok := Latin([]rune(key)[0]); ok {
			return input.Key(latin)
		}
	}
	return key
}

// KeypadArrow returns the direction that is printed on a digit's key, unless the player has
// given that digit an action other than its game button.
func (b Bindings) KeypadArrow(key input.Key) (input.Action, bool) {
	arrow, printed := keypad[key]
	if !printed {
		return "", false
	}
	action, bound := b.Action(key)
	return arrow, !bound || action == GameButton(int(key[0]-'1'))
}
