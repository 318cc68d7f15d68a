//go:build !js

package cli

import (
	"testing"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/app"
	"github.com/puzzles/puzzles/cmd/internal/app/catalog"
	"github.com/puzzles/puzzles/cmd/internal/app/config"
	"github.com/puzzles/puzzles/cmd/internal/app/store"
	"github.com/puzzles/puzzles/render"
)

// BenchmarkPickerFirstScene loads all bundled games, and looks up the player's progress in each.
func BenchmarkPickerFirstScene(b *testing.B) {
	s := launcher{screen: &screen{config: new(config.Config), printed: new(app.Relay)}, games: catalog.New(), flags: new(playFlags)}
	s.OpenStore(store.Folder(b.TempDir()))
	defer s.Close()
	b.ReportAllocs()
	for b.Loop() {
		c := render.NewController(render.Config{Offers: s.offers, Keeper: s.Store})
		c.Scene(time.Now())
		c.Close(time.Now())
	}
}
