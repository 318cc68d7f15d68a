package web

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/app/catalog"
	"github.com/puzzles/puzzles/cmd/internal/app/store"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
)

func readSample(t *testing.T, name string, value any) {
	file, err := os.Open(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	decoder := json.NewDecoder(file)
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(value); err != nil {
		t.Fatal(err)
	}
}

// The samples are frozen: the settings of three pages, and what a browser kept after a move in two of them.
func TestPagesOfVersion1ResumeTheirGames(t *testing.T) {
	var pages map[string]Settings
	readSample(t, "v1-settings.json", &pages)
	m := newMemory(1 << 20)
	readSample(t, "v1-storage.json", &m.items)
	st := store.Open(newDisk(m), func(warning string) { t.Error(warning) })
	defer st.Close()
	open := func(name string) render.Config {
		cfg, err := pages[name].Config(catalog.New(), st, match.Terms{Began: time.Date(2026, 12, 25, 5, 0, 0, 0, time.UTC)})
		if err != nil {
			t.Fatal(err)
		}
		return cfg
	}
	for name, want := range map[string]string{
		"play":  "map[sides:20] 2 18446744073709551615 1m30s 1 [2 .] dark true true",
		"daily": "map[] 0 14330060425988520538 0s 1 [2 . . . 2 . . . . . . . 2 . . .] auto false false",
	} {
		cfg := open(name)
		s := cfg.Session
		got := fmt.Sprint(s.Game().Choices(), s.Game().Level(), s.Terms().Seed, s.Terms().Limit, s.State().Moves, match.FormatBoard(s.State().Board),
			" ", cfg.Settings.Theme, " ", cfg.Settings.Muted, pages[name].Leaderboard)
		if got != want {
			t.Errorf("the page %s opens as %q, want %q", name, got, want)
		}
	}
	if r := open("watch").Replay.Record; r.Len() != 1 || r.Move(0).String() != "1.500 up" {
		t.Errorf("the replay is of %s", r)
	}
}
