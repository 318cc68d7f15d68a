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

// leastShared is the part of its lines that a renamed script keeps. Teams that begin with one template share many too,
// and a wrong guess cannot be taken back.
const leastShared = 0.8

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
	before, err := referee.LoadEarlier(kept)
	if errors.Is(err, match.ErrTimeout) {
		return "", err
	}
	name, most := "", 0.0
	for _, game := range recent {
		sameTeam := game.Author == before.Author && (game.Author != "" || game.Title == before.Title)
		if shared := sharedLines(kept.Source, game.Script); sameTeam && shared >= leastShared && shared > most {
			name, most = game.Name, shared
		}
	}
	return name, nil
}

// sharedLines returns the part of two texts' lines, from 0 to 1, that both have.
func sharedLines(a, b string) float64 {
	inA, inB, shared := codeLines(a), codeLines(b), 0
	for line := range inA {
		if inB[line] {
			shared++
		}
	}
	return float64(2*shared) / float64(len(inA)+len(inB))
}

// codeLines returns the set of a script's lines that are neither blank nor comments.
func codeLines(text string) map[string]bool {
	lines := map[string]bool{}
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
			lines[line] = true
		}
	}
	return lines
}
