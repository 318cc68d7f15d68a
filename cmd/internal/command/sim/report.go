package sim

import (
	"time"

	"github.com/puzzles/puzzles/match/bot"
)

// A Report is how the games went. docs/bots.md describes its JSON.
type Report struct {
	Game string   `json:"game"`
	Bot  bot.Kind `json:"bot"`
	Seed uint64   `json:"seed"`
	Summary
	Sides
	Seconds     float64         `json:"seconds"`
	Interrupted bool            `json:"interrupted,omitempty"`
	Histogram   []Bin           `json:"histogram"`
	Reached     map[int]float64 `json:"reached,omitempty"`
	Levels      []Level         `json:"levels"`

	unwinnable bool
}

// A Summary is how some games went.
type Summary struct {
	Games       int        `json:"games"`
	Moves       int        `json:"moves"`
	Stopped     int        `json:"stopped"` // at the most moves allowed
	MeanScore   float64    `json:"mean_score"`
	MedianScore int        `json:"median_score"`
	BestScore   int        `json:"best_score"`
	BestSeed    uint64     `json:"best_seed"`
	WinRate     float64    `json:"win_rate"`
	WinInterval [2]float64 `json:"win_interval"`
}

// A Bin counts the games that scored from From to To.
type Bin struct {
	From  int `json:"from"`
	To    int `json:"to"`
	Games int `json:"games"`
}

// A Level is how the games of one level went. A game without levels has level 0.
type Level struct {
	Level int `json:"level"`
	Summary
	Sides
	Solution *Solution `json:"solution,omitempty"`
}

func (l Level) meanMoves() float64 { return float64(l.Moves) / float64(max(l.Games, 1)) }

// A Solution is a shortest win, or why there is none to show.
type Solution struct {
	Verdict string   `json:"verdict"`
	Moves   []string `json:"moves,omitempty"`
}

// The verdicts, beside the errors of [bot.Solve].
const (
	solved      = "solved"
	interrupted = "interrupted"
)

func (r *run) report() Report {
	report := Report{Game: r.Levels[0].Info().Name, Bot: r.Bot.Kind, Seed: r.Seed, Seconds: time.Since(r.began).Seconds()}
	var all tally
	for i, t := range r.tallies {
		all.merge(t)
		report.Levels = append(report.Levels, Level{Level: r.Levels[i].Level(), Summary: t.summary(), Sides: r.sides(t)})
	}
	report.Summary, report.Histogram, report.Reached = all.summary(), all.histogram(), all.reached()
	report.Sides = r.sides(all)
	report.unwinnable = r.Levels[0].Info().Unwinnable && all.wins == 0 // a mod may have added a win to rules that it embeds
	return report
}
