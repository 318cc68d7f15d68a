package main

import (
	"bufio"
	"fmt"
	"io"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/puzzles/puzzles/cmd/internal/online/api"
	online "github.com/puzzles/puzzles/cmd/internal/online/client"
	"github.com/puzzles/puzzles/cmd/internal/online/server/scoredb"
)

func (f *flags) listCommand() *cobra.Command {
	var s selection
	cmd := &cobra.Command{
		Use:        "list [GAME...]",
		Short:      "Show the tables, with the ID of each entry",
		Long:       "Show the tables of some games, or of all. An entry's ID is what\nrename, hide and restore take.",
		Example:    "  puzzles-server list --top 3\n  puzzles-server list slider --name ada\n  puzzles-server list --hidden",
		SuggestFor: []string{"scores"},
		RunE: func(cmd *cobra.Command, args []string) error {
			return f.withGames(cmd, args, func(db *scoredb.DB, games []scoredb.KnownGame) error {
				results, err := s.read(cmd, db, games)
				if err != nil {
					return err
				}
				out := bufio.NewWriter(cmd.OutOrStdout())
				for i, r := range results {
					if i > 0 {
						fmt.Fprintln(out)
					}
					printResult(out, r)
				}
				if len(results) == 0 {
					fmt.Fprintf(out, "There are no such entries in %v.\n", f.source)
				}
				printClosed(out, games)
				return out.Flush()
			})
		},
	}
	s.addTo(cmd)
	cmd.Flags().BoolVar(&s.hidden, "hidden", false, "only the hidden entries")
	return cmd
}

func printResult(out io.Writer, r scoredb.Result) {
	heading := title(r.Table)
	if r.Earlier {
		heading += fmt.Sprintf(" (earlier version %.8s)", r.Revision)
	}
	if r.Closed {
		heading += " (closed)"
	}
	fmt.Fprintln(out, heading)
	// The name comes last, where its width moves no column.
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintln(w, "ID\tRank\tScore\tMoves\tTime\tEnding\tSent\t  Name")
	row := func(e api.Entry, rank string) {
		if e.Rank > 0 {
			rank = strconv.Itoa(e.Rank)
		}
		fmt.Fprintf(w, "%d\t%s\t%d\t%d\t%s\t%s\t%s\t  %s\n", e.ID, rank, e.Score, e.Moves, api.Clock(e.Seconds), ending(e),
			e.Date.Local().Format("Jan 2 15:04"), printable(e.Name))
	}
	for _, e := range r.Ranked {
		row(e, "-")
	}
	for _, e := range r.Hidden {
		row(e, "hidden")
	}
	_ = w.Flush() // out keeps the error
}

// printClosed names the closed games, since some may have no table to show.
func printClosed(out io.Writer, games []scoredb.KnownGame) {
	var closed []string
	for _, game := range games {
		if game.Closed {
			closed = append(closed, printable(game.Name))
		}
	}
	if len(closed) > 1 && len(closed) == len(games) {
		fmt.Fprintf(out, "\nAll %d games are closed.\n", len(games))
	} else if len(closed) > 0 {
		fmt.Fprintf(out, "\nClosed: %s\n", strings.Join(closed, ", "))
	}
}

func title(t api.Table) string { return printable(t.Name()) }

// printable replaces what could steer a terminal. The server takes no such name, but one may have been written by hand.
func printable(text string) string { return online.OneLine(text) }
