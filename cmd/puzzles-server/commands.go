package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/puzzles/puzzles/cmd/internal/app/catalog"
	"github.com/puzzles/puzzles/cmd/internal/online/server/scoredb"
)

// withDB does a command's work on the database of a server.
func (f *flags) withDB(cmd *cobra.Command, work func(*scoredb.DB) error) error {
	db, err := scoredb.OpenExisting(cmd.Context(), f.source)
	if errors.Is(err, scoredb.ErrNotUpgraded) {
		return failure{err}
	} else if err != nil {
		return failure{fmt.Errorf("%w\nGive the same --db as the server has", err)}
	}
	return failed(errors.Join(work(db), db.Close()))
}

// withGames is withDB for work on the games of some names, or with no name on all of them.
func (f *flags) withGames(cmd *cobra.Command, names []string, work func(*scoredb.DB, []scoredb.KnownGame) error) error {
	return f.withDB(cmd, func(db *scoredb.DB) error {
		games, err := db.KnownGames(cmd.Context())
		if err == nil && len(names) > 0 {
			games, err = findGames(cmd.Context(), db, games, names)
		}
		if err != nil {
			return err
		}
		return work(db, games)
	})
}

// findGames also takes the name that a game had before it was renamed.
func findGames(ctx context.Context, db *scoredb.DB, known []scoredb.KnownGame, names []string) ([]scoredb.KnownGame, error) {
	var found []scoredb.KnownGame
	for _, name := range names {
		game, err := findGame(known, name)
		if err != nil {
			if name, err = db.PresentName(ctx, name); err == nil {
				game, err = findGame(known, name)
			}
		}
		if err != nil {
			return nil, err
		}
		if !slices.Contains(found, game) {
			found = append(found, game)
		}
	}
	return found, nil
}

// findGame takes a name in any letter case, also with the extension of a script.
func findGame(known []scoredb.KnownGame, name string) (scoredb.KnownGame, error) {
	for _, matches := range []func(scoredb.KnownGame) bool{
		func(g scoredb.KnownGame) bool { return g.Name == name },
		func(g scoredb.KnownGame) bool { return strings.EqualFold(g.Name, name) },
		func(g scoredb.KnownGame) bool { return strings.EqualFold(g.Name+catalog.Extension, name) },
	} {
		if i := slices.IndexFunc(known, matches); i >= 0 {
			return known[i], nil
		}
	}
	var names []string
	for _, g := range known {
		names = append(names, printable(g.Name))
	}
	return scoredb.KnownGame{}, fmt.Errorf("there is no game %.40q; the games are %s", name, strings.Join(names, ", "))
}
