// Package words puts numbers and outside text into the form that a player reads.
package words

import (
	"fmt"
	"strings"
	"time"
	"unicode"

	"github.com/puzzles/puzzles/match"
)

// Printable keeps text that came from a mod or a file from acting on a terminal.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r):
			return '?'
		}
		return r
	}, text)
}

// Count returns a number with its noun, as in "1 move" or "2 moves".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

// ClockFace returns a time as "1:05", rounded up so that a countdown ends on 0:00.
func ClockFace(d time.Duration) string {
	seconds := int((d + time.Second - 1) / time.Second)
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// Summary returns how far a game has come, as in "120 points in 31 moves".
func Summary(s match.State) string {
	if s.Score == 0 {
		return "After " + Count(s.Moves, "move")
	}
	return Count(s.Score, "point") + " in " + Count(s.Moves, "move")
}

// Paragraphs splits an author's text at its line ends.
func Paragraphs(text string) (paragraphs []string) {
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(Printable(line)); line != "" {
			paragraphs = append(paragraphs, line)
		}
	}
	return paragraphs
}
