package anim

import (
	"cmp"
	"slices"
	"time"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
)

// A Lead says how to show the first phase of a move, which is the player's own doing.
// With the zero Lead, it is shown like any later phase.
type Lead struct {
	Travel Travel
	// Shift, if not nil, is a line whose tiles leave at one edge and come in at the other.
	Shift *Shift
	// Done is set if the player has already dragged the tiles into place.
	Done bool
	// Tick is set if time made the move.
	Tick bool
}

// A Travel is a way for tiles to get to their new cells.
type Travel uint8

// The ways to travel.
const (
	FallOrGlide Travel = iota // by gravity if all tiles go straight down, and else gliding
	Slide                     // fast off the mark
	Glide                     // gently at both ends
)

// A Shift moves the row or column through a cell by N cells.
type Shift struct {
	At  grid.Point
	Dir grid.Dir
	N   int
}

// stepsOf turns the events of a move from s to end into the steps that show it.
func stepsOf(s, end match.State, events []match.Event, lead Lead) []step {
	// Nobody would sit through more phases than this, and each holds a board.
	const mostPhases = 400
	if len(events) > 0 && events[len(events)-1].Phase > mostPhases {
		return nil
	}
	own := ownSoundsOf(events)
	var steps []step
	var merged []tileMotion // merged tiles pop during the step after they met
	var previous []match.Event
	wave, speaks := 0, false
	s.Moves = end.Moves // the count changes with the first phase
	for phase := range match.Phases(events) {
		if rewrites(phase, previous) { // or a cell that was emptied would never be seen so
			steps[len(steps)-1].length = max(steps[len(steps)-1].length, growTime)
		}
		next := s.After(phase)
		st := newStep(next, motionsOf(phase, s.Board, travelOf(phase, lead.Travel)))
		st.still.Floor, st.still.Layers, st.still.Vars = s.Floor, s.Layers, s.Vars
		if lead.Shift != nil {
			st.moving = wrapRound(st.moving, *lead.Shift, s.Board.Size())
		}
		clears := slices.ContainsFunc(st.moving, func(a tileMotion) bool { return a.motion == burst })
		if clears {
			wave++
		}
		st.moving = append(st.moving, slices.DeleteFunc(merged, func(a tileMotion) bool { return st.involves(a.to) })...)
		merged = st.holdBackMerges(phase, s.Board)
		st.liftMoving()
		st.followPaths(phase)
		st.cues = []cue{{at: cueTime(st, clears), events: phase, before: s.Board, after: next, speaks: speaks, wave: wave, first: len(steps) == 0, own: own}}
		if slices.ContainsFunc(phase, func(e match.Event) bool { return e.Grand }) {
			st.length += grandHold
		}
		if lead.Done && phase[0].Type == match.Moved {
			st.length, st.cues[0].at = 0, 0
		}
		speaks = speaks || slices.ContainsFunc(phase, func(e match.Event) bool { return e.Type == match.Said })
		steps, s, lead, previous = append(steps, st), next, Lead{}, phase
		if last := phase[len(phase)-1]; last.Type == match.Paused {
			steps, merged, previous = append(steps, pauseStep(s, merged, last.Duration)), nil, nil
		}
	}
	if len(merged) > 0 {
		steps = append(steps, pauseStep(s, merged, 0))
	}
	if end.Won && end.Over {
		quickenFinale(steps)
	}
	return steps
}

// quickenFinale makes a long winning move play ever faster, since only its result is still to come.
func quickenFinale(steps []step) {
	const unhurried, doubling, fastest = 3 * time.Second, 4 * time.Second, 3
	var elapsed time.Duration
	for i := range steps {
		steps[i].speed = min(1+float64(elapsed-unhurried)/float64(doubling), fastest)
		elapsed += steps[i].length
	}
}

// pauseStep returns a step of at least some length, in which nothing happens but the pops of merged tiles.
func pauseStep(s match.State, pops []tileMotion, length time.Duration) step {
	st := newStep(s, pops)
	st.length = length
	st.liftMoving()
	return st
}

// rewrites reports whether a phase begins by putting a tile on a cell that the previous one set.
func rewrites(phase, previous []match.Event) bool {
	first := phase[0]
	return (first.Type == match.Changed || first.Type == match.Spawned && first.From == first.To) &&
		slices.ContainsFunc(previous, func(e match.Event) bool { return e.Type == match.Changed && e.To == first.To })
}

// swingBack returns the step in which the tiles of an illegal swap swing back.
func swingBack(s match.State, a, b grid.Point) []step {
	st := newStep(s, nil)
	st.length = refuseTime
	for _, ends := range [][2]grid.Point{{b, a}, {a, b}} {
		if tile := s.Board.At(ends[0]); tile.IsPiece() {
			st.moving = append(st.moving, tileMotion{refuse, tile, ends[0], ends[1]})
			st.still.Board.Set(ends[0], match.Empty)
		}
	}
	return []step{st}
}

