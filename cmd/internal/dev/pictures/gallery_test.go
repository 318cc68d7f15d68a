package main

import (
	"bytes"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"github.com/puzzles/puzzles/cmd/internal/app/catalog"
)

func TestGalleryShowsEveryGameOnAPageOfItsOwn(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays and paints every game")
	}
	path := filepath.Join(t.TempDir(), "games.png")
	if err := writeGallery(path); err != nil {
		t.Fatal(err)
	}
	data, _ := os.ReadFile(path)
	if _, err := png.Decode(bytes.NewReader(data)); err != nil || len(data) > galleryBytes {
		t.Errorf("the picture has %d bytes: %v", len(data), err)
	}
	owners := map[any]string{}
	for _, entry := range catalog.New() {
		scene, err := sceneOf(entry)
		if err != nil {
			t.Fatal(err)
		}
		page := [2]any{scene.Theme.Page, scene.Theme.Backdrop.Top}
		if other, taken := owners[page]; taken {
			t.Errorf("%s has the page of %s", entry.Name, other)
		}
		owners[page] = entry.Name
	}
}
