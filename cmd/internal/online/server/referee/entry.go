package referee

import (
	"bytes"
	"errors"
	"maps"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/app/catalog"
	"github.com/puzzles/puzzles/cmd/internal/system/textfile"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/script"
)

// The pauses before a script that timed out is tried again.
const firstPause, longestPause = time.Second, 5 * time.Minute

// An entry is one script of the folder.
type entry struct {
	path      string // as in a listing
	name      string
	wasServed bool   // under that name, in this run or an earlier one
	goodText  string // the last that loaded, or "". Only an entry that has one keeps others from its name
	game      *Game  // of goodText, or nil

	seen, tried  stamp // at the last look, and at the last try to load it
	fault        error // of that try
	pause        time.Duration
	retryAt      time.Time // if that try timed out
	unnamed      bool      // whether that try found no free name
	missingSince time.Time // or zero
}

// update loads an entry if its files have changed. The error says why it has no name.
func (f *Folder) update(e *entry, now time.Time) error {
	edited := !e.seen.equal(e.tried)
	if edited {
		e.pause = 0
	}
	if edited || e.unnamed || !e.retryAt.IsZero() && !now.Before(e.retryAt) {
		name, err := f.nameFor(e)
		e.tried, e.unnamed, e.retryAt = e.seen, err != nil, time.Time{}
		if err != nil {
			e.goodText = ""
			return err
		}
		e.name = name
		if timedOut := f.load(e); timedOut {
			e.pause = min(max(2*e.pause, firstPause), longestPause)
			e.retryAt = time.Now().Add(e.pause) // from the end of a try that may have been long
		}
	}
	if !e.retryAt.IsZero() {
		f.lookAgain(e.retryAt)
	}
	return nil
}

// load serves an entry's file or, if that does not load, its last good text.
func (f *Folder) load(e *entry) (timedOut bool) {
	file := f.full(e.path)
	var game Game
	text, fault := textfile.Read(file, script.MaxSize)
	if fault == nil {
		game, fault = loadScript(e.name, file, text)
	}
	err := fault
	if fault != nil && e.goodText != "" {
		game, err = loadScript(e.name, file, e.goodText) // with the images and sounds as they are now
	}
	if err == nil {
		f.serve(e, game)
	}
	if fault != nil && (e.fault == nil || e.fault.Error() != fault.Error()) {
		switch {
		case errors.Is(fault, match.ErrTimeout):
			f.log.Warn("script timed out, and will be tried again", "file", file, "cause", fault)
		case e.game != nil:
			f.log.Warn("script does not load, so its last good version is served", "game", e.name, "file", file, "cause", fault)
		default:
			f.log.Warn("script left out", "file", file, "cause", fault)
		}
		f.changed = f.changed || e.game == nil
	} else if fault == nil && e.fault != nil {
		f.log.Info("script loads again", "game", e.name, "file", file)
	}
	e.fault = fault
	return errors.Is(fault, match.ErrTimeout) || errors.Is(err, match.ErrTimeout)
}

// serve makes a game the entry's, unless it has the same one already.
func (f *Folder) serve(e *entry, game Game) {
	file := f.full(e.path)
	switch {
	case e.game == nil:
		for _, old := range f.replaced(game.Name, game.Script) {
			f.log.Info("script moved", "from", f.full(old.path), "to", file)
			f.remove(old)
		}
		f.log.Info("game added", "game", game.Name, "file", file)
	case e.game.Revision == game.Revision && maps.EqualFunc(catalog.FilesOf(e.game.Rules), catalog.FilesOf(game.Rules), bytes.Equal):
		return
	default:
		f.log.Info("game changed", "game", game.Name, "file", file)
	}
	e.game, e.goodText, e.wasServed, f.changed = &game, game.Script, true, true
	game.Rules.(*script.Rules).OnFileFault(func(fault *match.SourceError) {
		f.log.Warn("image or sound left out", "file", file, "cause", inFile(fault, file))
	})
}

// loadScript makes a game of a text, with the images and sounds beside a file.
func loadScript(name, file, text string) (Game, error) {
	rules, err := script.LoadFS(name+catalog.Extension, text, catalog.File(file).Folder(), nil)
	if err != nil {
		return Game{}, inFile(err, file)
	}
	game, err := match.NewGame(rules, nil)
	if err == nil {
		_, err = game.Start(1)
	}
	return Game{Info: rules.Info(), Rules: rules, Entered: true}, inFile(err, file)
}

// inFile puts the script's real file in an error. The rules know only the name of their game.
func inFile(err error, file string) error {
	fault, ok := errors.AsType[*match.SourceError](err)
	if !ok || errors.Is(err, match.ErrTimeout) {
		return err
	}
	moved := *fault
	moved.File = file
	return &moved
}
