package server

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/online/server/referee"
	"github.com/puzzles/puzzles/cmd/internal/online/server/scoredb"
	"github.com/puzzles/puzzles/match"
)

// renamingTime is how long an edited script may be served under its new name before the old one goes.
// Two that stand side by side for longer are two entries, however alike.
const renamingTime = 10 * time.Minute

// followRenames gives the tables of each game that has gone to the entry that is the same game, if one is.
func (c Config) followRenames(ctx context.Context) error {
	games, err := c.DB.Games(ctx)
	if err != nil {
		return err
	}
	for _, old := range games {
		served := slices.ContainsFunc(c.Games, func(g referee.Game) bool { return g.Name == old.Name })
		if served || c.Waiting[strings.ToLower(old.Name)] != nil {
			continue
		}
		name, err := c.newNameOf(ctx, old, games)
		if err == nil && name != "" {
			if err = c.DB.RenameGame(ctx, old.Name, name); err == nil {
				c.Log.Info("game renamed, and keeps its tables", "from", old.Name, "to", name)
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// newNameOf returns the entry that came after a game and has its text or is the most like it, or "".
func (c Config) newNameOf(ctx context.Context, old scoredb.Game, games []scoredb.Game) (string, error) {
	var recent []referee.Game
	for _, g := range games {
		switch game, err := c.Games.Find(g.Name); {
		case err != nil, game.Name != g.Name, !game.Entered, g.Since.Before(old.Since):
		case game.Revision == old.Revision, strings.EqualFold(game.Name, old.Name):
			return game.Name, nil
		case time.Since(g.Since) < renamingTime && g.Since.After(old.Since):
			recent = append(recent, game)
		}
	}
	if len(recent) == 0 {
		return "", nil
	}
	kept, ok, err := c.DB.Script(ctx, old.Name, old.Revision)
	if !ok {
		return "", err
	}
	before, err := referee.Earlier(kept)
	if errors.Is(err, match.ErrTimeout) {
		return "", err
	}
	name, most := "", 0.0
	for _, game := range recent {
		least := 0.8
		if game.Title == before.Title {
			least = 0.5
		}
		if shared := sharedLines(kept.Source, game.Script); game.Author == before.Author && shared >= least && shared > most {
			name, most = game.Name, shared
		}
	}
	return name, nil
}

// sharedLines returns the part of two texts' lines, from 0 to 1, that both have. Blank lines and comments do not count.
func sharedLines(a, b string) float64 {
	in := map[string]int{} // a bit for each text
	for i, text := range []string{a, b} {
		for line := range strings.Lines(text) {
			if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
				in[line] |= 1 << i
			}
		}
	}
	shared := 0
	for _, texts := range in {
		if texts == 3 {
			shared++
		}
	}
	return float64(2*shared) / float64(len(in)+shared)
}
