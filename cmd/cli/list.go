//go:build !js

package cli

import (
	"encoding/json"
	"fmt"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/puzzles/puzzles/cmd/internal/app/catalog"
)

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
			tell(cmd, p.notices(catalog.Entry{})...)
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
