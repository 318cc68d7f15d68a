//go:build !js

package cli

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"github.com/puzzles/puzzles/cmd/internal/app/store"
	"github.com/puzzles/puzzles/cmd/internal/online/api"
	"github.com/puzzles/puzzles/cmd/internal/online/client"
	"github.com/puzzles/puzzles/cmd/internal/system/home"
	"github.com/puzzles/puzzles/match"
)

// bestShown is how much of a table is shown without --all.
const bestShown = 10

func (p *program) scoresCommand() *cobra.Command {
	var asJSON, all bool
	var server serverFlag
	cmd := &cobra.Command{
		Use:       "scores [GAME]",
		Short:     "Show your best games, or a server's",
		Args:      arguments(0, 1),
		ValidArgs: p.games.Names(),
		RunE: func(cmd *cobra.Command, args []string) error {
			warn := func(message string) { tell(cmd, message) }
			st := store.Open(store.Folder(home.Data()), warn)
			if server != "" {
				if waiting := client.Flush(cmd.Context(), st.Outbox(), warn); waiting > 0 {
					warn(fmt.Sprint("scores that still wait for their servers: ", waiting))
				}
				return showServer(cmd, client.Server(server), args, all, asJSON)
			}
			tables := st.Tables()
			if len(args) > 0 {
				entry, err := p.findGame(args[0], cmd)
				name := cmp.Or(entry.Name, args[0]) // a script that is gone still has its scores
				tables = slices.DeleteFunc(tables, func(t store.Table) bool { return !strings.EqualFold(t.Scores[0].Game, name) })
				if err != nil && len(tables) == 0 {
					return err
				}
			}
			if asJSON {
				return encodeScores(cmd.OutOrStdout(), withGames(tables, p.games))
			}
			return printScores(plainText{cmd.OutOrStdout()}, withGames(tables, p.games), all)
		},
	}
	cmd.Flags().BoolVar(&all, "all", false, "show every game, and not the best ten of each table")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print every game as JSON, with the path of its record")
	cmd.Flags().Var(&server, "server", "show the tables of the leaderboard at this address, after sending the scores that wait")
	return cmd
}

func encodeScores(out io.Writer, tables []scoreTable) error {
	type starred struct {
		store.Score
		Stars *int `json:"stars,omitempty"`
	}
	scores := []starred{}
	for _, table := range tables {
		for _, s := range table.Scores {
			scores = append(scores, starred{s, table.stars(s)})
		}
	}
	return json.NewEncoder(out).Encode(scores)
}

// scoreCell returns a row's cell of points, which a table without any leaves out.
func scoreCell(unscored bool, value any) string {
	if unscored {
		return ""
	}
	return fmt.Sprint(value, "\t")
}

func printScores(out io.Writer, tables []scoreTable, all bool) error {
	if len(tables) == 0 {
		_, err := fmt.Fprintln(out, "No scores yet. Finish a game, or give one up for a new one.")
		return err
	}
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', tabwriter.AlignRight)
	for n, table := range tables {
		if n > 0 {
			fmt.Fprintln(w)
		}
		unscored := table.unscored()
		fmt.Fprintf(w, "%s\n#\t%sMoves\tTime\tDate\t\n", heading(table, tables), scoreCell(unscored, "Score"))
		shown := table.Scores
		if !all {
			shown = shown[:min(len(shown), bestShown)]
		}
		for i, s := range shown {
			rank := fmt.Sprint(i + 1)
			if s.Unranked {
				rank = "-"
			}
			fmt.Fprintf(w, "%s\t%s%d\t%s\t%s\t%s\n", rank, scoreCell(unscored, s.Score), s.Moves, api.Clock(s.Seconds),
				s.Date.Local().Format(time.DateOnly), remarks(s, table.starsText(s)))
		}
		if more := len(table.Scores) - len(shown); more > 0 {
			printMore(w, more, all)
		}
	}
	return w.Flush()
}

// printMore ends a table that has been cut short. Even with --all, a server's is cut at some length.
func printMore(w io.Writer, more int, all bool) {
	cure := "; --all shows them"
	if all {
		cure = ""
	}
	fmt.Fprintf(w, "  and %d more%s\n", more, cure)
}

// heading is the command line that plays a table's game. Where another game has the
// same name, it also says which script is meant.
func heading(t scoreTable, all []scoreTable) string {
	namesake := func(other scoreTable) bool {
		if other.Scores[0].Game != t.Scores[0].Game || other.Shelf == t.Shelf {
			return false
		}
		return other.Bundled != t.Bundled || other.Script != t.Script && other.Script != "" && t.Script != "" || title(other) == title(t)
	}
	if t.Bundled || !slices.ContainsFunc(all, namesake) {
		return title(t)
	}
	return fmt.Sprintf("%s (%s)", title(t), client.OneLine(cmp.Or(t.Script, "a script, on shelf "+t.Shelf)))
}

func title(t scoreTable) string {
	s := t.Scores[0]
	return client.Title(api.Table{Game: s.Game, Options: s.Options, Timed: s.Timed, Level: t.Level})
}

func remarks(s store.Score, stars string) string {
	var notes []string
	note := func(applies bool, text string) {
		if applies {
			notes = append(notes, text)
		}
	}
	note(s.Versus != "", strings.TrimSpace(stars+" "+sidesRemark(s)))
	note(s.Won && s.Versus == "", strings.TrimSpace(stars+" won"))
	note(s.GivenUp && s.Versus == "", "given up")
	note(s.Daily != "", "daily "+s.Daily)
	note(len(s.Assisted) > 0, "assisted")
	note(s.Unranked, "unranked")
	return strings.TrimRight("  "+strings.Join(notes, ", "), " ")
}

// sidesRemark says how a game for two ended, and against whom.
func sidesRemark(s store.Score) string {
	against := " against " + s.Versus
	if s.Versus == match.VersusHuman {
		against = " against a friend"
	}
	switch {
	case s.GivenUp:
		return "given up" + against
	case s.Winner == "":
		return "drawn" + against
	case s.Versus == match.VersusHuman:
		return s.Winner + " won" + against
	case s.Won:
		return "won" + against
	}
	return "lost" + against
}
