package api

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"
)

// Terms says in a few words each what sets a table apart from the others of its game.
func (t Table) Terms() (terms []string) {
	if t.Level > 0 {
		terms = append(terms, fmt.Sprint("level ", t.Level))
	}
	for _, name := range slices.Sorted(maps.Keys(t.Options)) {
		words := strings.ReplaceAll(name, "_", " ")
		switch value := t.Options[name]; value {
		case "true":
		case "false":
			words += " off"
		default:
			words += " " + value
		}
		terms = append(terms, words)
	}
	switch minutes := int(t.Timed / 60); {
	case minutes > 1 && float64(minutes*60) == t.Timed:
		terms = append(terms, fmt.Sprint(minutes, " minutes"))
	case t.Timed == 1:
		terms = append(terms, "1 second")
	case t.Timed > 0:
		terms = append(terms, fmt.Sprintf("%g seconds", t.Timed))
	}
	if day, err := time.Parse(time.DateOnly, t.Daily); err == nil {
		terms = append(terms, day.Format("daily of 2 Jan 2006"))
	}
	if t.Assisted {
		terms = append(terms, "assisted")
	}
	return terms
}

// Name returns a table's game and terms, as in "2048, size 5x5, 90 seconds".
func (t Table) Name() string { return strings.Join(append([]string{t.Game}, t.Terms()...), ", ") }
