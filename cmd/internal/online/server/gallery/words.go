package gallery

import (
	"fmt"
	"html/template"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/puzzles/puzzles/cmd/internal/online/api"
)

var functions = template.FuncMap{
	"number": number, "count": count, "date": date, "clock": api.Clock,
	"pageTitle": func(title string, terms []string) string {
		return strings.Join(slices.Concat([]string{title}, terms, []string{"Puzzles"}), " · ")
	},
	"long": func(title string) bool { return utf8.RuneCountInString(title) > 24 },
}

// termsOf says in a few words each what sets a table apart from the others of its game.
func termsOf(t api.Table) (terms []string) {
	if t.Level > 0 {
		terms = append(terms, fmt.Sprint("Level ", t.Level))
	}
	terms = append(terms, variantTerms(t)...)
	if t.Daily != "" {
		terms = append(terms, dayTerm(t.Daily))
	}
	if t.Assisted {
		terms = append(terms, "Assisted")
	}
	return terms
}

// variantTerms are those of a table's options and time limit.
func variantTerms(t api.Table) (terms []string) {
	for _, name := range slices.Sorted(maps.Keys(t.Options)) {
		words := strings.ReplaceAll(name, "_", " ")
		switch value := t.Options[name]; value {
		case "true":
		case "false":
			words += " off"
		default:
			words += " " + value
		}
		terms = append(terms, capital(words))
	}
	switch minutes := int(t.Timed / 60); {
	case minutes > 1 && float64(minutes*60) == t.Timed:
		terms = append(terms, count(minutes, "minute"))
	case t.Timed == 1:
		terms = append(terms, "1 second")
	case t.Timed > 0:
		terms = append(terms, fmt.Sprintf("%g seconds", t.Timed))
	}
	return terms
}

func dayTerm(day string) string { return "Daily of " + dayName(day) }

// dayName writes 2026-03-14 as 14 Mar 2026.
func dayName(day string) string {
	t, _ := time.Parse(time.DateOnly, day) // a table has no other kind of date
	return date(t)
}

func date(t time.Time) string { return t.Format("2 Jan 2006") }

func today() string { return time.Now().UTC().Format(time.DateOnly) }

func capital(text string) string {
	for _, first := range text {
		return strings.ToUpper(string(first)) + strings.TrimPrefix(text, string(first))
	}
	return ""
}

func sentence(message string) string { return capital(message) + "." }

// number writes 20480 as 20,480.
func number(n int) string {
	text := strconv.Itoa(n)
	for i := len(text) - 3; i > 0 && text[i-1] != '-'; i -= 3 {
		text = text[:i] + "," + text[i:]
	}
	return text
}

// count writes "1 move" or "2 moves".
func count(n int, thing string) string {
	if n != 1 {
		thing += "s"
	}
	return number(n) + " " + thing
}
