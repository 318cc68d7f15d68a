// Package web is the browser program: it plays what the [Settings] of its page ask
// for, and keeps games in the browser's storage.
package web

import (
	"cmp"
	"fmt"
	"io/fs"
	"testing/fstest"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/app/catalog"
	"github.com/puzzles/puzzles/cmd/internal/app/daily"
	"github.com/puzzles/puzzles/cmd/internal/app/store"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/script"
	"github.com/puzzles/puzzles/render"
)

// SettingsID names the element of a page that holds its settings as JSON. Each browser program
// has this text in it, which is how one is told from other wasm. Raise the version
// when an older browser program would misread a page.
const (
	SettingsID       = SettingsIDPrefix + "1"
	SettingsIDPrefix = "puzzles-settings-v"
)

// Edition is in each browser program after that of the first release, which knows less of the script API.
const Edition = "puzzles-edition-2"

// Settings are all that a page tells its browser program.
type Settings struct {
	Game    string            `json:"game,omitempty"`
	Script  string            `json:"script,omitempty"` // the game's rules, unless they are in Go
	Options map[string]string `json:"options,omitempty"`
	Level   int               `json:"level,omitempty"` // to start at
	// FormerNames are those that the game has had on its server. What is saved under them moves to Game.
	FormerNames []string `json:"former_names,omitempty"`
	// AtLevel opens Level at each visit, and not the level that the player has reached.
	AtLevel bool `json:"at_level,omitempty"`
	// Files are the images and sounds of the script, or of the one in Replay, by their paths.
	Files map[string][]byte `json:"files,omitempty"`

	Seed    *uint64 `json:"seed,omitempty,string"`
	Daily   bool    `json:"daily,omitempty"`
	Day     string  `json:"day,omitempty"` // the date of a Daily game, as 2006-01-02; empty for today
	TimedMS int64   `json:"timed_ms,omitempty"`

	Theme string `json:"theme,omitempty"`
	Mute  bool   `json:"mute,omitempty"`

	// Leaderboard is set if the page's own server takes scores. Without it, the browser program makes no request.
	Leaderboard bool `json:"leaderboard,omitempty"`
	// Server is the root of that server, relative to the page. Empty stands for the root of the page's host.
	Server string `json:"server,omitempty"`

	// Replay is the text of a record to watch, in place of a game to play.
	Replay string `json:"replay,omitempty"`

	// Print, unless nil, gets what a script prints. The program sets it, not the page.
	Print func(line string) `json:"-"`
}

// For returns the settings of a page that plays a game.
func For(game *match.Game) Settings {
	return Settings{Game: game.Info().Name, Script: game.Info().Script, Options: game.Choices(), Level: game.Level()}
}

// Config returns what a controller needs to show the page. A game is resumed from
// a store, unless that is nil. A new one has the given terms where the page sets none.
func (s Settings) Config(games catalog.Catalog, st *store.Store, terms match.Terms) (render.Config, error) {
	preferences := render.DefaultSettings()
	preferences.Theme, preferences.Muted = cmp.Or(s.Theme, preferences.Theme), s.Mute
	cfg := render.Config{Settings: &preferences, Daily: s.Daily, NoQuit: true}
	var err error
	if s.Replay != "" {
		cfg.Replay, err = s.recording(games)
		return cfg, err
	}
	game, err := s.game(games)
	if err != nil {
		return cfg, err
	}
	switch {
	case s.Daily:
		terms = s.day().Terms(terms.Began)
	case s.Seed != nil:
		terms.Seed = *s.Seed
	}
	terms.Limit = time.Duration(s.TimedMS) * time.Millisecond
	if st == nil {
		cfg.Session, err = match.NewSession(game, terms)
		return cfg, err
	}
	cfg.Session, err = s.begin(st, game, terms)
	return cfg, err
}

// day returns which daily game the page plays, if any.
func (s Settings) day() daily.Day {
	if !s.Daily {
		return ""
	}
	return cmp.Or(daily.Day(s.Day), daily.Today)
}

func (s Settings) rules(games catalog.Catalog) (match.Rules, error) {
	if s.Script != "" {
		return script.LoadFS(s.Game+catalog.Extension, s.Script, s.folder(), s.Print)
	}
	if entry, ok := games.Find(s.Game); ok {
		return entry.Load(s.Print)
	}
	return nil, fmt.Errorf("this page's browser program does not have the game %q", s.Game)
}

func (s Settings) folder() fs.FS {
	folder := fstest.MapFS{}
	for name, data := range s.Files {
		folder[name] = &fstest.MapFile{Data: data}
	}
	return folder
}

func (s Settings) game(games catalog.Catalog) (*match.Game, error) {
	rules, err := s.rules(games)
	if err != nil {
		return nil, err
	}
	game, err := match.NewGame(rules, s.Options)
	if err != nil {
		return nil, err
	}
	return game.AtLevel(cmp.Or(s.Level, game.Level()))
}

func (s Settings) recording(games catalog.Catalog) (*render.Recording, error) {
	record, err := match.ParsePackedRecord(s.Replay)
	if err != nil {
		return nil, err
	}
	var rules match.Rules
	if record.Script != "" {
		rules, err = script.LoadFS(record.Game+catalog.Extension, record.Script, s.folder(), nil)
	} else {
		rules, err = games.RulesOf(record)
	}
	return &render.Recording{Record: record, Rules: rules}, err
}
