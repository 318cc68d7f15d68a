// Package catalog knows the games that a program can play, by name or by file.
package catalog

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/puzzles/puzzles/cmd/internal/system/textfile"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/mods"
	"github.com/puzzles/puzzles/match/script"
)

// Extension ends the name of a script's file.
const Extension = ".star"

// An Entry is a game that can be loaded.
type Entry struct {
	Name     string
	Path     string      // of its script, if that is a file
	Featured bool        // whether it stands out at the top of the picker
	rules    match.Rules // if it is written in Go
	own      bool        // whether the program brought it
}

// File returns the entry of the script at path.
func File(path string) Entry {
	return Entry{Name: strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)), Path: path}
}

// IsOwn reports whether the game is the player's or the program's own, and not a bundled one.
func (e Entry) IsOwn() bool { return e.own || e.Path != "" }

// IsFile reports whether a GAME argument is a path and not a name.
func IsFile(game string) bool {
	return isScript(game) || strings.ContainsAny(game, `/\`)
}

// Load returns the entry's rules. Output, which may be nil, gets what a script prints.
func (e Entry) Load(output func(line string)) (match.Rules, error) {
	if e.rules != nil {
		return e.rules, nil
	}
	file, source := e.Name+Extension, ""
	if e.Path == "" {
		source, _ = mods.Source(e.Name)
	} else {
		var err error
		if source, err = textfile.Read(e.Path, script.MaxSize); err != nil {
			return nil, err
		}
		file = e.Path
	}
	rules, err := script.LoadFS(file, source, e.Folder(), output)
	if err != nil {
		return nil, err
	}
	return rules, nil
}

// A Catalog lists games. Of two with one name, the first wins.
type Catalog []Entry

// With returns the catalog with e at its end, unless that name is taken.
func (c Catalog) With(e Entry) Catalog {
	if _, taken := c.Find(e.Name); taken {
		return c
	}
	return append(c, e)
}

// RulesOf returns the rules that a record was played under. A record's script gets the files beside
// a script of the same name: in the first of dirs that has one, or else in the catalog.
func (c Catalog) RulesOf(r match.Record, dirs ...string) (match.Rules, error) {
	if r.Script != "" {
		rules, err := script.LoadFS(r.Game+Extension, r.Script, c.folderOf(r.Game, dirs), nil)
		if err != nil {
			return nil, err
		}
		return rules, nil
	}
	entry, ok := c.Find(r.Game)
	if bundled, hidden := New().Find(r.Game); hidden && entry.Path != "" { // a script's record would carry its text
		entry = bundled
	}
	if !ok {
		return nil, fmt.Errorf("the record is of %.40q, which this program does not have", r.Game)
	}
	return entry.Load(nil)
}

// Find returns the game of a name, in any letter case.
func (c Catalog) Find(name string) (Entry, bool) {
	i := slices.IndexFunc(c, func(e Entry) bool { return strings.EqualFold(e.Name, name) })
	if i < 0 {
		return Entry{}, false
	}
	return c[i], true
}

// Names returns the games' names, in order.
func (c Catalog) Names() []string {
	names := make([]string, len(c))
	for i, e := range c {
		names[i] = e.Name
	}
	return names
}
