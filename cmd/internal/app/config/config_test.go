package config_test

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"github.com/puzzles/puzzles/cmd/internal/app/config"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/jewels"
	"github.com/puzzles/puzzles/match/twenty48"
	"github.com/puzzles/puzzles/render"
	_ "github.com/puzzles/puzzles/render/term" // registers "term"
)

// A window stands in for the real one, which these tests need only by name.
type window struct{}

func (window) Run(*render.Controller) error { return nil }

func init() { render.Register("gui", window{}) }

// A reading is all that a config says.
type reading struct {
	settings render.Settings
	renderer string
	choices  string
}

// read returns what a config says, or its first mistake.
func read(t *testing.T, text string) (reading, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "config.toml")
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	c, err := config.Load(path)
	if err != nil {
		return reading{}, err
	}
	if _, strays := c.Games([]string{"2048", "jewels"}); strays != nil {
		return reading{}, strays[0]
	}
	r := reading{settings: c.Settings, renderer: c.Renderer}
	for _, rules := range []match.Rules{twenty48.Rules{}, jewels.Rules{}} {
		options, err := c.Options(rules.Info())
		if err != nil {
			return reading{}, err
		}
		game, err := match.NewGame(rules, options)
		if err != nil {
			t.Fatal(err)
		}
		r.choices += fmt.Sprint(game.Choices())
	}
	return r, nil
}

func TestVersion1ReadsHoweverItIsSaved(t *testing.T) {
	data, err := os.ReadFile(filepath.Join("testdata", "v1.toml"))
	if err != nil {
		t.Fatal(err)
	}
	clean := strings.ReplaceAll(string(data), "\r\n", "\n")
	want := reading{
		render.Settings{Keys: render.DefaultSettings().Keys, Theme: "high-contrast", Volume: 0.4, MusicVolume: 1, Muted: true, Forecast: true},
		"gui", "map[size:5x5 target:512]map[mode:zen size:8x6 specials:true]",
	}
	keys := want.settings.Keys
	keys[render.Left], keys[render.Undo] = []render.Key{"j", render.KeyLeft}, []render.Key{render.KeyBackspace, "ж"}
	keys[render.Down] = []render.Key{render.KeyDown, "s"} // j has lost its default action
	little, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	big, _ := unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewEncoder().String(clean)
	for name, text := range map[string]string{
		"clean": clean, "BOM": "\uFEFF" + clean, "CRLF": strings.ReplaceAll(clean, "\n", "\r\n"),
		"UTF-16": little, "UTF-16BE": big, "capitals": strings.ToUpper(clean),
		"no-break spaces": strings.ReplaceAll(clean, " ", "\u00a0"),
		"no version":      strings.Replace(clean, "version = 1", "", 1),
	} {
		if got, err := read(t, text); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %v; want %+v", name, got, err, want)
		}
	}
}

func TestDefaultChangesNothing(t *testing.T) {
	uncommented := regexp.MustCompile(`(?m)^# (\w+ = )`).ReplaceAllString(config.Default, "$1")
	for _, text := range []string{config.Default, uncommented} {
		if got, err := read(t, text); err != nil || !reflect.DeepEqual(got, reading{render.DefaultSettings(), "term", "map[]map[]"}) {
			t.Errorf("got %+v, %v", got, err)
		}
	}
}

func TestMistakesAreNamedWithTheirLine(t *testing.T) {
	for text, want := range map[string]string{
		"\nthem = 'dark'":                        `:2: unknown setting "them". Did you mean theme?`,
		"theme = 'pink'":                         `:1: theme must be`,
		"\ntheme = dark":                         `:2: `,
		"volume = 101":                           `:1: volume must be from 0 to 100`,
		"animation = 99":                         `:1: animation must be none`,
		"sparkle = 1\nversion = 2":               `:2: the config is of version 2`,
		"mute = true\n\nmute = false":            `:3: "mute" is set twice, first on line 1`,
		"mute = true\nMUTE = false":              `:2: "mute" is set twice, first on line 1`,
		"[keys]\nleft = ['x']\nleft = ['z']":     `:3: "left" is set twice, first on line 2`,
		"[keys]\nleft = ['x']\n[keys]\nup = 'z'": `:3: `,
		"[keys]\nlfet = ['x']":                   `:2: unknown action "lfet"`,
		"[keys]\nleft = ['f13']":                 `:2: unknown key "f13"`,
		"[keys]\nleft = ['x']\n\nundo = ['X']":   `:4: the key "X" is bound twice: to undo here, and to left on line 2`,
		"keys = {up = 'esc', quit = 'Escape'}":   `:1: the key "Escape" is bound twice`,
		"[2048]\n\nsise = 5":                     `:3: unknown option of 2048 "sise". Did you mean size?`,
		"[2048]\nsize = 99":                      `:2: size must be from 2 to 16`,
		"\n[jewles]\nsize = 8":                   `:2: unknown table "jewles". Did you mean jewels?`,
		strings.Repeat("#\n", 1<<19+1):           ` is larger than the limit of 1 MiB`,
	} {
		if _, err := read(t, text); err == nil || !strings.Contains(err.Error(), "config.toml"+want) {
			t.Errorf("%.50q: got %v, want %s", text, err, want)
		}
	}
}

func TestTheCoachsSettings(t *testing.T) {
	got, err := read(t, "idle-hint = 2.5\nforecast = false\n")
	if err != nil || got.settings.IdleHint != 2500*time.Millisecond || got.settings.Forecast {
		t.Errorf("got %+v, %v", got.settings, err)
	}
	if _, err := read(t, "idle_hint = -1\n"); err == nil || !strings.Contains(err.Error(), "seconds") {
		t.Errorf("for a negative time, the error is %v", err)
	}
}

func TestAStrayCharacterIsNamedAsItWasTyped(t *testing.T) {
	for text, want := range map[string]string{
		"theme = “dark”": "“", "name = 'é'\ntheme = ‘dark’": "‘", "[keys]\nleft = ['ж', «j»]": "«",
		"“theme” = 'dark'": "“", "mute = true ж": "ж", "[2048]\nsize = 8×6": "×", "[“keys”]": "“",
	} {
		if _, err := read(t, text); err == nil || !strings.Contains(err.Error(), "'"+want+"'") {
			t.Errorf("%q: got %v, want it to name %s", text, err, want)
		}
	}
}
