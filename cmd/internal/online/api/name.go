package api

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// CleanName returns a player's name as the tables show it, or why they cannot.
func CleanName(name string) (string, error) {
	name = strings.Join(strings.FieldsFunc(name, func(r rune) bool { return unicode.Is(unicode.Zs, r) }), " ")
	switch {
	case utf8.RuneCountInString(name) > MaxNameLength:
		return "", fmt.Errorf("the name is longer than the limit of %d characters", MaxNameLength)
	case strings.ContainsFunc(name, unfit):
		return "", errors.New("the name has a control character, or is not UTF-8")
	case name == "":
		return "", errors.New("the name is empty")
	case !strings.ContainsFunc(name, visible):
		return "", errors.New("the name is empty but for invisible characters")
	}
	return name, nil
}

// unfit is true of what could move a terminal's cursor or reorder a line. Other
// invisible characters are part of emoji and of some scripts.
func unfit(r rune) bool {
	return r == utf8.RuneError || unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control)
}

// blanks are symbols and letters that are drawn as nothing: the empty Braille cell, the
// stand-in for an object, the Egyptian blanks and the null notehead.
const blanks = "\u2800\ufffc\U00013441\U00013442\U0001d159"

func visible(r rune) bool {
	noncharacter := r&0xfffe == 0xfffe || 0xfdd0 <= r && r <= 0xfdef
	return !noncharacter && !strings.ContainsRune(blanks, r) &&
		!unicode.In(r, unicode.Zs, unicode.Cf, unicode.Co, unicode.M, unicode.Other_Default_Ignorable_Code_Point)
}
