package main

import (
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"github.com/puzzles/puzzles/cmd/internal/online/api"
	"github.com/puzzles/puzzles/cmd/internal/online/server/scoredb"
)

// A selection is the flags that choose the entries to list or export.
type selection struct {
	top    int
	name   string
	hidden bool // whether to take only the hidden ones
}

func (s *selection) addTo(cmd *cobra.Command) {
	cmd.Flags().IntVar(&s.top, "top", 0, "only the best `N` of each table")
	cmd.Flags().StringVar(&s.name, "name", "", "only the names that contain `TEXT`, in any letter case")
	cmd.Args = func(*cobra.Command, []string) error {
		if s.top < 0 {
			return errors.New("--top must be 1 or more")
		}
		return nil
	}
}

// read returns the tables of some games with the chosen entries. An attempt that
// did not solve its puzzle has the rank 0, as a hidden entry has.
func (s selection) read(cmd *cobra.Command, db *scoredb.DB, games []scoredb.KnownGame) ([]scoredb.Result, error) {
	var chosen []scoredb.Result
	for _, game := range games {
		results, err := db.Results(cmd.Context(), game)
		if err != nil {
			return nil, err
		}
		for _, r := range results {
			unscored := !slices.ContainsFunc(r.Ranked, func(e api.Entry) bool { return e.Score != 0 })
			for i, e := range r.Ranked {
				if r.Unsolved(e, unscored) {
					r.Ranked[i].Rank = 0
				}
			}
			if r = s.narrow(r); len(r.Ranked)+len(r.Hidden) > 0 {
				chosen = append(chosen, r)
			}
		}
	}
	return chosen, nil
}

func (s selection) narrow(r scoredb.Result) scoredb.Result {
	switch {
	case s.hidden:
		r.Ranked = nil
	case s.top > 0:
		r.Ranked, r.Hidden = r.Ranked[:min(s.top, len(r.Ranked))], nil
	}
	if s.name != "" {
		part := fold(s.name)
		other := func(e api.Entry) bool { return !strings.Contains(fold(e.Name), part) }
		r.Ranked, r.Hidden = slices.DeleteFunc(r.Ranked, other), slices.DeleteFunc(r.Hidden, other)
	}
	return r
}

func fold(text string) string { return cases.Fold().String(norm.NFKC.String(text)) }

// ending says how an entry's game ended.
func ending(e api.Entry) string {
	switch {
	case e.Won:
		return "won"
	case e.GivenUp:
		return "given up"
	}
	return "over"
}
