package main

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/puzzles/puzzles/cmd/internal/online/api"
	"github.com/puzzles/puzzles/cmd/internal/online/server/scoredb"
	"github.com/puzzles/puzzles/cmd/internal/system/atomicfile"
)

func (f *flags) exportCommand() *cobra.Command {
	var s selection
	var file string
	cmd := &cobra.Command{
		Use:   "export [GAME...]",
		Short: "Write the results as CSV, for a spreadsheet",
		Long: "Write the results of some games, or of all, as CSV. Hidden entries are left out.\n" +
			"A name that a spreadsheet would take for a formula, a number or a date has an\napostrophe before it.",
		Example:    "  puzzles-server export -o results.csv\n  puzzles-server export slider --top 3",
		SuggestFor: []string{"csv", "results"},
		RunE: func(cmd *cobra.Command, args []string) error {
			if f.source.IsAt(file) {
				return errors.New("--output names the database itself")
			}
			return f.withGames(cmd, args, func(db *scoredb.DB, games []scoredb.KnownGame) error {
				results, err := s.read(cmd, db, games)
				if err != nil {
					return err
				}
				text, rows := resultsCSV(results)
				if file == "" || file == "-" {
					_, err = cmd.OutOrStdout().Write(text)
				} else if err = atomicfile.Write(file, text); err == nil {
					cmd.Printf("Wrote %s. Entries: %d.\n", file, rows)
				}
				return err
			})
		},
	}
	s.addTo(cmd)
	cmd.Flags().StringVarP(&file, "output", "o", "", "write to `FILE`, and not to standard output")
	return cmd
}

func resultsCSV(results []scoredb.Result) (text []byte, rows int) {
	b := bytes.NewBufferString("\uFEFF") // without which Excel does not read UTF-8
	w := csv.NewWriter(b)
	w.UseCRLF = true
	_ = w.Write(strings.Fields("game version options level timed daily assisted rank name score moves seconds ending sent_utc id")) // a buffer takes it all
	for _, r := range results {
		game, version := r.Game, "current"
		if !plainNumber.MatchString(game) { // such as 2048, which looks the same as a number
			game = textCell(game)
		}
		if r.Earlier {
			version = fmt.Sprintf("earlier %.8s", r.Revision)
		}
		table := []string{game, version, textCell(strings.Join(options(r.Table), " ")), unlessZero(r.Level), unlessZero(r.Timed), r.Daily, strconv.FormatBool(r.Assisted)}
		for _, e := range r.Ranked {
			_ = w.Write(append(table, unlessZero(e.Rank), textCell(e.Name), strconv.Itoa(e.Score), strconv.Itoa(e.Moves),
				strconv.FormatFloat(e.Seconds, 'f', -1, 64), ending(e), e.Date.Format(time.DateTime), strconv.FormatInt(e.ID, 10)))
		}
		rows += len(r.Ranked)
	}
	w.Flush()
	return b.Bytes(), rows
}

func unlessZero[N int | float64](n N) string {
	if n == 0 {
		return ""
	}
	return fmt.Sprint(n)
}

var (
	plainNumber = regexp.MustCompile(`^[1-9]\d{0,8}$`)
	// notText matches what may be read as something else: all that begins with neither a
	// letter nor a picture, a truth value, and a date such as "May 4" or "Sept2".
	notText = regexp.MustCompile(`(?i)^([^\pL\p{So}]|(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\pL*[ ,./-]*\d[\d ,./:-]*$)`)
	// innerFormula matches what begins a cell where a spreadsheet splits at semicolons, as in much of Europe.
	innerFormula = regexp.MustCompile(`;([\s"]*[=+@-])`)
)

// textCell returns a cell that a spreadsheet keeps as text.
func textCell(text string) string {
	text = innerFormula.ReplaceAllString(printable(text), ";'$1")
	if notText.MatchString(text) {
		return "'" + text
	}
	return text
}

// options returns a table's options as NAME=VALUE.
func options(t api.Table) []string {
	var all []string
	for _, name := range slices.Sorted(maps.Keys(t.Options)) {
		all = append(all, name+"="+t.Options[name])
	}
	return all
}
