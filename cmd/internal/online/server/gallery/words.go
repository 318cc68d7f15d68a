package gallery

import (
	"html/template"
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

// termsOf returns a table's terms as labels.
func termsOf(t api.Table) []string {
	terms := t.Terms()
	for i := range terms {
		terms[i] = capital(terms[i])
	}
	return terms
}

// variantTerms are those of a table's options and time limit.
func variantTerms(t api.Table) []string {
	return termsOf(api.Table{Options: t.Options, Timed: t.Timed})
}

func dayTerm(day string) string { return termsOf(api.Table{Daily: day})[0] }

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
