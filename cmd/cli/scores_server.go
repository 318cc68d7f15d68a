//go:build !js

package cli

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"github.com/puzzles/puzzles/cmd/internal/app/catalog"
	"github.com/puzzles/puzzles/cmd/internal/online/api"
	"github.com/puzzles/puzzles/cmd/internal/online/client"
)

// The most that is asked of a server, whatever it says that it has.
const (
	mostTables  = 1000
	mostEntries = 100_000
	longestRead = 2 * time.Minute
)

// readServer returns a server's tables of a game, or of all games: the best ten of each, or all.
func readServer(ctx context.Context, server client.Server, game string, all bool) ([]api.Page, error) {
	ctx, cancel := context.WithTimeout(ctx, longestRead)
	defer cancel()
	summaries, err := server.Tables(ctx, game)
	if err != nil {
		return nil, err
	}
	tables, room := []api.Page{}, mostEntries
	for _, summary := range summaries[:min(len(summaries), mostTables)] {
		q := api.Query{Table: summary.Table, Page: 1, Limit: bestShown}
		if all {
			q.Limit = api.MaxLimit
		}
		table, err := server.Page(ctx, q)
		for room -= q.Limit; err == nil && all && q.Page < table.Pages && room > 0; room -= q.Limit {
			var next api.Page
			q.Page++
			next, err = server.Page(ctx, q)
			table.Scores = append(table.Scores, next.Scores[:min(len(next.Scores), q.Limit)]...)
		}
		if err != nil {
			return nil, err
		}
		tables = append(tables, table)
	}
	return tables, nil
}

// A serverScore is an entry with its table, so that the JSON is one list, as for local scores.
type serverScore struct {
	api.Table
	api.Entry
	Record string `json:"record"`
}

func encodeServerScores(out io.Writer, server client.Server, tables []api.Page) error {
	scores := []serverScore{}
	for _, table := range tables {
		for _, e := range table.Scores {
			scores = append(scores, serverScore{table.Table, e, string(server) + api.RecordPath(e.ID)})
		}
	}
	return json.NewEncoder(out).Encode(scores)
}

func printServerScores(out io.Writer, tables []api.Page, all bool) error {
	if len(tables) == 0 {
		_, err := fmt.Fprintln(out, "No scores yet. Play with --server, and choose Send score.")
		return err
	}
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', tabwriter.AlignRight)
	for n, table := range tables {
		if n > 0 {
			fmt.Fprintln(w)
		}
		// The name comes last, where its width moves no column.
		unscored := !slices.ContainsFunc(table.Scores, func(e api.Entry) bool { return e.Score != 0 })
		fmt.Fprintf(w, "%s\n#\t%sMoves\tTime\tDate\t  Name\n", client.Title(table.Table), scoreCell(unscored, "Score"))
		for _, e := range table.Scores {
			rank, moves := fmt.Sprint(e.Rank), fmt.Sprint(e.Moves)
			if table.Table.Unsolved(e, unscored) {
				rank, moves = "-", "unsolved"
			}
			fmt.Fprintf(w, "%s\t%s%s\t%s\t%s\t  %s\n", rank, scoreCell(unscored, e.Score), moves, api.Clock(e.Seconds),
				e.Date.Local().Format(time.DateOnly), client.OneLine(e.Name))
		}
		if more := table.Total - len(table.Scores); more > 0 {
			printMore(w, more, all)
		}
	}
	return w.Flush()
}

func showServer(cmd *cobra.Command, server client.Server, args []string, all, asJSON bool) error {
	game := strings.Join(args, "")
	if catalog.IsFile(game) {
		game = catalog.File(game).Name
	}
	tables, err := readServer(cmd.Context(), server, game, all)
	switch {
	case err != nil:
		return fmt.Errorf("cannot read the scores at %s: %w", server, err)
	case asJSON:
		return encodeServerScores(plainText{cmd.OutOrStdout()}, server, tables)
	}
	return printServerScores(plainText{cmd.OutOrStdout()}, tables, all)
}
