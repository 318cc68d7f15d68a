package match

import "github.com/puzzles/puzzles/grid"

// An activity is what the tiles do in a phase. Changes of one activity share a
// phase, so that rules need not say what is animated together.
type activity uint8

const (
	idle activity = iota
	moving
	clearing
	appearing
)

// A journal collects a turn's events and groups them into phases.
type journal struct {
	// recording is off for bots and legality checks, which only count.
	recording bool
	count     int
	events    []Event
	phase     int
	activity  activity
	busy      map[grid.Point]bool // cells that a tile arrived at in this phase
}

// begin starts a new phase, unless the current one has the same activity and
// has left the given cells alone.
func (j *journal) begin(a activity, cells ...grid.Point) {
	if !j.recording {
		return
	}
	joins := j.activity == a
	for _, p := range cells {
		joins = joins && !j.busy[p]
	}
	if joins {
		return
	}
	if j.activity != idle {
		j.phase++
	}
	j.activity, j.busy = a, map[grid.Point]bool{}
}

func (j *journal) add(e Event) {
	if j.count++; !j.recording {
		return
	}
	switch e.Type {
	case Moved, Merged, Spawned, Changed:
		j.busy[e.To] = true
	}
	e.Phase = j.phase
	j.events = append(j.events, e)
}

// travel records tiles that move at once. Board is where they have ended up.
func (j *journal) travel(shifts []grid.Shift[Tile], board Board) {
	if !j.recording {
		for i := range shifts {
			if j.count++; shifts[i].Merged {
				j.count++
			}
		}
		return
	}
	if len(shifts) > 0 {
		cells := make([]grid.Point, 0, 2*len(shifts))
		for _, s := range shifts {
			cells = append(cells, s.From, s.To)
		}
		j.begin(moving, cells...)
	}
	for _, s := range shifts {
		j.add(Event{Type: Moved, From: s.From, To: s.To, Tile: s.Value})
		if s.Merged {
			j.add(Event{Type: Merged, To: s.To, Tile: board.At(s.To)})
		}
	}
}