// wrapRound shows the tiles that a drag pushed off one edge coming in at the
// other, not flying back across the board.
func wrapRound(moving []tileMotion, m Shift, size grid.Size) []tileMotion {
	shift := m.Dir.Delta().Mul(m.N)
	lap := m.Dir.Delta().Mul(size.Line(m.At, m.Dir).Len)
	for i, a := range moving {
		if a.to == a.from.Add(shift).Sub(lap) {
			moving[i].from = a.to.Sub(shift)
			moving = append(moving, tileMotion{a.motion, a.tile, a.from, a.from.Add(shift)})
		}
	}
	return moving
}

// slideBack returns the step in which a row or column that was dragged in vain slides home.
func slideBack(s match.State, m Shift) []step {
	size, back := s.Board.Size(), m
	back.Dir = m.Dir.Opposite()
	line := size.Line(m.At, m.Dir)
	var moving []tileMotion
	for i, p := range line.Points() {
		if tile := s.Board.At(p); tile.IsPiece() {
			moving = append(moving, tileMotion{slide, tile, line.At((i + m.N) % line.Len), p})
		}
	}
	st := newStep(s, wrapRound(moving, back, size))
	st.liftMoving()
	return []step{st}
}

// travelOf decides how the tiles of a phase travel.
func travelOf(phase []match.Event, travel Travel) motion {
	if slices.ContainsFunc(phase, hasPath) {
		return fall
	}
	if travel == Slide {
		return slide
	}
	sideways := func(e match.Event) bool {
		return (e.Type == match.Moved || e.Type == match.Spawned) && (e.From.X != e.To.X || e.From.Y > e.To.Y)
	}
	if travel == Glide || slices.ContainsFunc(phase, sideways) {
		return glide
	}
	return fall
}

// motionsOf returns what each tile that a phase touches does.
func motionsOf(phase []match.Event, before match.Board, travel motion) []tileMotion {
	var moving []tileMotion
	for _, e := range phase {
		switch {
		case e.Type == match.Moved, e.Type == match.Spawned && e.From != e.To:
			moving = append(moving, tileMotion{travel, e.Tile, e.From, e.To})
		case e.Type == match.Spawned, e.Type == match.Changed && e.Tile.IsPiece() && !before.At(e.To).IsPiece():
			moving = append(moving, tileMotion{grow, e.Tile, e.To, e.To})
		case e.Type == match.Changed && e.Tile.IsPiece():
			moving = append(moving, tileMotion{pop, e.Tile, e.To, e.To})
		case e.Type == match.Cleared:
			for _, p := range e.Cells {
				moving = append(moving, tileMotion{burst, before.At(p), p, p})
			}
		}
	}
	// Tiles that seem to pass behind are drawn first.
	slices.SortStableFunc(moving, func(a, b tileMotion) int { return cmp.Compare(a.depth(), b.depth()) })
	return moving
}

func newStep(s match.State, moving []tileMotion) step {
	s.Board = s.Board.Clone()
	return step{still: s, moving: moving}
}

func (st *step) involves(p grid.Point) bool {
	return slices.ContainsFunc(st.moving, func(a tileMotion) bool { return a.from == p || a.to == p })
}

// holdBackMerges keeps the tiles that others merge into as they were, and
// returns the pops of what they become.
func (st *step) holdBackMerges(phase []match.Event, before match.Board) []tileMotion {
	var pops []tileMotion
	for _, e := range phase {
		if e.Type != match.Merged {
			continue
		}
		pops = append(pops, tileMotion{pop, e.Tile, e.To, e.To})
		left := slices.ContainsFunc(st.moving, func(a tileMotion) bool { return a.from == e.To })
		if waiting := before.At(e.To); !left && waiting != match.Empty {
			st.moving = slices.Insert(st.moving, 0, tileMotion{slide, waiting, e.To, e.To})
		}
	}
	return pops
}

// liftMoving takes the moving tiles off the still board, and makes the step long enough for them.
func (st *step) liftMoving() {
	for _, a := range st.moving {
		if st.still.Board.Size().Contains(a.to) {
			st.still.Board.Set(a.to, match.Empty)
		}
		st.length = max(st.length, a.length())
	}
}

// cueTime is when a step's tiles burst, or else when they arrive.
func cueTime(st step, clears bool) time.Duration {
	switch {
	case clears:
		return shakeTime
	case slices.ContainsFunc(st.moving, func(a tileMotion) bool { return a.from != a.to }):
		return st.length
	default:
		return 0
	}
}
