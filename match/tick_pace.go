package match

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/puzzles/puzzles/match/internal/limit"
)

// How long a quick player takes over a move. A cell takes longer to find than a key.
const (
	keyPace  = 150 * time.Millisecond
	cellPace = 500 * time.Millisecond
)

// lastTickVar holds the number of moves played at the last tick, and how many ticks in a row that made.
const lastTickVar = "match.tick.last"

// HumanPace returns the least time between a quick player's moves in a real-time game.
func (g *Game) HumanPace() time.Duration {
	if slices.ContainsFunc(g.info.Gestures, func(k Gesture) bool { return k != Swipe && k != Button && k != Choose && k != Tick }) {
		return cellPace
	}
	return keyPace
}

// mustWait reports whether a player at the [Game.HumanPace] has no time for a move before
// the next tick. Bots keep to that; the rules do not ask it of anyone.
func (g *Game) mustWait(s State) bool {
	interval := g.TickInterval(s)
	if interval == 0 {
		return false
	}
	moves, ticks := s.streak()
	pace := g.HumanPace()
	if interval >= pace {
		return moves >= int(interval/pace)
	}
	return moves > 0 || time.Duration(ticks)*interval < pace
}

// streak returns the moves since the last tick or, if there are none, the ticks since the last move.
func (s *State) streak() (moves, ticks int) {
	movesText, ticksText, _ := strings.Cut(s.Vars[lastTickVar], " ")
	then, _ := strconv.Atoi(movesText) // both are 0 before the first tick
	if s.Moves != then {
		return s.Moves - then, 0
	}
	ticks, _ = strconv.Atoi(ticksText)
	return 0, ticks
}

// countTick adds a tick to the streak. It counts no further than any pace needs, so that
// ticks which change nothing lead to equal positions.
func (t *Turn) countTick() {
	_, ticks := t.state.streak()
	t.SetVar(lastTickVar, strconv.Itoa(t.state.Moves)+" "+strconv.Itoa(min(ticks+1, int(cellPace/limit.MinTick))))
}

// timeless returns s without its count of moves and all that it knows of the ticks.
func (s State) timeless() State {
	s.Vars, s.Moves = maps.Clone(s.Vars), 0
	for _, name := range [...]string{tickVar, waitFromVar, lastTickVar} {
		delete(s.Vars, name)
	}
	return s
}
