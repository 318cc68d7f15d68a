package match

import (
	"slices"

	"github.com/puzzles/puzzles/grid"
)

// An activity is what the tiles do in a phase. Changes of one activity share a
// phase, so that rules need not say what is animated together.
type activity uint8

const (
	idle activity = iota
	moving
	clearing
	appearing
)

// openingTypes are the events of setup that are kept.
var openingTypes = []EventType{Said, Told, Beeped, Sounded, Undecided}

// A journal collects a turn's events and groups them into phases.
type journal struct {
	// recording is off for bots and legality checks, which only count.
	recording bool
	// opening is on during setup, which is not animated but may be read and heard.
	opening  bool
	count    int
	events   []Event
	phase    int
	activity activity
	busy     map[grid.Point]bool // cells that a tile arrived at in this phase
	vars     map[string]string   // changes that wait for the phase's first event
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

// beginAlone starts a new phase, whatever the current one does.
func (j *journal) beginAlone(a activity) {
	if j.recording && j.activity == a {
		j.endPhase()
	}
	j.begin(a)
}

// endPhase makes the next event begin a new phase, whatever it is.
func (j *journal) endPhase() {
	if j.recording {
		j.phase, j.activity = j.phase+1, idle
	}
}

// showVar makes a variable change with the latest event, or with the next if the phase has none yet.
func (j *journal) showVar(name, value string) {
	if !j.recording {
		return
	}
	changes := &j.vars
	if last := len(j.events) - 1; last >= 0 && j.events[last].Phase == j.phase {
		changes = &j.events[last].vars
	}
	if *changes == nil {
		*changes = map[string]string{}
	}
	(*changes)[name] = value
}

func (j *journal) add(e Event) {
	if j.count++; j.recording || j.opening {
		j.keep(e)
	}
}

func (j *journal) keep(e Event) {
	if j.opening {
		if slices.Contains(openingTypes, e.Type) {
			j.events = append(j.events, e)
		}
		return
	}
	switch e.Type {
	case Moved, Merged, Spawned, Changed:
		j.busy[e.To] = true
	}
	e.Phase, e.vars, j.vars = j.phase, j.vars, nil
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
