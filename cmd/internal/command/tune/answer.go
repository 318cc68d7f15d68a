package tune

import (
	"context"
	"fmt"
	"math"

	"github.com/puzzles/puzzles/cmd/internal/command/sim"
	"github.com/puzzles/puzzles/match/bot"
)

// wideGap is the gap between a win rate and its target that calls for a note.
const wideGap = 0.1

// choose gives a level the value nearest to the target, and says if that is far from it.
func (s *search) choose(level *Level) {
	b := s.bracket()
	if !b.closed() {
		s.chooseAtLimit(level, b)
		return
	}
	if level.Value = s.estimate(); b.tight() {
		level.Value = b.at(b.part(s.target))
	}
	if b.hard.wins == 0 && level.Value == b.hard.easiest {
		level.Value += int(s.easier) // a level that is too easy is better than one that cannot be won
	}
	if b.tight() && min(s.target-b.hard.rate(), b.easy.rate()-s.target) > wideGap && min(b.hard.distance(s.target), b.easy.distance(s.target)) > sure {
		level.Note = fmt.Sprintf("%s cannot be reached exactly: the bot wins %s at %d and %s at %d",
			percent(level.Target), percent(b.hard.rate()), b.at(0), percent(b.easy.rate()), b.at(1))
	}
}

// chooseAtLimit is [search.choose] for a win rate that never passes the target.
func (s *search) chooseAtLimit(level *Level, b bracket) {
	side, edge := s.openSide(b)
	bound := "at least"
	if level.Value = edge.easiest; side == s.easier {
		level.Value, bound = edge.hardest, "at most"
	}
	if edge.distance(s.target) <= 2 {
		return
	}
	tried := s.tried()
	level.Problem = fmt.Sprintf("%s cannot be reached: with %s from %d to %d, the bot wins %s about %s",
		percent(level.Target), s.Var, tried.Low, tried.High, bound, percent(edge.rate()))
	if failed, ok := s.failed[side]; ok {
		level.Problem += fmt.Sprintf(", and at %d the script fails", failed)
	} else if s.stopped(s.beyond(side, 0)) {
		level.Problem += ", and --max-moves stops the rest"
	}
}

// measure plays the level's value on new seeds. The search's own games would flatter it, since it was chosen by them.
func (s *search) measure(ctx context.Context, level Level) (Level, error) {
	var fresh []bot.Result
	for until := max(1, s.spent()+leastFreshShare); s.spent() < until || len(fresh) < min(s.Games, leastGames)/3; {
		results, err := s.play(ctx, level.Value, s.seeds+len(fresh), s.batch())
		if err != nil {
			return level, err
		}
		fresh = append(fresh, results...)
	}
	t := tallyOf(fresh)
	level.WinRate, level.WinInterval, level.Games, level.Played = t.rate(), sim.Wilson(t.rate(), float64(t.games)), t.games, s.played
	if level.Problem == "" && level.Note == "" && math.Abs(t.rate()-s.target) > wideGap && t.distance(s.target) > sure {
		level.Note = fmt.Sprintf("%s was missed: the bot wins %s at %d. More --games may find a nearer value", percent(level.Target), percent(t.rate()), level.Value)
	}
	if level.Level > 0 && level.Problem == "" {
		level.Stars = suggestStars(append(fresh, s.results[level.Value]...), s.Levels[s.index].Info().Unscored)
	}
	return level, nil
}
