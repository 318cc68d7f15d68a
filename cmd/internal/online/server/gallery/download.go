package gallery

import (
	"archive/zip"
	"maps"
	"mime"
	"net/http"
	"path"
	"slices"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/app/catalog"
)

func (s *Site) script(w http.ResponseWriter, r *http.Request) error {
	game, err := s.named(r)
	if err != nil || game.Script == "" {
		return errNoPage
	}
	file := game.Name + catalog.Extension
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	saveAs(w, file)
	serveFile(w, r, file, []byte(game.Script))
	return nil
}

// archive sends a folder with a game's script, images and sounds.
func (s *Site) archive(w http.ResponseWriter, r *http.Request) error {
	game, err := s.named(r)
	if err != nil || game.Script == "" {
		return errNoPage
	}
	files := map[string][]byte{game.Name + catalog.Extension: []byte(game.Script)}
	maps.Copy(files, catalog.FilesOf(game.Rules))
	w.Header().Set("Content-Type", "application/zip")
	saveAs(w, game.Name+".zip")
	archive := zip.NewWriter(w)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		// Most of these files are compressed already, and trying again would cost the server time for each visitor.
		header := &zip.FileHeader{Name: path.Join(game.Name, name), Method: zip.Store, Modified: time.Now()}
		header.SetMode(0o644)
		if file, err := archive.CreateHeader(header); err == nil {
			_, _ = file.Write(files[name]) // writing fails only if the visitor has gone
		}
	}
	_ = archive.Close()
	return nil
}

func saveAs(w http.ResponseWriter, file string) {
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": file}))
}
