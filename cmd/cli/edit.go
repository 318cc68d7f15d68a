//go:build !js

package cli

import (
	"errors"
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/puzzles/puzzles/cmd/internal/app"
	"github.com/puzzles/puzzles/cmd/internal/app/catalog"
	"github.com/puzzles/puzzles/cmd/internal/command/edit"
	"github.com/puzzles/puzzles/cmd/internal/system/home"
	"github.com/puzzles/puzzles/match/mods"
	"github.com/puzzles/puzzles/render"
)

func (p *program) editCommand() *cobra.Command {
	var flags screenFlags
	cmd := &cobra.Command{
		Use:   "edit FILE",
		Short: "Paint a script's levels, and see how hard they are",
		Example: `  puzzles edit mygame.star         edit in the terminal
  puzzles edit mygame.star --gui   edit in a window`,
		Args: arguments(1, 1),
		ValidArgsFunction: func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
			return []string{catalog.Extension[1:]}, cobra.ShellCompDirectiveFilterFileExt
		},
		RunE: func(cmd *cobra.Command, args []string) error { return p.edit(cmd, &flags, args[0]) },
	}
	flags.addTo(cmd.Flags())
	return cmd
}

func (p *program) edit(cmd *cobra.Command, flags *screenFlags, name string) error {
	entry, err := p.findGame(name, cmd)
	if err != nil {
		return err
	}
	switch _, scripted := mods.Source(entry.Name); {
	case entry.Path != "":
	case exists(name + catalog.Extension):
		return usagef("%s is bundled. To edit your own file of that name: puzzles edit %s", entry.Name, name+catalog.Extension)
	case scripted:
		return usagef("%[1]s is bundled, so edit a copy of it:\n  puzzles new my%[1]s --from %[1]s\n  puzzles edit my%[1]s.star", entry.Name)
	default:
		return usagef("%s is written in Go, and has no maps to edit. Start from a script that has:\n  puzzles new mygame", entry.Name)
	}
	screen, err := flags.open(cmd, new(app.Relay))
	if err != nil {
		return err
	}
	draft, err := edit.Open(entry.Path, filepath.Join(home.Data(), "drafts"))
	if err != nil {
		return err
	}
	defer screen.close(cmd)
	err = screen.run(cmd, render.WithEditor(render.Config{}, draft), entry)
	if failure := draft.Close(); failure != nil {
		return errors.Join(err, fmt.Errorf("cannot keep your unsaved work: %w", failure))
	}
	if draft.Unsaved() {
		tell(cmd, "your unsaved work is kept. Go on with: puzzles edit "+shellWord(entry.Path))
	}
	return err
}
