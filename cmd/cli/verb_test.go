//go:build !js

package cli

import (
	"os"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/puzzles/puzzles/cmd/internal/app/catalog"
	"github.com/puzzles/puzzles/match"
)

// A flag of any other name would hide the option of somebody's game.
func TestFlagsBesideAGamesOptionsHaveReservedNames(t *testing.T) {
	root, seen := new(program).rootCommand(), 0
	for _, cmd := range append(root.Commands(), root) {
		if !cmd.DisableFlagParsing || cmd.Flags().Lookup("option") != nil { // it takes no game's options, or has a way to set any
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

func TestAPlayersScriptWinsOverLaterGamesAndCommands(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.Mkdir("games", 0o777); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"games/later1", "later2", "games/list", "sim", "games/game1", "game2", "games/crates", "mines"} {
		if err := os.WriteFile(name+".star", nil, 0o666); err != nil {
			t.Fatal(err)
		}
	}
	games := append(catalog.New(), catalog.Entry{Name: "game1"}, catalog.Entry{Name: "game2"}, catalog.Entry{Name: "game3"})
	p := &program{games: games.WithFolder("games")}
	root := p.rootCommand()
	root.AddCommand(&cobra.Command{Use: "later1"}, &cobra.Command{Use: "later2"}, &cobra.Command{Use: "later3"})
	p.giveWay(root)
	for name, stays := range map[string]bool{"later1": false, "later2": false, "later3": true, "list": true, "sim": true} {
		if cmd, _, _ := root.Find([]string{name}); (cmd != root) != stays {
			t.Errorf("%s runs the command %s", name, cmd.Name())
		}
	}
	for name, own := range map[string]bool{"game1": true, "game2": true, "game3": false, "crates": false, "mines": false, "later2": true} {
		if entry, err := p.findGame(name, root); err != nil || (entry.Path != "") != own {
			t.Errorf("%s is %+v, %v", name, entry, err)
		}
	}
}
