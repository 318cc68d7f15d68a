package sim

import (
	"context"
	"fmt"
	"io"

	"github.com/puzzles/puzzles/match/bot"
)

// A Side is how one player of a game for two fared.
type Side struct {
	Name        string     `json:"name"`
	Bot         string     `json:"bot"`
	Wins        int        `json:"wins"`
	WinRate     float64    `json:"win_rate"`
	WinInterval [2]float64 `json:"win_interval"`
}

// Sides is the part of a report that only a game for two has.
type Sides struct {
	Players  []Side   `json:"players,omitempty"`
	DrawRate *float64 `json:"draw_rate,omitempty"` // games that were stopped are no draws
}

// play plays one game with the plan's first bot and, in a game for two, its second.
func (r *run) play(ctx context.Context, first *bot.Bot, level int, seed uint64) (bot.Result, error) {
	if !r.Levels[level].TwoSided() {
		return first.Play(ctx, seed, r.MaxMoves)
	}
	second, err := bot.New(r.Levels[level], r.Second, 0)
	if err != nil {
		return bot.Result{}, err
	}
	return first.PlayAgainst(ctx, second, seed, r.MaxMoves)
}

func (r *run) sides(t tally) (s Sides) {
	games := float64(max(t.games, 1))
	for i, name := range r.Levels[0].Info().Players {
		wins := [...]int{t.wins, t.losses}[i]
		rate := float64(wins) / games
		s.Players = append(s.Players, Side{name, r.BotNames[i], wins, rate, Wilson(rate, games)})
		s.DrawRate = new(float64(t.games-t.wins-t.losses-t.stopped) / games)
	}
	return s
}

func (s Sides) printSides(w io.Writer) {
	fmt.Fprintln(w)
	for _, side := range s.Players {
		fmt.Fprintf(w, "%s (%s) won: %s\n", side.Name, side.Bot, Summary{WinRate: side.WinRate, WinInterval: side.WinInterval}.wins())
	}
	fmt.Fprintf(w, "Drawn: %s\n", percent(*s.DrawRate))
}
