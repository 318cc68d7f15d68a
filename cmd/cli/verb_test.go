//go:build !js

package cli

import (
	"testing"

	"github.com/spf13/pflag"

	"github.com/puzzles/puzzles/match"
)

// A flag of any other name would hide the option of somebody's game.
func TestFlagsBesideAGamesOptionsHaveReservedNames(t *testing.T) {
	root, seen := new(program).rootCommand(), 0
	for _, cmd := range append(root.Commands(), root) {
		if !cmd.DisableFlagParsing { // it takes no game's options
			continue
		}
		cmd.Flags().VisitAll(func(f *pflag.Flag) {
			if seen++; !match.ReservedOption(f.Name) {
				t.Errorf("%s has --%s, which a game may have as an option", cmd.Name(), f.Name)
			}
		})
	}
	if seen == 0 {
		t.Error("no command takes a game's options")
	}
}
