package match

import (
	"errors"
	"strconv"
	"time"

	"github.com/puzzles/puzzles/match/internal/limit"
)

// A position holds no time, so that bots can play without a clock. Its variables say only how
// long the wait for the next tick is, and with which move it began. No script can use these names.
const (
	tickVar     = "match.tick"      // in nanoseconds, if the rules have set it
	waitFromVar = "match.tick.from" // the number of moves played when the wait began
)

// realTime reports whether the game has ticks.
func (g *Game) realTime() bool { return g.info.Tick != 0 }

// TickInterval returns the time between ticks in s. It is 0 if none is coming: the game has
// none, the rules have stopped them, a question waits, or the game is over.
func (g *Game) TickInterval(s State) time.Duration {
	if !g.realTime() || s.Over || g.choices(s) != nil {
		return 0
	}
	return g.tickSetting(&s).Round(time.Millisecond) // as records are timed
}

func (g *Game) tickSetting(s *State) time.Duration {
	text := s.Vars[tickVar]
	if text == "" {
		return g.info.Tick
	}
	ns, _ := strconv.ParseInt(text, 10, 64) // a spoilt one stops the ticks
	return boundTick(time.Duration(ns))
}

func boundTick(d time.Duration) time.Duration {
	if d <= 0 {
		return 0
	}
	return min(max(d, limit.MinTick), limit.MaxTick)
}

// stopped reports whether m is a tick, and the rules have stopped those in s.
func (g *Game) stopped(m Move, s *State) bool { return m.Gesture == Tick && g.tickSetting(s) == 0 }

// TickInterval returns what [Turn.SetTickInterval] last set, or else [Info].Tick.
func (t *Turn) TickInterval() time.Duration { return t.game.tickSetting(&t.state) }

// SetTickInterval makes the next tick come d after this move, and later ones d apart. With 0 they
// stop. Any other time is brought within the bounds of [Info].Tick, so a game may speed up for ever.
func (t *Turn) SetTickInterval(d time.Duration) {
	switch {
	case !t.game.realTime():
		t.fail("only a real-time game has ticks")
	case d < 0:
		t.fail("the time to the next tick cannot be %v", d)
	default:
		t.SetVar(tickVar, strconv.FormatInt(int64(boundTick(d)), 10))
		t.beginWait()
	}
}

// beginWait makes the time to the next tick count from this move.
func (t *Turn) beginWait() {
	if t.game.realTime() {
		t.SetVar(waitFromVar, strconv.Itoa(t.state.Moves))
	}
}

// movesWaited returns how many moves the player has made since the wait for the next tick began.
func (s *State) movesWaited() int {
	from, _ := strconv.Atoi(s.Vars[waitFromVar]) // 0 until the first tick
	return max(s.Moves-max(from, 0), 0)
}

// playTick gives the rules a tick, on a turn that has done nothing yet.
func (t *Turn) playTick() error {
	before := *t
	defer t.noteChance(t.state.Rand)
	err := t.outcome(t.game.rules.Play(t, Move{Gesture: Tick}))
	if errors.Is(err, ErrIllegal) { // time passes all the same
		before.steps = t.steps
		*t, err = before, nil
	}
	t.beginWait()
	t.countTick()
	return err
}
