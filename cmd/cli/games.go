package cli

import (
	"encoding/json"
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/puzzles/puzzles/cmd/internal/suggest"
	"github.com/puzzles/puzzles/match"
)

func (p *program) namesGame(name string) bool {
	_, ok := p.lookup(name)
	return ok
}

func (p *program) lookup(name string) (match.Rules, bool) {
	for _, rules := range p.games {
		if strings.EqualFold(rules.Info().Name, name) {
			return rules, true
		}
	}
	return nil, false
}

// findGame returns the game of a name, or suggests a game or a subcommand of cmd.
func (p *program) findGame(name string, cmd *cobra.Command) (match.Rules, error) {
	if rules, ok := p.lookup(name); ok {
		return rules, nil
	}
	var names []string
	for _, rules := range p.games {
		names = append(names, rules.Info().Name)
	}
	for _, sub := range cmd.Commands() {
		names = append(names, sub.Name())
	}
	if nearest, ok := suggest.Nearest(name, names); ok {
		return nil, usagef("unknown game %q. Did you mean %s?", name, nearest)
	}
	return nil, usagef("unknown game %q. See them all with: puzzles list", name)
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
			for _, rules := range p.games {
				info := rules.Info()
				rows = append(rows, row{info.Name, info.Title, info.Summary})
			}
			if asJSON {
				return json.NewEncoder(cmd.OutOrStdout()).Encode(rows)
			}
			table := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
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
