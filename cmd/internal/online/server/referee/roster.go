package referee

import (
	"errors"
	"fmt"
	"log/slog"
	"os"
	"slices"
	"strings"

	"github.com/puzzles/puzzles/cmd/internal/app/catalog"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/script"
)

// A Roster is the games that are served, and the scripts that may yet be.
type Roster struct {
	Games Games
	// Waiting are the scripts that timed out as they loaded.
	Waiting catalog.Catalog
}

// Load returns the built-in games and the scripts in a folder, which may be "". A
// script that cannot be played is logged and left out, so that it stops no other.
func Load(folder string, log *slog.Logger) (Roster, error) {
	var ro Roster
	for _, entry := range catalog.New().WithFolder(folder) { // without the later games that a script there hides
		if entry.Path != "" {
			continue
		}
		game, err := load(entry)
		if err != nil {
			return Roster{}, err
		}
		ro.Games = append(ro.Games, game)
	}
	if folder == "" {
		return ro, nil
	}
	if _, err := os.ReadDir(folder); err != nil {
		return Roster{}, fmt.Errorf("cannot read the games folder: %w", err)
	}
	ro.Waiting = catalog.Catalog(nil).WithFolder(folder)
	return ro.Retry(log), nil
}

// Retry returns the roster with those of the waiting scripts that load.
func (ro Roster) Retry(log *slog.Logger) Roster {
	firstBuiltIn := slices.IndexFunc(ro.Games, func(g Game) bool { return !g.Entered })
	builtIn, next := ro.Games[firstBuiltIn:], Roster{Games: slices.Clone(ro.Games[:firstBuiltIn])}
	for _, entry := range ro.Waiting {
		game, err := load(entry)
		if _, findErr := builtIn.Find(entry.Name); findErr == nil {
			err = errors.New("a built-in game has that name; rename the file")
		}
		switch {
		case errors.Is(err, match.ErrTimeout):
			log.Warn("script timed out, and will be tried again", "file", entry.Path, "cause", err)
			next.Waiting = append(next.Waiting, entry)
		case err != nil:
			log.Warn("script left out", "file", entry.Path, "cause", err)
		default:
			next.Games = append(next.Games, game)
			if rules, ok := game.Rules.(*script.Rules); ok {
				rules.OnFileFault(func(fault *match.SourceError) { log.Warn("image or sound left out", "cause", fault) })
			}
		}
	}
	next.Games = append(next.Games, builtIn...)
	return next
}

func load(entry catalog.Entry) (Game, error) {
	rules, err := entry.Load(nil)
	if err != nil {
		return Game{}, err
	}
	game, err := match.NewGame(rules, nil)
	if err != nil {
		return Game{}, err
	}
	_, err = game.Start(1)
	return Game{rules.Info(), rules, entry.Path != ""}, err
}

// of is [Games.of], but for the game of a waiting script the error is [match.ErrTimeout].
func (ro Roster) of(record match.Record) (Game, error) {
	game, err := ro.Games.of(record)
	if errors.Is(err, ErrUnknownGame) && slices.ContainsFunc(ro.Waiting, func(e catalog.Entry) bool { return strings.EqualFold(e.Name, record.Game) }) {
		return Game{}, fmt.Errorf("loading %s %w", record.Game, match.ErrTimeout)
	}
	return game, err
}
