package sim

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/puzzles/puzzles/cmd/internal/system/plural"
	"github.com/puzzles/puzzles/match/bot"
)

// Print writes the report for people to read.
func (r Report) Print(out io.Writer) error {
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', tabwriter.AlignRight)
	if r.Interrupted {
		fmt.Fprintln(w, "Interrupted. Only the games that had ended count, and short ones end first.")
	}
	fmt.Fprintf(w, "%s, %s: %s from seed %d, %s in %.2f s", r.Game, r.bots(), plural.Count(r.Games, "game"), r.Seed, plural.Count(r.Moves, "move"), r.Seconds)
	if r.Games == 0 {
		fmt.Fprintln(w)
		return w.Flush()
	}
	fmt.Fprintf(w, " (%.0f a second)\n", float64(r.Moves)/max(r.Seconds, 1e-6))
	if r.Stopped > 0 {
		fmt.Fprintf(w, "%d of them were stopped by --max-moves.\n", r.Stopped)
	}
	switch {
	case len(r.Players) > 0:
		r.printSides(w)
	case r.unwinnable:
		fmt.Fprintln(w, "\nThe game has no win.")
	default:
		fmt.Fprintf(w, "\nWon: %s\n", r.wins())
	}
	if r.BestScore != 0 || r.MeanScore != 0 {
		fmt.Fprintf(w, "Score: mean %.0f, median %d, best %d (seed %d)\n\n", r.MeanScore, r.MedianScore, r.BestScore, r.BestSeed)
		r.printHistogram(w)
	}
	r.printReached(w)
	r.printLevels(w)
	return w.Flush()
}

// bots says who played.
func (r Report) bots() string {
	if len(r.Players) > 0 {
		return r.Players[0].Bot + " against " + r.Players[1].Bot
	}
	return string(r.Bot) + " bot"
}

func (s Summary) wins() string {
	return fmt.Sprintf("%s (95%% sure: %s to %s)", percent(s.WinRate), percent(s.WinInterval[0]), percent(s.WinInterval[1]))
}

func percent(share float64) string { return fmt.Sprintf("%.1f%%", 100*share) }

func bar(share float64) string {
	if share == 0 {
		return ""
	}
	return "  " + strings.Repeat("#", max(int(40*share+0.5), 1))
}

func (r Report) printHistogram(w io.Writer) {
	most := slices.MaxFunc(r.Histogram, func(a, b Bin) int { return a.Games - b.Games }).Games
	fmt.Fprintln(w, "From\tGames\t")
	for _, bin := range r.Histogram {
		fmt.Fprintf(w, "%d\t%d\t%s\n", bin.From, bin.Games, bar(float64(bin.Games)/float64(most)))
	}
}

// printReached begins at the highest tile that every game reached.
func (r Report) printReached(w io.Writer) {
	if len(r.Reached) > 0 {
		fmt.Fprintln(w, "\nTile\tReached\t")
	}
	for _, tile := range slices.Sorted(maps.Keys(r.Reached)) {
		if share := r.Reached[tile]; share > 0 && r.Reached[2*tile] < 1 {
			fmt.Fprintf(w, "%d\t%s\t%s\n", tile, percent(share), bar(share))
		}
	}
}

func (r Report) printLevels(w io.Writer) {
	first, unsolvable := r.Levels[0], r.unsolvable()
	withSolutions := first.Solution != nil && unsolvable == ""
	if first.Level > 0 {
		r.printTable(w, withSolutions)
	} else if withSolutions {
		fmt.Fprintf(w, "\nShortest win of seed %d: %s\n", r.Seed, first.Solution)
	}
	if unsolvable != "" {
		fmt.Fprintf(w, "\nThe game %s, so no win is certain.\nThe solver played as the search bot does.\n", unsolvable)
	}
}

// unsolvable returns the verdict of all levels if it is that the game has secrets or chance, or "".
func (r Report) unsolvable() string {
	for _, reason := range []error{bot.ErrSecret, bot.ErrChance} {
		other := func(l Level) bool { return l.Solution == nil || l.Solution.Verdict != reason.Error() }
		if !slices.ContainsFunc(r.Levels, other) {
			return reason.Error()
		}
	}
	return ""
}

func (r Report) printTable(w io.Writer, withSolutions bool) {
	fmt.Fprint(w, "\nLevel\tGames\tWon\t95% sure\tMean score\tMean moves\t")
	if withSolutions {
		fmt.Fprint(w, "  Shortest win")
	}
	unplayed := 0
	for _, l := range r.Levels {
		switch {
		case l.Games == 0:
			unplayed++
			fmt.Fprintf(w, "\n%d\t0\t-\t-\t-\t-\t", l.Level)
		case r.unwinnable:
			fmt.Fprintf(w, "\n%d\t%d\t-\t-\t%.0f\t%.1f\t", l.Level, l.Games, l.MeanScore, l.meanMoves())
		default:
			fmt.Fprintf(w, "\n%d\t%d\t%s\t%.0f-%.0f%%\t%.0f\t%.1f\t", l.Level, l.Games, percent(l.WinRate),
				100*l.WinInterval[0], 100*l.WinInterval[1], l.MeanScore, l.meanMoves())
		}
		if withSolutions {
			fmt.Fprint(w, "  ", l.Solution)
		}
	}
	fmt.Fprintln(w)
	if unplayed > 0 && !r.Interrupted {
		fmt.Fprintf(w, "\nNo game was left for %d of the %d levels: --games counts the games of all levels together.\n", unplayed, len(r.Levels))
	}
}

func (s Solution) String() string {
	if s.Verdict != solved {
		return s.Verdict
	}
	return plural.Count(len(s.Moves), "move")
}
