//go:build !js

package cli

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"github.com/puzzles/puzzles/cmd/internal/home"
	"github.com/puzzles/puzzles/cmd/internal/store"
)

func (p *program) scoresCommand() *cobra.Command {
	var asJSON, all bool
	cmd := &cobra.Command{
		Use:       "scores [GAME]",
		Short:     "Show your best games",
		Args:      arguments(0, 1),
		ValidArgs: p.games.Names(),
		RunE: func(cmd *cobra.Command, args []string) error {
			warn := func(message string) { fmt.Fprintln(plainText{cmd.ErrOrStderr()}, "puzzles:", message) }
			tables := store.Open(store.Folder(home.Data()), warn).Tables()
			if len(args) > 0 {
				entry, err := p.findGame(args[0], cmd)
				name := cmp.Or(entry.Name, args[0]) // a script that is gone still has its scores
				tables = slices.DeleteFunc(tables, func(table []store.Score) bool { return !strings.EqualFold(table[0].Game, name) })
				if err != nil && len(tables) == 0 {
					return err
				}
			}
			if asJSON {
				return json.NewEncoder(cmd.OutOrStdout()).Encode(append([]store.Score{}, slices.Concat(tables...)...))
			}
			return printScores(plainText{cmd.OutOrStdout()}, tables, all)
		},
	}
	cmd.Flags().BoolVar(&all, "all", false, "show every game, and not the best ten of each table")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print every game as JSON, with the path of its record")
	return cmd
}

func printScores(out io.Writer, tables [][]store.Score, all bool) error {
	if len(tables) == 0 {
		_, err := fmt.Fprintln(out, "No scores yet. Finish a game, or give one up for a new one.")
		return err
	}
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', tabwriter.AlignRight)
	for n, table := range tables {
		if n > 0 {
			fmt.Fprintln(w)
		}
		fmt.Fprintf(w, "%s\n#\tScore\tMoves\tTime\tDate\t\n", heading(table[0]))
		shown := table
		if !all {
			shown = table[:min(len(table), 10)]
		}
		for i, s := range shown {
			rank, seconds := fmt.Sprint(i+1), int(s.Seconds+0.5)
			if s.Unranked {
				rank = "-"
			}
			fmt.Fprintf(w, "%s\t%d\t%d\t%d:%02d\t%s\t%s\n", rank, s.Score, s.Moves, seconds/60, seconds%60, s.Date.Local().Format(time.DateOnly), remarks(s))
		}
		if more := len(table) - len(shown); more > 0 {
			fmt.Fprintf(w, "  and %d more; --all shows them\n", more)
		}
	}
	return w.Flush()
}

// heading is the command line that plays a table's game.
func heading(s store.Score) string {
	words := []string{s.Game}
	for _, name := range slices.Sorted(maps.Keys(s.Options)) {
		words = append(words, strings.TrimSuffix("--"+name+"="+s.Options[name], "=true"))
	}
	if s.Timed > 0 {
		words = append(words, fmt.Sprintf("--timed=%gs", s.Timed))
	}
	if s.Level > 0 {
		words = append(words, fmt.Sprintf("--level=%d", s.Level))
	}
	return strings.Join(words, " ")
}

func remarks(s store.Score) string {
	var notes []string
	note := func(applies bool, text string) {
		if applies {
			notes = append(notes, text)
		}
	}
	note(s.Won, "won")
	note(s.GivenUp, "given up")
	note(s.Daily != "", "daily "+s.Daily)
	note(len(s.Assisted) > 0, "assisted")
	note(s.Unranked, "unranked")
	return strings.TrimRight("  "+strings.Join(notes, ", "), " ")
}
