package sim

import (
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"
)

func chartOf(t *testing.T, style ChartStyle, levels ...Summary) string {
	t.Helper()
	r := Report{Summary: Summary{Games: 100 * len(levels)}}
	for i, s := range levels {
		r.Levels = append(r.Levels, Level{Level: i + 1, Summary: s})
	}
	var b strings.Builder
	if err := r.PrintChart(&b, style); err != nil {
		t.Fatal(err)
	}
	return b.String()
}

func TestChartShowsGamesNotWonOrElseMoves(t *testing.T) {
	const want = `
Difficulty: the share of games not won
                     100%
 100% ┤             ███████
      │             ███████
  75% ┤             ███████
      │             ███████
  50% ┤     31%     ███████
      │   ▄▄▄▄▄▄▄   ███████
  25% ┤   ███████   ███████
      │   ███████   ███████     0%         ?
   0% └──────┬─────────┬─────────┬─────────┬───
Level        1         2         3         4
`
	if got := chartOf(t, ChartStyle{}, Summary{Games: 100, WinRate: 0.69}, Summary{Games: 100}, Summary{Games: 100, WinRate: 1}, Summary{}); got != want {
		t.Errorf("got%s", got)
	}
	got := chartOf(t, ChartStyle{}, Summary{Games: 2, Moves: 14, WinRate: 1}, Summary{Games: 2, Moves: 38, WinRate: 1})
	if !regexp.MustCompile(`(?s)moves to a win.* 19\n +20 ┤.* 7 `).MatchString(got) {
		t.Errorf("got%s", got)
	}
}

func TestChartFitsEightyColumnsAndNeedsNoColour(t *testing.T) {
	levels, colour := []Summary{{Games: 1}}, regexp.MustCompile("\x1b.*?m")
	for len(levels) < 150 {
		levels = append(levels, Summary{Games: 1, WinRate: float64(len(levels)%11) / 10})
		plain := chartOf(t, ChartStyle{}, levels...)
		for line := range strings.Lines(plain) {
			if utf8.RuneCountInString(line) > 80 {
				t.Fatalf("%d levels are too wide:%s", len(levels), plain)
			}
		}
		if ascii := chartOf(t, ChartStyle{ASCII: true}, levels...); len(ascii) != utf8.RuneCountInString(plain) {
			t.Fatalf("in ASCII:%s", ascii)
		}
		if coloured := chartOf(t, ChartStyle{Color: true}, levels...); coloured == plain || colour.ReplaceAllString(coloured, "") != plain {
			t.Fatalf("in colour:%s", coloured)
		}
	}
}

func TestALevelWithoutAGameHasNoWinRate(t *testing.T) {
	won := Summary{Games: 1, WinRate: 1}
	var b strings.Builder
	if err := (Report{Summary: won, Levels: []Level{{Level: 1, Summary: won}, {Level: 2}}}).Print(&b); err != nil {
		t.Fatal(err)
	}
	if !regexp.MustCompile(`2 +0( +-){4}\n\nNo game was left for 1 of the 2 levels`).MatchString(b.String()) {
		t.Errorf("got\n%s", b.String())
	}
}
