package edit

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/puzzles/puzzles/cmd/internal/app/catalog"
	"github.com/puzzles/puzzles/cmd/internal/command/rewrite"
	"github.com/puzzles/puzzles/cmd/internal/system/textfile"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/script"
)

// A file is the script as it was read or saved. Once its levels have IDs, it never changes.
type file struct {
	script *rewrite.Script
	maps   *rewrite.Maps
	rules  *script.Rules
	levels levels
}

func load(path, text string) (*script.Rules, error) {
	return script.LoadFS(path, text, catalog.File(path).Folder(), nil)
}

func readFile(path string) (*file, error) {
	data, err := textfile.ReadBytes(path, script.MaxSize)
	if err != nil {
		return nil, err
	}
	return parseFile(path, data)
}

// HasMaps reports whether the editor can open a script.
func HasMaps(path string) bool {
	_, err := readFile(path)
	return err == nil
}

func parseFile(path string, data []byte) (*file, error) {
	rules, err := load(path, textfile.Decode(data)) // first, since it explains a fault best
	if err != nil {
		return nil, err
	}
	game, err := match.NewGame(rules, nil)
	if err != nil {
		return nil, err
	}
	f := &file{rules: rules}
	if f.script, err = rewrite.Parse(path, data); err != nil {
		return nil, err
	}
	if err := f.findMaps(); err != nil {
		return nil, err
	}
	for i, m := range f.maps.List {
		at, err := game.AtLevel(i + 1)
		if err != nil {
			return nil, err
		}
		f.levels = append(f.levels, level{Map: m, Name: at.LevelInfo().Name, game: at})
	}
	return f, nil
}

// findMaps fails unless the script spells out the very levels that its game has.
func (f *file) findMaps() (err error) {
	const cure = `Write a first map out, as in: game(..., levels=["@.. .#. ..."], legend={"@": "hero"})
The editor then has a brush for each character of the legend. For a whole example: puzzles new mygame`
	f.maps, err = f.script.Maps()
	if err == nil && (len(f.maps.List) != f.rules.Info().Levels || !slices.ContainsFunc(f.maps.List, func(m rewrite.Map) bool { return m.Rows != nil })) {
		call, _ := f.script.Game() // which Maps has found
		err = f.script.Computed(call, "the levels")
	}
	switch {
	case errors.Is(err, rewrite.ErrNoLevels):
		return fmt.Errorf("%s: %w to edit\n%s", f.script.Path, err, cure)
	case errors.As(err, new(*rewrite.ComputedError)):
		return fmt.Errorf("%w, so there are no maps to edit\n%s", err, cure)
	}
	return err
}

// with returns the script with other levels. A collection writes a row of spaces as dashes, so those must be blank too.
func (f *file) with(ls levels) (*rewrite.Script, error) {
	if len(maps.Collect(f.rules.Legend())['-']) > 0 {
		for i, l := range ls {
			if slices.ContainsFunc(l.Rows, func(row string) bool { return strings.TrimSpace(row) == "" }) {
				return nil, fmt.Errorf("level %d cannot be written: %w", i+1, rewrite.ErrMisread)
			}
		}
	}
	return f.maps.Replace(ls.maps())
}

// gameOf returns the game that the file would hold with other levels.
func (f *file) gameOf(ls levels, level int) (*match.Game, error) {
	if ls.firstChange(f.levels) < 0 {
		return f.levels[level].game, nil
	}
	changed, err := f.with(ls)
	if err != nil {
		return nil, err
	}
	rules, err := load(changed.Path, changed.Text)
	if err != nil {
		return nil, err
	}
	game, err := match.NewGame(rules, nil)
	if err != nil {
		return nil, err
	}
	return game.AtLevel(level + 1)
}

// Save implements [service.Draft].
func (d *Draft) Save() error {
	changed, err := d.file.with(d.levels())
	if err != nil {
		return err
	}
	saved, err := parseFile(changed.Path, changed.Bytes()) // a script that would not load is not written
	if err != nil {
		return err
	}
	if _, err := changed.Save(); err != nil {
		return err
	}
	for i, l := range d.levels() {
		saved.levels[i].ID = l.ID
	}
	d.file, d.history[d.now] = saved, saved.levels
	d.step(d.now)
	return nil
}

// Refresh implements [service.Draft].
func (d *Draft) Refresh(from int) (level int, news string, err error) {
	path := d.file.script.Path
	data, err := textfile.ReadBytes(path, script.MaxSize)
	if err != nil {
		return from, "", err
	}
	if news, d.news = d.news, ""; news != "" { // go to the work that has come back
		from = min(max(d.levels().firstChange(d.file.levels), 0), len(d.levels())-1)
	}
	if bytes.Equal(data, d.file.script.Bytes()) {
		return from, news, nil
	}
	theirs, err := parseFile(path, data)
	if err != nil {
		return from, "", err
	}
	d.identify(d.file.levels, theirs.levels)
	id := d.levels()[from].ID
	news = "The file was changed elsewhere. That change is here now, with all of yours."
	for i, ours := range d.history {
		merged, clash := d.merge(d.file.levels, ours, theirs.levels)
		if d.history[i] = merged; i != d.now {
			continue
		}
		if level = merged.index(id); clash >= 0 {
			level = clash
			news = fmt.Sprintf("Level %d was also changed elsewhere. Both are kept: yours is now level %d.", clash, clash+1)
		}
	}
	d.file = theirs
	d.step(d.now)
	if level < 0 {
		level = from
	}
	return level, news, nil
}
