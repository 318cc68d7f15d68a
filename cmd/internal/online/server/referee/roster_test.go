package referee_test

import (
	"log/slog"
	"os"
	"path/filepath"
	"testing"

	"github.com/puzzles/puzzles/cmd/internal/online/server/referee"
)

func TestAnEntryHidesOnlyAGameThatTheFirstReleaseLacks(t *testing.T) {
	folder := t.TempDir()
	for _, name := range []string{"Brood.star", "crates.star"} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte("game('Mine')\ndef on_tap(g, p): g[p] = 2\n"), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	for _, c := range []struct{ folder, name, title string }{{"", "brood", "Brood"}, {folder, "brood", "Mine"}, {folder, "crates", "Crates"}} {
		opened, err := referee.OpenFolder(c.folder, nil, slog.New(slog.DiscardHandler))
		if err != nil {
			t.Fatal(err)
		}
		if game, err := opened.Roster().Games.Find(c.name); err != nil || game.Title != c.title {
			t.Errorf("with the folder %q, %s is %q, %v; want %s", c.folder, c.name, game.Title, err, c.title)
		}
	}
}
