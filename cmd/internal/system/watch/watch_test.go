package watch_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync/atomic"
	"testing"

	"github.com/puzzles/puzzles/cmd/internal/dev/rig"
	"github.com/puzzles/puzzles/cmd/internal/system/watch"
)

func TestEveryWayToSaveIsSeen(t *testing.T) {
	path := filepath.Join(t.TempDir(), "game.star")
	write := func(path, text string) error { return os.WriteFile(path, []byte(text), 0o666) }
	link := filepath.Join(t.TempDir(), "link.star")
	if err := write(path, "first"); err != nil {
		t.Fatal(err)
	}
	if os.Symlink(path, link) != nil {
		link = path // Windows may not allow links
	}
	var seen atomic.Value
	err := watch.File(t.Context(), link, func() {
		text, _ := os.ReadFile(link)
		seen.Store(string(text))
	})
	if err != nil {
		t.Fatal(err)
	}
	for how, save := range map[string]func(text string) error{
		"in place":       func(text string) error { return write(path, text) },
		"by rename":      func(text string) error { return errors.Join(write(path+".tmp", text), os.Rename(path+".tmp", path)) },
		"after a backup": func(text string) error { return errors.Join(os.Rename(path, path+"~"), write(path, text)) },
		"after removal":  func(text string) error { return errors.Join(os.Remove(path), write(path, text)) },
	} {
		if err := save(how); err != nil {
			t.Fatal(err)
		}
		rig.Eventually(t, func() error {
			if got := seen.Load(); got != how {
				return fmt.Errorf("saved %s, but last saw %v", how, got)
			}
			return nil
		})
	}
}

func TestAFileTypedInAnotherLetterCaseIsSeen(t *testing.T) {
	dir := t.TempDir()
	path, typed := filepath.Join(dir, "game.star"), filepath.Join(dir, "Game.star")
	if err := os.WriteFile(path, []byte("first"), 0o666); err != nil {
		t.Fatal(err)
	}
	// Where letter case matters, a hard link gives the file its second name.
	if err := os.Link(path, typed); err != nil && !errors.Is(err, os.ErrExist) {
		t.Skip("no hard links here:", err)
	}
	var seen atomic.Bool
	err := watch.File(t.Context(), typed, func() { seen.Store(true) })
	if err := errors.Join(err, os.WriteFile(path, []byte("second"), 0o666)); err != nil {
		t.Fatal(err)
	}
	rig.Eventually(t, func() error {
		if !seen.Load() {
			return errors.New("the save was not seen")
		}
		return nil
	})
}
