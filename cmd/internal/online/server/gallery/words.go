package gallery

import (
	"cmp"
	"html/template"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzles/puzzles/cmd/internal/app/catalog"
	"github.com/puzzles/puzzles/cmd/internal/online/api"
	"github.com/puzzles/puzzles/cmd/internal/online/server/referee"
)

var functions = template.FuncMap{
	"link": link, "label": label, "number": number, "segment": url.PathEscape, "split": strings.Split,
	"clock": api.Clock,
}

// hue returns one of the style sheet's colours for a game, and another for its neighbours.
func (c Config) hue(name string) int {
	return slices.IndexFunc(c.Games, func(g referee.Game) bool { return g.Name == name }) % 5
}

// link returns the address of a table's page in some folder.
func link(folder string, t api.Table) string { return pageLink(folder, api.Query{Table: t}) }

func pageLink(folder string, q api.Query) string {
	path := folder + "/" + url.PathEscape(q.Game)
	q.Game = ""
	return strings.TrimSuffix(path+"?"+q.Values().Encode(), "?")
}

// label says in a few words what a table's game is played with.
func label(t api.Table) string {
	text := strings.NewReplacer("--", "", "=", " ").Replace(strings.Join(t.Flags(), ", "))
	return capital(cmp.Or(text, "standard"))
}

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

// command returns the command line that plays a game and sends to a server.
func command(game referee.Game, server string, flags ...string) string {
	name := game.Name
	if game.Entered {
		name += catalog.Extension
	}
	if strings.HasPrefix(name, "-") {
		name = "./" + name
	}
	words := []string{"puzzles", shellWord(name)}
	for _, flag := range append(flags, "--server", server) {
		words = append(words, shellWord(flag))
	}
	return strings.Join(words, " ")
}

var plainWord = regexp.MustCompile(`^[\pL\pN_./:=-]+$`)

// shellWord quotes a word, so that a file's name or an option stays text when it is pasted.
func shellWord(word string) string {
	if plainWord.MatchString(word) {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}
