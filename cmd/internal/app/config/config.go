// Package config reads the user's config.toml.
package config

import (
	_ "embed"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/command/suggest"
	"github.com/puzzles/puzzles/cmd/internal/online/client"
	"github.com/puzzles/puzzles/cmd/internal/system/textfile"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
)

// Default is a config file that changes nothing, with a comment on each setting.
//
//go:embed default.toml
var Default string

const (
	maxSize = 1 << 20
	version = 1
)

// A Config is what the user's file says, on top of the defaults.
type Config struct {
	Settings render.Settings
	Renderer string        // or empty
	Server   client.Server // or empty
	Name     string        // to offer when a score is sent, or empty

	path  string
	games []entry // the options of games
}

// Load reads the config file at path, which need not exist. Errors name their line.
func Load(path string) (*Config, error) {
	c := &Config{Settings: render.DefaultSettings(), path: path}
	text, err := textfile.Read(path, maxSize)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) {
		return c, nil
	}
	if err != nil {
		return nil, err
	}
	entries, err := c.parse(text)
	if err != nil {
		return nil, err
	}
	// The version comes first, since a later format may have keys that this one lacks.
	slices.SortStableFunc(entries, func(a, b entry) int { return rank(a) - rank(b) })
	var bindings []entry
	for _, e := range entries {
		switch e.table {
		case "":
			if err := c.set(e.key, e.text()); err != nil {
				return nil, c.errorAt(e.line, "%v", err)
			}
		case "keys":
			bindings = append(bindings, e)
		default:
			c.games = append(c.games, e)
		}
	}
	return c, c.bind(bindings)
}

func rank(e entry) int {
	if e.table == "" && e.key == "version" {
		return 0
	}
	return 1
}

func (c *Config) errorAt(line int, format string, args ...any) error {
	return &match.SourceError{File: c.path, Line: line, Message: fmt.Sprintf(format, args...)}
}

var paces = map[string]float64{"none": 0, "off": 0, "false": 0, "slow": 0.6, "normal": 1, "fast": 2}

func (c *Config) set(key, value string) (err error) {
	word := strings.ToLower(value)
	switch key {
	case "version":
		if word != strconv.Itoa(version) {
			return fmt.Errorf("the config is of version %s, and this puzzles reads version %d", value, version)
		}
	case "theme":
		c.Settings.Theme, err = ParseTheme(value)
	case "renderer":
		c.Renderer, err = word, oneOf(word, render.Names())
	case "server":
		if c.Server = ""; value != "" {
			c.Server, err = client.ParseServer(value)
		}
	case "name":
		c.Name = strings.TrimSpace(value)
	case "mute":
		c.Settings.Muted, err = word == "true", oneOf(word, []string{"true", "false"})
	case "forecast":
		c.Settings.Forecast, err = word == "true", oneOf(word, []string{"true", "false"})
	case "idle_hint":
		c.Settings.IdleHint, err = parseIdle(word)
	case "volume":
		c.Settings.Volume, err = parseVolume(word)
	case "music_volume":
		c.Settings.MusicVolume, err = parseVolume(word)
	case "animation":
		pace, named := paces[word]
		if !named {
			if pace, err = strconv.ParseFloat(word, 64); err != nil || pace != 0 && !(pace >= 0.1 && pace <= 10) {
				err = errors.New("must be none, slow, normal, fast, or a speed from 0.1 to 10")
			}
		}
		c.Settings.Pace = pace
	default:
		return unknown("setting", key, []string{"theme", "renderer", "mute", "volume", "music_volume", "animation", "idle_hint", "forecast", "server", "name", "version"})
	}
	if err != nil {
		return fmt.Errorf("%s %w, not %q", key, err, value)
	}
	return nil
}

// parseVolume reads a percentage, or a fraction such as 0.5.
func parseVolume(text string) (float64, error) {
	n, err := strconv.ParseFloat(strings.TrimSuffix(text, "%"), 64)
	switch {
	case err != nil || !(n >= 0 && n <= 100):
		return 0, errors.New("must be from 0 to 100")
	case n <= 1 && strings.Contains(text, "."):
		return n, nil
	}
	return n / 100, nil
}

// parseIdle reads a number of seconds, where 0 means never.
func parseIdle(text string) (time.Duration, error) {
	if text == "off" || text == "false" {
		return 0, nil
	}
	n, err := strconv.ParseFloat(strings.TrimSuffix(text, "s"), 64)
	if err != nil || n != 0 && !(n >= 0.1 && n <= 3600) {
		return 0, errors.New("must be from 0.1 to 3600 seconds, or 0 for never")
	}
	return time.Duration(n * float64(time.Second)), nil
}

// ParseTheme returns the name of a theme as a user typed it.
func ParseTheme(text string) (string, error) {
	name := strings.NewReplacer("_", "-", " ", "-").Replace(strings.ToLower(text))
	if name == "contrast" {
		name = "high-contrast"
	}
	return name, oneOf(name, render.ThemeNames())
}

func oneOf(word string, words []string) error {
	if slices.Contains(words, word) {
		return nil
	}
	return errors.New("must be " + strings.Join(words, " or "))
}

func unknown(what, name string, known []string) error {
	if nearest, ok := suggest.Nearest(name, known); ok {
		return fmt.Errorf("unknown %s %q. Did you mean %s?", what, name, nearest)
	}
	if len(known) == 0 {
		return fmt.Errorf("unknown %s %q; there are none", what, name)
	}
	return fmt.Errorf("unknown %s %q; there are: %s", what, name, strings.Join(known, ", "))
}

// Options returns what the config chooses for a game, checked against its options.
func (c *Config) Options(info match.Info) (map[string]string, error) {
	chosen := map[string]string{}
	for _, e := range c.games {
		if e.table != fold(info.Name) {
			continue
		}
		var names []string
		for _, o := range info.Options {
			names = append(names, fold(o.Name))
		}
		i := slices.Index(names, e.key)
		if i < 0 {
			return nil, c.errorAt(e.line, "%v", unknown("option of "+info.Name, e.key, names))
		}
		if _, err := info.Options[i].Parse(e.text()); err != nil {
			return nil, c.errorAt(e.line, "%s %v, not %q", e.key, err, e.text())
		}
		chosen[info.Options[i].Name] = e.text()
	}
	return chosen, nil
}

// Games returns those of names that the config has options for, and an error for
// each table that is none of them.
func (c *Config) Games(names []string) (configured []string, strays []error) {
	seen := map[string]bool{}
	for _, e := range c.games {
		if seen[e.table] {
			continue
		}
		seen[e.table] = true
		if i := slices.IndexFunc(names, func(name string) bool { return fold(name) == e.table }); i >= 0 {
			configured = append(configured, names[i])
		} else {
			strays = append(strays, c.errorAt(e.tableLine, "%v", unknown("table", e.table, append([]string{"keys"}, names...))))
		}
	}
	return configured, strays
}
