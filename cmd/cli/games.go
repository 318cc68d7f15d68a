//go:build !js

package cli

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/puzzles/puzzles/cmd/internal/catalog"
	"github.com/puzzles/puzzles/cmd/internal/suggest"
)

func (p *program) namesGame(name string) bool {
	_, ok := p.games.Find(name)
	return ok || catalog.IsFile(name)
}

// findGame returns the game of a GAME argument, or suggests a game or a subcommand of cmd.
func (p *program) findGame(name string, cmd *cobra.Command) (catalog.Entry, error) {
	if entry, ok := p.games.Find(name); ok {
		return entry, nil
	}
	if catalog.IsFile(name) {
		return catalog.File(name), nil
	}
	if _, err := os.Stat(name + catalog.Extension); err == nil {
		return catalog.File(name + catalog.Extension), nil
	}
	names := p.games.Names()
	for _, sub := range cmd.Commands() {
		names = append(names, sub.Name())
	}
	return catalog.Entry{}, unknownGame(name, names, "See them all with: puzzles list")
}

// unknownGame suggests the nearest of names, or else gives the cure.
func unknownGame(name string, names []string, cure string) error {
	if nearest, ok := suggest.Nearest(name, names); ok {
		cure = fmt.Sprintf("Did you mean %s?", nearest)
	}
	return usagef("unknown game %q. %s", name, cure)
}
