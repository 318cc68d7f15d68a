//go:build !js

package cli

import (
	"encoding/json"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/puzzles/puzzles/cmd/internal/catalog"
	"github.com/puzzles/puzzles/cmd/internal/pipe"
	"github.com/puzzles/puzzles/cmd/internal/textfile"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
)

func (p *program) replayCommand() *cobra.Command {
	var flags screenFlags
	var check bool
	cmd := &cobra.Command{
		Use:     "replay FILE",
		Short:   "Watch a record, or check it",
		Example: "  puzzles 2048 --record game.txt\n  puzzles replay game.txt",
		Args:    arguments(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			recording, end, err := readRecord(p.games, args[0])
			if err != nil {
				return err
			}
			if check {
				return json.NewEncoder(cmd.OutOrStdout()).Encode(pipe.Describe(end.Game(), end.State()))
			}
			screen, err := flags.open(cmd, new(relay))
			if err != nil {
				return err
			}
			return screen.run(cmd, render.Config{Replay: recording}, catalog.Entry{})
		},
	}
	cmd.Flags().BoolVar(&check, "check", false, "play it through and print its last position as a pipe reply")
	flags.addTo(cmd.Flags())
	return cmd
}

// readRecord reads a record and plays it through. It returns the session at its end too.
func readRecord(games catalog.Catalog, path string) (*render.Recording, *match.Session, error) {
	text, err := textfile.Read(path, match.MaxRecordSize)
	if err != nil {
		return nil, nil, err
	}
	var r render.Recording
	var end *match.Session
	if r.Record, err = match.ParseRecord(text); err == nil {
		r.Rules, err = games.RulesOf(r.Record)
	}
	if err == nil {
		end, err = r.Record.Replay(r.Rules)
	}
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", path, err)
	}
	return &r, end, nil
}
