package match

import (
	"iter"
	"time"

	"github.com/puzzles/puzzles/grid"
)

// An EventType says what an [Event] reports. Later releases may add types, so pass
// over one that is unknown.
type EventType string

// The types of event, each with the fields of [Event] that it uses.
const (
	Moved   EventType = "move"   // Tile went From one cell To another
	Merged  EventType = "merge"  // the tiles that met at To became Tile
	Spawned EventType = "spawn"  // Tile appeared at To; it dropped in if From is another place
	Changed EventType = "set"    // To now holds Tile
	Floored EventType = "floor"  // the floor at To now holds Tile
	Layered EventType = "layer"  // another Layer now holds Tile at To
	Cleared EventType = "clear"  // Cells were emptied
	Blasted EventType = "blast"  // Tile, cleared at From, took Cells with it
	Flashed EventType = "effect" // an [Effect] with the aura Text, perhaps Grand, went From a Tile over Cells
	Scored  EventType = "score"  // the score changed by Points
	Beeped  EventType = "beep"   // a tone of Hz
	Sounded EventType = "sound"  // the sound of the name Text
	Said    EventType = "say"    // Text, for the player
	Told    EventType = "tell"   // Text, which waits for a key
	Paused  EventType = "pause"  // the animation holds for a Duration; it is the last event of its phase
	Won     EventType = "win"    // the game was won
	Ended   EventType = "over"   // the game ended

	// Undecided says that there are too many moves to try, so the game plays on whether or not one is left.
	Undecided EventType = "undecided"
)

// An Event is one thing that a move did. Events drive all animation and sound,
// and applying them to the old board gives the new one.
type Event struct {
	Type EventType
	// Phase counts up from 0 within a move. The events of one phase happen at once.
	Phase    int
	From, To grid.Point
	Tile     Tile
	Layer    string
	// Cells of a [Moved] or [Spawned] event are nil, or the tile's path in a [Turn.Fall]: From, and
	// then where it is after each beat, in which it waits or goes down a row, until it is at To.
	Cells    []grid.Point
	Points   int
	Hz       int
	Text     string
	Duration time.Duration
	Grand    bool

	vars map[string]string // those that show a new value from this event on
}

// Phases yields a move's events one phase at a time.
func Phases(events []Event) iter.Seq[[]Event] {
	return func(yield func([]Event) bool) {
		for start, end := 0, 0; start < len(events); start = end {
			for end < len(events) && events[end].Phase == events[start].Phase {
				end++
			}
			if !yield(events[start:end]) {
				return
			}
		}
	}
}
