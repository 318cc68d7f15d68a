//go:build !js

package cli

import (
	"encoding/json"
	"fmt"
	"os"
	"text/tabwriter"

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

func (p *program) listCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "list",
		Short: "List the games",
		Args:  arguments(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			type row struct {
				Name    string `json:"name"`
				Title   string `json:"title"`
				Summary string `json:"summary"`
			}
			var rows []row
			for _, entry := range p.games {
				r := row{Name: entry.Name, Title: entry.Name, Summary: "(has a fault; see puzzles check)"}
				if rules, err := entry.Load(nil); err == nil {
					r.Title, r.Summary = rules.Info().Title, rules.Info().Summary
				}
				rows = append(rows, r)
			}
			if asJSON {
				return json.NewEncoder(cmd.OutOrStdout()).Encode(rows)
			}
			table := tabwriter.NewWriter(plainText{cmd.OutOrStdout()}, 0, 0, 2, ' ', 0)
			for _, r := range rows {
				fmt.Fprintf(table, "%s\t%s\n", r.Name, r.Summary)
			}
			return table.Flush()
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return cmd
}

// arguments accepts from least to most arguments.
func arguments(least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) > most:
			return usagef("%q is one word too many\nUsage: %s", args[most], cmd.UseLine())
		case len(args) < least:
			return usagef("an argument is missing\nUsage: %s", cmd.UseLine())
		}
		return nil
	}
}
