package render

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
)

// A cinema is the screen on which a record is watched.
type cinema struct {
	c         *Controller
	recording Recording
	seat      *seat // nil if the record does not open
	paused    bool
	speed     int           // an index into replaySpeeds
	clock     time.Duration // how far into the playing time
	lastTick  time.Time
}

var replaySpeeds = []float64{0.25, 0.5, 1, 2, 4, 8, 16, 64}

// longestWait shortens the player's long thoughts.
const longestWait = 1500 * time.Millisecond

// blankSize is that of the board shown where there is no game to show.
var blankSize = grid.Size{W: 4, H: 4}

func newCinema(c *Controller, r Recording) *cinema {
	cin := &cinema{c: c, recording: r, speed: slices.Index(replaySpeeds, 1)}
	cin.rewind()
	return cin
}

func (cin *cinema) rewind() {
	session, err := cin.recording.Record.Open(cin.recording.Rules)
	if err != nil {
		cin.c.fail(err)
		return
	}
	cin.seat, cin.clock = newSeat(cin.c, session), 0
}

// upcoming returns the next move, if the replay is running toward one.
func (cin *cinema) upcoming() (match.TimedMove, bool) {
	if cin.seat == nil || cin.paused || cin.c.card != nil {
		return match.TimedMove{}, false
	}
	return cin.seat.session.Upcoming()
}

func (cin *cinema) atEnd() bool {
	if cin.seat == nil {
		return false
	}
	_, more := cin.seat.session.Upcoming()
	return !more
}

func (cin *cinema) tick(now time.Time) {
	if next, ok := cin.upcoming(); ok && !cin.lastTick.IsZero() {
		cin.clock = max(cin.clock, next.When-longestWait) + time.Duration(float64(now.Sub(cin.lastTick))*replaySpeeds[cin.speed])
		cin.seat.catchUp(cin.clock, now)
		if cin.atEnd() {
			cin.c.notify("End of the record: "+summary(cin.seat.session.State()), now)
		}
	}
	cin.lastTick = now
}

func (cin *cinema) act(action Action, now time.Time) {
	switch action {
	case Pick, Pause, Autoplay:
		if cin.paused = !cin.paused; cin.atEnd() && action != Pause {
			cin.rewind()
			cin.paused = false
		}
	case Away:
		cin.paused = true
	case Faster, Up:
		cin.speed = min(cin.speed+1, len(replaySpeeds)-1)
	case Slower, Down:
		cin.speed = max(cin.speed-1, 0)
	case NewGame:
		cin.rewind()
	case Left, Undo, Right, Redo:
		if cin.seat != nil {
			cin.step(action == Right || action == Redo, now)
		}
	}
}

func (cin *cinema) step(forward bool, now time.Time) {
	if forward {
		cin.seat.redo(now)
	} else {
		cin.seat.undo()
	}
	cin.paused, cin.clock = true, 0 // the next tick skips ahead to the next move
}

func (*cinema) key(Key, time.Time) bool  { return false }
func (*cinema) point(Pointer, time.Time) {}
func (*cinema) restingCard() *card       { return nil }
func (*cinema) leave()                   {}
func (cin *cinema) busy() bool           { return cin.seat != nil && cin.seat.view.timeline.busy() }

func (cin *cinema) scene(now time.Time) Scene {
	scene := Scene{Title: "Replay", Boards: []Board{{Size: blankSize, Field: match.Tray}}}
	if s := cin.seat; s != nil {
		title, b := printable(s.session.Game().Info().Title), s.board(now)
		if !cin.c.config.Bare {
			title, b.Stats = title+" replay", append(b.Stats, cin.stats()...)
		}
		scene.Title, scene.Boards[0], scene.Animating = title, b, s.view.animating()
	}
	if next, ok := cin.upcoming(); ok {
		cin.c.wakeAfter(time.Duration(float64(min(next.When-cin.clock, longestWait)) / replaySpeeds[cin.speed]))
	}
	scene.Theme = themeFor(cin.c.settings.Theme, scene.Boards[0].Field)
	return scene
}

// stats say how far the replay has come, and how fast it runs.
func (cin *cinema) stats() []Stat {
	record := cin.recording.Record
	played := cin.seat.session.State().Moves - cmp.Or(record.Start, &match.State{}).Moves
	return []Stat{
		{Label: "Move", Value: fmt.Sprintf("%d/%d", played, len(record.Moves))},
		{Label: "Speed", Value: fmt.Sprintf("%gx", replaySpeeds[cin.speed])},
	}
}

func (cin *cinema) buttons() []Button {
	if cin.c.config.Bare {
		return nil
	}
	keys, toggle := cin.c.settings.Keys, "Pause"
	if cin.paused || cin.atEnd() {
		toggle = "Play"
	}
	return []Button{
		keys.button(toggle, Pick), keys.button("Back", Left), keys.button("Step", Right),
		keys.button("Slower", Slower), keys.button("Faster", Faster), keys.button("Rewind", NewGame), keys.button("Quit", Quit),
	}
}

func (cin *cinema) help() *card {
	keys := cin.c.settings.Keys
	return cin.c.helpCard("Replay", []string{"The game as it was played, with long pauses cut short."}, []KeyHelp{
		{keys.names(Pick), "Pause or play"}, {keys.names(Left, Right), "Step back or on"},
		{keys.name(Faster) + " " + keys.name(Slower), "Faster, slower"}, {keys.name(NewGame), "Rewind"},
	})
}
