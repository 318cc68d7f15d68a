package render

import (
	"cmp"
	"slices"
	"time"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
)

// stage turns the events of move m, played in s, into the steps that show it.
func stage(s match.State, m match.Move, events []match.Event) []step {
	// Nobody would sit through more phases than this, and each holds a board.
	const mostPhases = 400
	if len(events) > 0 && events[len(events)-1].Phase > mostPhases {
		return nil
	}
	beeps := slices.ContainsFunc(events, func(e match.Event) bool { return e.Type == match.Beeped })
	var steps []step
	var merged []actor // merged tiles pop during the step after they met
	wave := 0
	for phase := range match.Phases(events) {
		next := s.After(phase)
		st := newStep(next, cast(phase, s.Board, travelOf(phase, m, len(steps) == 0)))
		st.still.Floor, st.still.Vars = s.Floor, s.Vars
		if len(steps) == 0 && m.Gesture == match.Drag {
			st.actors = wrapRound(st.actors, m, s.Board.Size())
		}
		clears := slices.ContainsFunc(st.actors, func(a actor) bool { return a.motion == burst })
		if clears {
			wave++
		}
		st.actors = append(st.actors, slices.DeleteFunc(merged, func(a actor) bool { return st.involves(a.to) })...)
		merged = st.holdBackMerges(phase, s.Board)
		st.liftActors()
		st.cues = []cue{{at: cueTime(st, clears), events: phase, before: s.Board, wave: wave, first: len(steps) == 0, beeps: beeps}}
		steps, s = append(steps, st), next
	}
	if len(merged) > 0 {
		st := newStep(s, merged)
		st.liftActors()
		steps = append(steps, st)
	}
	return steps
}

// stageRefusal returns the step in which the tiles of an illegal swap swing back.
func stageRefusal(s match.State, a, b grid.Point) []step {
	st := newStep(s, nil)
	st.length = refuseTime
	for _, ends := range [][2]grid.Point{{b, a}, {a, b}} {
		if tile := s.Board.At(ends[0]); tile.IsPiece() {
			st.actors = append(st.actors, actor{refuse, tile, ends[0], ends[1]})
			st.still.Board.Set(ends[0], match.Empty)
		}
	}
	return []step{st}
}

// wrapRound shows the tiles that a drag pushed off one edge coming in at the
// other, not flying back across the board.
func wrapRound(actors []actor, m match.Move, size grid.Size) []actor {
	shift := m.Dir.Delta().Mul(m.N)
	lap := m.Dir.Delta().Mul(size.Line(m.At, m.Dir).Len)
	for i, a := range actors {
		if a.to == a.from.Add(shift).Sub(lap) {
			actors[i].from = a.to.Sub(shift)
			actors = append(actors, actor{a.motion, a.tile, a.from, a.from.Add(shift)})
		}
	}
	return actors
}

// stageSnapBack returns the step in which a row or column that was dragged in vain slides home.
func stageSnapBack(s match.State, m match.Move) []step {
	size, back := s.Board.Size(), m
	back.Dir = m.Dir.Opposite()
	line := size.Line(m.At, m.Dir)
	var actors []actor
	for i, p := range line.Points() {
		if tile := s.Board.At(p); tile.IsPiece() {
			actors = append(actors, actor{slide, tile, line.At((i + m.N) % line.Len), p})
		}
	}
	st := newStep(s, wrapRound(actors, back, size))
	st.liftActors()
	return []step{st}
}

// travelOf decides how the tiles of a phase travel. The first phase is the
// player's own doing; later, whatever goes straight down is falling.
func travelOf(phase []match.Event, m match.Move, first bool) motion {
	if first && m.Gesture == match.Swipe {
		return slide
	}
	if first && (m.Gesture == match.Drag || m.Gesture == match.Swap) {
		return glide
	}
	sideways := func(e match.Event) bool {
		return (e.Type == match.Moved || e.Type == match.Spawned) && (e.From.X != e.To.X || e.From.Y > e.To.Y)
	}
	if slices.ContainsFunc(phase, sideways) {
		return glide
	}
	return fall
}

// cast gives each tile that a phase touches its part.
func cast(phase []match.Event, before match.Board, travel motion) []actor {
	var actors []actor
	for _, e := range phase {
		switch {
		case e.Type == match.Moved, e.Type == match.Spawned && e.From != e.To:
			actors = append(actors, actor{travel, e.Tile, e.From, e.To})
		case e.Type == match.Spawned, e.Type == match.Changed && e.Tile.IsPiece() && !before.At(e.To).IsPiece():
			actors = append(actors, actor{grow, e.Tile, e.To, e.To})
		case e.Type == match.Changed && e.Tile.IsPiece():
			actors = append(actors, actor{pop, e.Tile, e.To, e.To})
		case e.Type == match.Cleared:
			for _, p := range e.Cells {
				actors = append(actors, actor{burst, before.At(p), p, p})
			}
		}
	}
	// Tiles that seem to pass behind are drawn first.
	slices.SortStableFunc(actors, func(a, b actor) int { return cmp.Compare(a.depth(), b.depth()) })
	return actors
}

func newStep(s match.State, actors []actor) step {
	s.Board = s.Board.Clone()
	return step{still: s, actors: actors}
}

func (st *step) involves(p grid.Point) bool {
	return slices.ContainsFunc(st.actors, func(a actor) bool { return a.from == p || a.to == p })
}

// holdBackMerges keeps the tiles that others merge into as they were, and
// returns the pops of what they become.
func (st *step) holdBackMerges(phase []match.Event, before match.Board) []actor {
	var pops []actor
	for _, e := range phase {
		if e.Type != match.Merged {
			continue
		}
		pops = append(pops, actor{pop, e.Tile, e.To, e.To})
		left := slices.ContainsFunc(st.actors, func(a actor) bool { return a.from == e.To })
		if waiting := before.At(e.To); !left && waiting != match.Empty {
			st.actors = slices.Insert(st.actors, 0, actor{slide, waiting, e.To, e.To})
		}
	}
	return pops
}

// liftActors takes the actors off the still board, and makes the step long enough for them.
func (st *step) liftActors() {
	for _, a := range st.actors {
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
	case slices.ContainsFunc(st.actors, func(a actor) bool { return a.from != a.to }):
		return st.length
	default:
		return 0
	}
}
