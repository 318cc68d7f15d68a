//go:build !js

package cli

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/puzzles/puzzles/cmd/internal/app/catalog"
	"github.com/puzzles/puzzles/cmd/internal/command/suggest"
)

// lookUp returns the game of a GAME argument: a name, or a script's path with or without its extension.
func (p *program) lookUp(name string) (catalog.Entry, bool) {
	entry, listed := p.games.Find(name)
	switch {
	case listed && !entry.GivesWay():
		return entry, true
	case catalog.IsFile(name):
		return catalog.File(name), true
	case exists(name + catalog.Extension):
		return catalog.File(name + catalog.Extension), true
	case !listed && filepath.Ext(name) != "" && exists(name):
		return catalog.File(name), true
	}
	return entry, listed
}

func exists(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}

func (p *program) namesGame(name string) bool {
	_, ok := p.games.Find(name)
	return ok || catalog.IsFile(name) || catalog.IsMisnamed(name) && exists(name)
}

// findGame returns the game of a GAME argument, or suggests a file, a game or a subcommand of cmd.
func (p *program) findGame(name string, cmd *cobra.Command) (catalog.Entry, error) {
	entry, ok := p.lookUp(name)
	if ok && (entry.Path == "" || exists(entry.Path)) {
		return entry, nil
	}
	for _, path := range slices.Concat(catalog.Misnamings(name), catalog.Misnamings(filepath.Join(p.folder, name))) {
		if exists(path) {
			return entry, usagef("unknown game %q. Did you mean %s?", name, path)
		}
	}
	if near, found := scriptLike(name); found {
		return entry, fmt.Errorf("cannot read %s: there is no such file. Did you mean %s?", name, near)
	}
	if ok {
		return entry, nil // loading it says what is wrong with the path
	}
	names := p.games.Names()
	for _, sub := range cmd.Commands() {
		names = append(names, sub.Name())
	}
	return catalog.Entry{}, unknownGame(name, names, "See them all with: puzzles list")
}

// scriptLike returns the script that the path of a missing one most resembles, in the same folder.
func scriptLike(path string) (string, bool) {
	dir, file := filepath.Split(path)
	entries, _ := os.ReadDir(cmp.Or(dir, ".")) // a folder that cannot be read suggests nothing
	var names []string
	for _, entry := range entries {
		if name, ok := strings.CutSuffix(entry.Name(), catalog.Extension); ok && entry.Name() != file {
			names = append(names, name)
		}
	}
	name, isScript := strings.CutSuffix(file, catalog.Extension)
	nearest, ok := suggest.Nearest(name, names)
	return dir + nearest + catalog.Extension, ok && isScript
}

// firstCommands are those of the first release. The list never grows.
var firstCommands = strings.Fields("check completion config export help list new pipe replay scores sim stubs train")

// giveWay removes each later command whose name a player may have given to a game before there was such a command.
func (p *program) giveWay(root *cobra.Command) {
	for _, cmd := range slices.Clone(root.Commands()) {
		if entry, ok := p.lookUp(cmd.Name()); ok && !entry.GivesWay() && !slices.Contains(firstCommands, cmd.Name()) {
			root.RemoveCommand(cmd)
		}
	}
}

// notices say which of the player's scripts cannot be played by name, and how to play them.
// With a game, they are only those that the player may have meant by its name.
func (p *program) notices(game catalog.Entry) []string {
	var notices []string
	for _, script := range p.games.LeftOut(p.folder) {
		if game.Name == "" || strings.EqualFold(script.Name, game.Name) && game.Path == "" {
			notices = append(notices, fmt.Sprintf("%s is left out: %s. Rename it, or play it with: puzzles %s",
				filepath.Base(script.Path), script.Cause, shellWord(script.Path)))
		}
	}
	for _, entry := range p.games {
		if game.Name == "" && entry.Path != "" && slices.Contains(firstCommands, entry.Name) {
			notices = append(notices, fmt.Sprintf("%s has the name of a command. Pick it, or play it with: puzzles %s",
				filepath.Base(entry.Path), shellWord(entry.Path)))
		}
	}
	return notices
}

// unknownGame suggests the nearest of names, or else gives the cure.
func unknownGame(name string, names []string, cure string) error {
	if nearest, ok := suggest.Nearest(name, names); ok {
		cure = fmt.Sprintf("Did you mean %s?", nearest)
	}
	return usagef("unknown game %q. %s", name, cure)
}
