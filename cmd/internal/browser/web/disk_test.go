package web

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/puzzles/puzzles/cmd/internal/app/catalog"
	"github.com/puzzles/puzzles/cmd/internal/app/store"
	"github.com/puzzles/puzzles/match"
)

// A memory is a storage with a quota.
type memory struct {
	items map[string]string
	quota int
}

func newMemory(quota int) memory { return memory{map[string]string{}, quota} }

func (m memory) get(key string) (string, bool) { value, ok := m.items[key]; return value, ok }
func (m memory) remove(key string)             { delete(m.items, key) }
func (m memory) keys() []string                { return slices.Collect(maps.Keys(m.items)) }

func (m memory) set(key, value string) error {
	used := len(value) - len(m.items[key])
	for _, other := range m.items {
		used += len(other)
	}
	if used > m.quota {
		return errFull
	}
	m.items[key] = value
	return nil
}

// Whatever tabs do to one save, each tab's game stays whole in some file until that tab ends it.
func TestTabsThatShareASaveLoseNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		const name = "saves/game/a.save"
		m := newMemory(1 << 20)
		m.items[keyPrefix+name] = "1\nstart\n"
		tabs, played := map[int]*disk{}, map[int]string{}
		for i := range 3 {
			tabs[i] = newDisk(m)
			tabs[i].Lock(name)
		}
		for step := 0; step < 12 && len(tabs) > 0; step++ {
			i := rapid.SampledFrom(slices.Sorted(maps.Keys(tabs))).Draw(t, "tab")
			var err error
			if rapid.IntRange(0, 4).Draw(t, "act") == 0 {
				err = tabs[i].Remove(name)
				delete(tabs, i)
				delete(played, i)
			} else {
				move := fmt.Sprintln("move", step)
				err, played[i] = tabs[i].Append(name, []byte(move)), played[i]+move
			}
			var files []string
			next := newDisk(m)
			for _, name := range next.List("saves/game") {
				data, _ := next.Read(name)
				files = append(files, string(data))
			}
			for _, moves := range played {
				if err != nil || !slices.Contains(files, "start\n"+moves) {
					t.Fatalf("%q is not in %q (%v)", moves, files, err)
				}
			}
			if len(files) > len(played)+1 {
				t.Fatalf("%d games have left the files %q", len(played), files)
			}
		}
	})
}

func TestAFullStorageGivesUpOnlyItsOldestRecords(t *testing.T) {
	m := newMemory(1000)
	m.items["another game's"] = strings.Repeat("x", 100)
	d := newDisk(m)
	write := func(name string, size int) error { return d.Write(name, make([]byte, size)) }
	if err := errors.Join(write("scores/s", 200), write("records/r/old", 200), write("records/r/new", 200), write("saves/a", 400)); err != nil {
		t.Fatal(err)
	}
	if got := d.List("records/r"); !slices.Equal(got, []string{"records/r/new"}) {
		t.Errorf("the records are %q", got)
	}
	if err := d.Append("saves/a", make([]byte, 900)); !errors.Is(err, errFull) {
		t.Errorf("got %v, want %v", err, errFull)
	}
	if err := write("records/r/huge", 2000); err != nil {
		t.Errorf("a record that cannot fit holds up its score: %v", err)
	}
	if save, _ := d.Read("saves/a"); len(save) != 400 || len(m.items) != 3 {
		t.Errorf("the save has %d bytes, and the keys are %q", len(save), m.keys())
	}
}

func TestEachPageResumesItsOwnGame(t *testing.T) {
	m := newMemory(1 << 20)
	visit := func(s Settings) int {
		st := store.Open(newDisk(m), func(warning string) { t.Error(warning) })
		defer st.Close()
		cfg, err := s.Config(catalog.New(), st, match.Terms{Seed: 99})
		if err != nil {
			t.Fatal(err)
		}
		st.Keep(cfg.Session)
		legal, _ := cfg.Session.Game().Legal(cfg.Session.State())
		if _, err := cfg.Session.Play(legal[0]); err != nil {
			t.Fatal(err)
		}
		return cfg.Session.State().Moves
	}
	const rules = "\ndef on_tap(g, p):\n    g[p] = 2\n"
	pages := []Settings{
		{Game: "2048"}, {Game: "2048", Seed: new(uint64(0))}, {Game: "2048", Seed: new(uint64(1))}, {Game: "2048", Daily: true},
		{Game: "crates"}, {Game: "crates", Level: 2},
		{Game: "mygame", Script: `game("One", size=3)` + rules}, {Game: "mygame", Script: `game("Other", size=3)` + rules},
	}
	for want := 1; want <= 2; want++ {
		for _, page := range pages {
			if moves := visit(page); moves != want {
				t.Errorf("visit %d of %+v ends after %d moves", want, page, moves)
			}
		}
	}
}
