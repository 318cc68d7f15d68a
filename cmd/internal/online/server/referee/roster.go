package referee

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/puzzles/puzzles/cmd/internal/online/server/scoredb"
	"github.com/puzzles/puzzles/match"
)

// A Roster is the games that are served at one moment, and the scripts that may yet be.
type Roster struct {
	Games   Games
	Waiting Waiting
	Files   []scoredb.ServedFile // for the next start's [OpenFolder]
}

// Waiting are the names of the scripts in the folder that do not load, and have no earlier version that does.
type Waiting map[string]error

// ErrNotLoaded is matched by the error for a record of a script that is [Waiting].
var ErrNotLoaded = errors.New("does not load just now")

// Roster returns the games as they were at the last look.
func (f *Folder) Roster() Roster {
	ro := Roster{Waiting: Waiting{}}
	for _, e := range f.entries {
		switch {
		case e.game != nil:
			ro.Games = append(ro.Games, *e.game)
		case e.fault != nil && e.name != "":
			ro.Waiting[strings.ToLower(e.name)] = e.fault
		}
		if e.wasServed {
			ro.Files = append(ro.Files, scoredb.ServedFile{Path: e.path, Game: e.name, Source: e.goodText})
		}
	}
	slices.SortFunc(ro.Games, func(a, b Game) int { return strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)) })
	for i, builtIn := range f.catalog {
		if !slices.ContainsFunc(f.entries, func(e *entry) bool { return e.hides(builtIn) }) {
			ro.Games = append(ro.Games, f.builtIn[i])
		}
	}
	return ro
}

// of is [Games.of], but for the game of a waiting script the error is [match.ErrTimeout] or [ErrNotLoaded].
func (ro Roster) of(record match.Record) (Game, error) {
	game, err := ro.Games.of(record)
	switch fault := ro.Waiting[strings.ToLower(record.Game)]; {
	case fault == nil || !errors.Is(err, ErrUnknownGame):
		return game, err
	case errors.Is(fault, match.ErrTimeout):
		return Game{}, fmt.Errorf("loading %s %w", record.Game, match.ErrTimeout)
	}
	return Game{}, fmt.Errorf("the server's copy of %s %w", record.Game, ErrNotLoaded)
}
