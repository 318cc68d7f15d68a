package widget

import (
	"strings"
	"unicode/utf8"
)

// Wrap breaks a paragraph into lines, within a word only if that is too long for one.
// Cut splits a text after as much of it as fits a line.
func Wrap(text string, cut func(string) (head, rest string)) (lines []string) {
	for word := range strings.FieldsSeq(text) {
		if last := len(lines) - 1; last >= 0 {
			if longer, rest := cut(lines[last] + " " + word); rest == "" {
				lines[last] = longer
				continue
			}
		}
		for word != "" {
			line, _ := cut(word)
			if line == "" { // not even one letter fits
				_, size := utf8.DecodeRuneInString(word)
				line = word[:size]
			}
			lines, word = append(lines, line), word[len(line):]
		}
	}
	return lines
}
