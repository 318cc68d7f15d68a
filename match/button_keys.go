package match

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

var (
	namedKeys = []string{"space", "enter", "tab", "backspace", "left", "right", "up", "down"}
	// engineKeys are the player's way out of any game, with what each does.
	engineKeys = map[string]string{"esc": "pauses", "escape": "pauses", "q": "quits", "?": "shows the help"}
)

// checkButtonKeys says what is wrong with the ButtonKeys of an [Info], if anything.
func checkButtonKeys(buttons, keys []string) error {
	if len(keys) > 0 && len(keys) != len(buttons) {
		return fmt.Errorf("%d buttons cannot have %d keys", len(buttons), len(keys))
	}
	for i, key := range keys {
		switch first := slices.Index(keys, key); {
		case engineKeys[key] != "":
			return fmt.Errorf("the button %s cannot have the key %s, which %s in every game", quote(buttons[i]), quote(key), engineKeys[key])
		case !isCharacterKey(key) && !slices.Contains(namedKeys, key):
			return fmt.Errorf("the button %s cannot have the key %s: a key is one character in lower case, or one of %s",
				quote(buttons[i]), quote(key), strings.Join(namedKeys, ", "))
		case first < i:
			return fmt.Errorf("the buttons %s and %s both have the key %s", quote(buttons[first]), quote(buttons[i]), quote(key))
		}
	}
	return nil
}

func isCharacterKey(key string) bool {
	r := []rune(key)
	return len(r) == 1 && unicode.In(r[0], unicode.Letter, unicode.Digit, unicode.Punct, unicode.Symbol) && !unicode.IsUpper(r[0])
}
