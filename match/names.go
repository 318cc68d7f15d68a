package match

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// maxNameLen is the most characters in a kind, a special or a button's name.
const maxNameLen = 40

// checkName keeps a name to what survives a board's text and is safe to print.
func checkName(name string) error {
	unfit := func(r rune) bool {
		return unicode.IsSpace(r) || !unicode.IsPrint(r) || r == ':' || r == '=' || r == utf8.RuneError
	}
	if name == "" || utf8.RuneCountInString(name) > maxNameLen || strings.ContainsFunc(name, unfit) {
		return fmt.Errorf("a name is 1 to %d characters, with no space, colon or equals sign", maxNameLen)
	}
	return nil
}

// quote makes users' text short and safe for an error message.
func quote(text string) string {
	const most = 48
	if utf8.RuneCountInString(text) > most {
		return fmt.Sprintf("%.*q...", most, text)
	}
	return strconv.Quote(text)
}
