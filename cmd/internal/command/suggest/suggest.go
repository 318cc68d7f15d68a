// Package suggest guesses what a mistyped name was meant to be.
package suggest

import (
	"strings"

	"github.com/agnivade/levenshtein"
)

// Nearest returns the name that word most resembles, if any is close.
func Nearest(word string, names []string) (string, bool) {
	word = strings.ToLower(word)
	best, least := "", max(2, len(word)/3)+1
	for _, name := range names {
		distance := levenshtein.ComputeDistance(word, strings.ToLower(name))
		if len(word) >= 3 && strings.HasPrefix(name, word) {
			distance = min(distance, 1)
		}
		if distance < least && distance < len(name) {
			best, least = name, distance
		}
	}
	return best, best != ""
}
