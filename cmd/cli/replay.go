//go:build !js

package cli

import (
	"encoding/json"
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/puzzles/puzzles/cmd/internal/app"
	"github.com/puzzles/puzzles/cmd/internal/app/catalog"
	"github.com/puzzles/puzzles/cmd/internal/command/pipe"
	"github.com/puzzles/puzzles/cmd/internal/system/textfile"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
)

func (p *program) replayCommand() *cobra.Command {
	var flags screenFlags
	var check bool
	var gif gifFlags
	cmd := &cobra.Command{
		Use:     "replay FILE",
		Short:   "Watch a record, check it, or make a GIF of it",
		Example: "  puzzles 2048 --record game.txt\n  puzzles replay game.txt\n  puzzles replay game.txt --gif game.gif",
		Args:    arguments(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := gif.check(cmd.Flags()); err != nil {
				return err
			}
			if gif.output != "" {
				return gif.write(cmd, p.games, args[0], flags.theme)
			}
			recording, end, err := readRecord(p.games, args[0])
			if err != nil {
				return err
			}
			if check {
				reply, err := pipe.Describe(end.Game(), end.State())
				if err != nil {
					return err
				}
				return json.NewEncoder(cmd.OutOrStdout()).Encode(reply)
			}
			screen, err := flags.open(cmd, new(app.Relay))
			if err != nil {
				return err
			}
			defer screen.close(cmd)
			return screen.run(cmd, render.Config{Replay: recording}, catalog.Entry{})
		},
	}
	cmd.Flags().BoolVar(&check, "check", false, "play it through and print its last position as a pipe reply")
	gif.addTo(cmd.Flags())
	flags.addTo(cmd.Flags())
	return cmd
}

// readRecord reads a record and plays it through. It returns the session at its end too.
func readRecord(games catalog.Catalog, path string) (*render.Recording, *match.Session, error) {
	r, err := openRecord(games, path)
	if err != nil {
		return nil, nil, err
	}
	end, err := r.Record.Replay(r.Rules)
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", path, err)
	}
	return &r, end, nil
}

// openRecord reads a record and finds its rules, but checks none of its moves.
func openRecord(games catalog.Catalog, path string) (r render.Recording, err error) {
	text, err := textfile.Read(path, match.MaxRecordSize)
	if err != nil {
		return r, err
	}
	if r.Record, err = match.ParsePackedRecord(text); err == nil {
		r.Rules, err = games.RulesOf(r.Record, filepath.Dir(path), ".")
	}
	if err != nil {
		return r, fmt.Errorf("%s: %w", path, err)
	}
	return r, nil
}
