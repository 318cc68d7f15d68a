// Package referee knows the games that a server ranks, and works out what a record
// of one is worth. It never runs the script that a record carries.
package referee

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/puzzles/puzzles/cmd/internal/online/api"
	"github.com/puzzles/puzzles/match"
)

// A Game is a rule set that is served.
type Game struct {
	match.Info
	Rules   match.Rules
	Entered bool // whether it is from the operator's folder, and not built in
}

// Games are the scripts of the operator's folder, and then the built-in games.
type Games []Game

// ErrUnknownGame is matched by the error for a game that is not served.
var ErrUnknownGame = errors.New("unknown game")

// Find returns the game of a name, in any letter case.
func (gs Games) Find(name string) (Game, error) {
	i := slices.IndexFunc(gs, func(g Game) bool { return strings.EqualFold(g.Name, name) })
	if i < 0 {
		return Game{}, fmt.Errorf("%w %.40q: this server does not have it", ErrUnknownGame, name)
	}
	return gs[i], nil
}

// Table returns the table that someone asks for as the database knows it: with the
// revision served, the first level if none is given, and each option in one spelling.
func (gs Games) Table(asked api.Table) (api.Table, error) {
	served, err := gs.Find(asked.Game)
	if err != nil {
		return api.Table{}, err
	}
	game, err := match.NewGame(served.Rules, asked.Options)
	if err == nil && asked.Level != 0 {
		game, err = game.AtLevel(asked.Level)
	}
	if err != nil {
		return api.Table{}, err
	}
	return tableOf(game, asked), nil
}

// tableOf returns the table of a game that is played under the terms in t.
func tableOf(game *match.Game, t api.Table) api.Table {
	t.Game, t.Revision, t.Options, t.Level = game.Info().Name, game.Info().Revision, game.Choices(), game.Level()
	return t
}

// hasTextOf reports whether a record was played under the game's present rules.
func (g Game) hasTextOf(r match.Record) bool {
	return g.Rules != nil && strings.EqualFold(g.Revision, r.Revision) && (r.Script == "" || sameText(g.Script, r.Script))
}

// of returns a script that a record was played under, whatever its name: a player may have renamed the file.
func (gs Games) of(r match.Record) (Game, error) {
	if i := slices.IndexFunc(gs, func(g Game) bool { return g.Script != "" && g.hasTextOf(r) }); i >= 0 {
		return gs[i], nil
	}
	named, err := gs.Find(r.Game)
	switch {
	case err != nil:
		return Game{}, err
	case named.Script != "" || r.Script != "":
		return Game{}, fmt.Errorf("changed script: the record's rules are not those of %s on this server", named.Name)
	}
	return Game{}, fmt.Errorf("the record is of revision %.40q of %s, and this server has revision %q", r.Revision, named.Name, named.Revision)
}

// sameText overlooks the spaces at the ends of lines, which an editor may have
// tidied away from a record.
func sameText(a, b string) bool {
	return a == b || slices.EqualFunc(strings.Split(a, "\n"), strings.Split(b, "\n"), func(x, y string) bool {
		return strings.TrimRight(x, " \t\r") == strings.TrimRight(y, " \t\r")
	})
}
