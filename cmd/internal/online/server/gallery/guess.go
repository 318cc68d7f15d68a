package gallery

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/command/suggest"
	"github.com/puzzles/puzzles/cmd/internal/online/server/referee"
)

// guess returns a parameter that works, and that a faulty one was probably meant to be.
func guess(game referee.Game, p parameter) (parameter, bool) {
	name, ok := guessName(game, p.name)
	if !ok {
		return p, false
	}
	for _, value := range guessValues(name, p.value) {
		if meant := (parameter{name, value}); check(game, meant) == nil {
			return meant, true
		}
	}
	return p, false
}

// otherNames are words that people use for a parameter.
var otherNames = map[string]string{"date": "daily", "day": "daily", "today": "daily", "seconds": "timed", "lvl": "level"}

func guessName(game referee.Game, typed string) (string, bool) {
	// A link may be pasted from a page's source, and a name from a command line.
	typed = strings.TrimLeft(strings.TrimPrefix(strings.ToLower(typed), "amp;"), "- ")
	var words []string
	for _, name := range namesOf(game) {
		words = append(words, strings.TrimPrefix(name, optionPrefix))
	}
	typed = typed[strings.LastIndex(typed, ".")+1:]
	if !slices.Contains(words, typed) {
		typed = cmp.Or(otherNames[typed], typed)
	}
	word, ok := suggest.Nearest(typed, words)
	if !ok {
		return "", false
	}
	return namesOf(game)[slices.Index(words, word)], true
}

var (
	spokenTime = regexp.MustCompile(`^([\d.]+) *([smh])(?:ec|in|our|r)[a-z]*$`)
	clockTime  = regexp.MustCompile(`^(\d+):(\d\d)$`)
)

// guessValues returns the values that a typed one may stand for, the likeliest first.
func guessValues(name, typed string) []string {
	trimmed := strings.Trim(typed, ` .,;:!/()<>"'`) // as a sentence around the link adds
	values := []string{typed, trimmed, strings.ToLower(trimmed)}
	affirmed := slices.Contains([]string{"", "1", "true", "yes", "on"}, strings.ToLower(trimmed))
	switch {
	case name == "daily" && affirmed:
		return []string{"today"}
	case name == "daily":
		for _, layout := range []string{"2006-1-2", "2006/1/2", "20060102", "2.1.2006"} {
			if day, err := time.Parse(layout, trimmed); err == nil {
				values = append(values, day.Format(time.DateOnly))
			}
		}
	case name == "timed" && trimmed == "":
		return []string{"60s"}
	case name == "timed":
		values = append(values, spokenTime.ReplaceAllString(trimmed, "$1$2"), clockTime.ReplaceAllString(trimmed, "${1}m${2}s"))
	case affirmed:
		values = append(values, "true")
	}
	return values
}
