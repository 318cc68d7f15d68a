package render

import (
	"strconv"
	"strings"
)

// keyBindings say what each key does.
var keyBindings = map[Action][]Key{
	Left:    {KeyLeft, "a", "h"},
	Right:   {KeyRight, "d", "l"},
	Up:      {KeyUp, "w", "k"},
	Down:    {KeyDown, "s", "j"},
	Pick:    {KeySpace, KeyEnter},
	Pause:   {KeyEscape},
	Switch:  {KeyTab},
	Help:    {"?"},
	NewGame: {"n"},
	Mute:    {"m"},
	Quit:    {"q"},
}

// actionOf returns what a key does, whether or not Caps Lock is on.
func actionOf(key Key) Action {
	for action, keys := range keyBindings {
		for _, bound := range keys {
			if strings.EqualFold(string(bound), string(key)) {
				return action
			}
		}
	}
	if len(key) == 1 && '1' <= key[0] && key[0] <= '9' {
		return gameButton(int(key[0] - '1'))
	}
	return ""
}

// gameButton returns the action of one of a game's own buttons, counted from 0.
func gameButton(i int) Action { return Action("button" + strconv.Itoa(i+1)) }

// keyName returns the main key of an action, as it is printed on a keyboard.
func keyName(action Action) string {
	name := string(keyBindings[action][0])
	if len(name) > 1 {
		return strings.ToUpper(name[:1]) + name[1:]
	}
	return name
}

func button(label string, action Action) Button {
	return Button{Label: label, Key: keyName(action), Action: action}
}
