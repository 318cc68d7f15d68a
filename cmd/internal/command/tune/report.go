package tune

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/puzzles/puzzles/cmd/internal/system/plural"
	"github.com/puzzles/puzzles/match/bot"
)

// A Report is what was found. docs/balancing.md describes its JSON.
type Report struct {
	Levels      []Level   `json:"levels"`
	Game        string    `json:"game"`
	Var         string    `json:"var"`
	Easier      Direction `json:"easier"`
	Bot         bot.Kind  `json:"bot"`
	Seed        uint64    `json:"seed"`
	Seconds     float64   `json:"seconds"`
	Interrupted bool      `json:"interrupted,omitempty"`

	unscored bool
}

// A Level is what was found for one level. A game without levels has level 0.
type Level struct {
	Level       int        `json:"level"`
	Value       int        `json:"value"`
	WinRate     float64    `json:"win_rate"` // at Value, on seeds that the search did not use
	WinInterval [2]float64 `json:"win_interval"`
	Games       int        `json:"games"`  // behind WinRate
	Played      int        `json:"played"` // with those of the search
	Target      float64    `json:"target"`
	Was         int        `json:"was"`
	Stars       []int      `json:"stars,omitempty"`
	Name        string     `json:"name,omitempty"`
	Note        string     `json:"note,omitempty"`    // why Value is used, though far from Target
	Problem     string     `json:"problem,omitempty"` // why Value is no answer
}

// Tuned returns the levels that have an answer.
func (r Report) Tuned() []Level {
	return slices.DeleteFunc(slices.Clone(r.Levels), func(l Level) bool { return l.Problem != "" })
}

// Err says which levels have no answer, if any.
func (r Report) Err() error {
	first := slices.IndexFunc(r.Levels, func(l Level) bool { return l.Problem != "" })
	switch {
	case first < 0:
		return nil
	case len(r.Levels) == 1:
		return errors.New(r.Levels[0].Problem)
	}
	return fmt.Errorf("%d of %d levels could not be tuned\n%s%s", len(r.Levels)-len(r.Tuned()), len(r.Levels), r.Levels[first].prefix(), r.Levels[first].Problem)
}

// Print writes the report for people to read.
func (r Report) Print(out io.Writer) error {
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', tabwriter.AlignRight)
	if r.Interrupted {
		fmt.Fprintf(w, "Interrupted, with %s done.\n", plural.Count(len(r.Levels), "level"))
	}
	if len(r.Levels) == 0 {
		return w.Flush()
	}
	games := 0
	for _, l := range r.Levels {
		games += l.Played
	}
	fmt.Fprintf(w, "%s, %s bot: %d games from seed %d in %.1f s\n", r.Game, r.Bot, games, r.Seed, r.Seconds)
	if r.Easier != unknown {
		fmt.Fprintf(w, "A %s value of %s is easier.\n", r.Easier, r.Var)
	}
	r.printTable(w)
	gap := "\n"
	for _, l := range r.Levels {
		if remark := cmp.Or(l.Problem, l.Note); remark != "" {
			fmt.Fprintf(w, "%s%s%s.\n", gap, l.prefix(), remark)
			gap = ""
		}
	}
	const fewGames = 30
	if slices.ContainsFunc(r.Tuned(), func(l Level) bool { return l.Games < fewGames }) {
		fmt.Fprintln(w, "\nWith so few games, the values are rough. Try --games 300.")
	}
	return w.Flush()
}

func (r Report) printTable(w io.Writer) {
	fmt.Fprintf(w, "\nLevel\tAim\tWas\t%s\tWon\t95%% sure\tGames\t", r.Var)
	switch {
	case !slices.ContainsFunc(r.Levels, func(l Level) bool { return l.Stars != nil }):
	case r.unscored:
		fmt.Fprint(w, "  Stars (most moves)")
	default:
		fmt.Fprint(w, "  Stars (score)")
	}
	for _, l := range r.Levels {
		level := "-"
		if l.Level > 0 {
			level = fmt.Sprint(l.Level)
		}
		fmt.Fprintf(w, "\n%s\t%s\t%d\t%d\t%s\t%.0f-%s\t%d\t", level, percent(l.Target), l.Was, l.Value,
			percent(l.WinRate), 100*l.WinInterval[0], percent(l.WinInterval[1]), l.Games)
		if l.Problem != "" {
			fmt.Fprint(w, "  not tuned")
		} else if l.Stars != nil {
			fmt.Fprint(w, "  ", list(l.Stars))
		}
	}
	fmt.Fprintln(w)
}

func (l Level) prefix() string {
	if l.Level == 0 {
		return ""
	}
	return fmt.Sprintf("Level %d: ", l.Level)
}

func percent(share float64) string { return fmt.Sprintf("%.0f%%", 100*share) }

// list writes numbers as a script does.
func list(numbers []int) string { return strings.ReplaceAll(fmt.Sprint(numbers), " ", ", ") }
