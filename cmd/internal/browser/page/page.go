// Package page makes the web page around a browser program.
package page

import (
	"bytes"
	_ "embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"image/color"
	"image/png"
	"io"
	"regexp"
	"slices"
	"sync"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/app/catalog"
	"github.com/puzzles/puzzles/cmd/internal/browser/wasm"
	"github.com/puzzles/puzzles/cmd/internal/browser/web"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/art"
)

var (
	//go:embed page.html
	markup string
	//go:embed loader.js
	loader string
	//go:embed shims.js
	shims string
	//go:embed licences.js
	licences string

	layout = sync.OnceValue(func() *template.Template {
		return template.Must(template.New("page").Funcs(template.FuncMap{"hex": hex}).Parse(markup))
	})
)

// A Page shows one game.
type Page struct {
	Settings web.Settings
	Games    catalog.Catalog // in which the game is found, unless it is a script
	Program  *wasm.Program
	// WasmURL is where the page fetches Program.Wasm, byte for byte and so with no
	// Content-Encoding. If it is empty, the page holds the wasm itself.
	WasmURL string
	// Nonce, unless it is empty, marks the page's scripts and styles for a Content-Security-Policy.
	Nonce string
	// TakeFocus has the game take the keyboard as it starts, even in a frame.
	TakeFocus bool
}

// partSize is how much of the wasm comes between two steps of the progress bar.
const partSize = 96 << 10

// WriteHTML writes the page.
func (p Page) WriteHTML(w io.Writer) error {
	// The page takes its title, colours and icon from the game's first scene.
	cfg, err := p.Settings.Config(p.Games, nil, match.Terms{Seed: 1, Began: time.Now()})
	if err != nil {
		return err
	}
	scene := render.NewController(cfg).Scene(time.Now())
	var icon bytes.Buffer
	if err := png.Encode(&icon, art.Icon(scene, 192)); err != nil {
		return err
	}
	data := map[string]any{
		"Title": scene.Title, "Theme": scene.Theme, "Summary": "",
		"Icon":       template.URL("data:image/png;base64," + base64.StdEncoding.EncodeToString(icon.Bytes())),
		"SettingsID": web.SettingsID, "Settings": p.Settings,
		"Support": template.JS(scriptEnd.ReplaceAllString(p.Program.Support, `\x3C$1`)), "Loader": template.JS(shims + licences + loader),
		"Notices": p.Program.Notices, "TakeFocus": p.TakeFocus,
		"Size": len(p.Program.Wasm), "WasmURL": p.WasmURL, "Nonce": p.Nonce,
	}
	if cfg.Session != nil {
		data["Summary"] = cfg.Session.Game().Info().Summary
	}
	if err := layout().Execute(w, data); err != nil || p.WasmURL != "" {
		return err
	}
	for part := range slices.Chunk(p.Program.Wasm, partSize) {
		if _, err := fmt.Fprintf(w, "<script>loader.part(\"%s\")</script>\n", base64.StdEncoding.EncodeToString(part)); err != nil {
			return err
		}
	}
	return nil
}

// scriptEnd matches what would change where a script element ends.
var scriptEnd = regexp.MustCompile(`(?i)<(/script|!--)`)

func hex(c color.RGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }
