package screens

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/input"
	"github.com/puzzles/puzzles/render/internal/look"
	"github.com/puzzles/puzzles/render/internal/play"
	"github.com/puzzles/puzzles/render/internal/ui"
	"github.com/puzzles/puzzles/render/internal/words"
	"github.com/puzzles/puzzles/render/scene"
	"github.com/puzzles/puzzles/render/service"
)

// A Replay is the screen on which a record is watched.
type Replay struct {
	host      ui.Host
	recording service.Recording
	bare      bool
	moves     int // the player's, without ticks

	seat     *play.Seat // nil if the record does not open
	paused   bool
	speed    int           // an index into replaySpeeds
	clock    time.Duration // how far into the playing time
	lastTick time.Time
}

var replaySpeeds = []float64{0.25, 0.5, 1, 2, 4, 8, 16, 64}

// longestWait shortens the player's long pauses.
const longestWait = 1500 * time.Millisecond

// NewReplay returns a screen that plays a recording. A bare one shows the game alone, for a picture.
func NewReplay(host ui.Host, recording service.Recording, bare bool) *Replay {
	r := &Replay{host: host, recording: recording, bare: bare, speed: slices.Index(replaySpeeds, 1)}
	for i := range recording.Record.Len() {
		if recording.Record.Move(i).Gesture != match.Tick {
			r.moves++
		}
	}
	r.rewind()
	return r
}

func (r *Replay) rewind() {
	seat, err := play.NewReplay(r.host, r.recording)
	if r.host.Fail(err); err == nil {
		r.seat, r.clock = seat, 0
	}
}

// due returns the playing time of the next move, if the replay is running toward one.
func (r *Replay) due() (time.Duration, bool) {
	if r.seat == nil || r.paused || r.host.Dialogs().Top() != nil {
		return 0, false
	}
	return r.seat.Due()
}

// atEnd reports whether the moves have run out, or the next one has failed.
func (r *Replay) atEnd() bool {
	if r.seat == nil {
		return false
	}
	_, more := r.seat.Due()
	return !more
}

// Tick implements [ui.Screen].
func (r *Replay) Tick() {
	now := r.host.Now()
	if when, ok := r.due(); ok && !r.lastTick.IsZero() {
		r.clock = max(r.clock, when-longestWait) + time.Duration(float64(now.Sub(r.lastTick))*replaySpeeds[r.speed])
		if r.seat.RealTime() && replaySpeeds[r.speed] <= 1 {
			r.clock = r.seat.KeepPace(r.clock)
		} else {
			r.seat.CatchUp(r.clock, nil)
		}
		if r.atEnd() {
			r.host.Notify(ui.Feedback, "End of the record: "+words.Summary(r.seat.Session.State()))
		}
	}
	if r.lastTick = now; r.seat != nil && !r.seat.View.Moving() {
		r.seat.SayTold()
	}
}

// Music implements [ui.MusicScreen].
func (r *Replay) Music() match.Sound { return r.recording.Rules.Info().Music }

// Close implements [ui.Screen].
func (*Replay) Close() {}

// Handle implements [ui.Screen].
func (r *Replay) Handle(cmd ui.Command) {
	switch cmd {
	case input.Pick, input.Pause, input.Autoplay:
		if r.paused = !r.paused; r.atEnd() && cmd != input.Pause {
			r.rewind()
			r.paused = false
		}
	case input.Away:
		r.paused = true
	case input.Faster, input.Up:
		r.speed = min(r.speed+1, len(replaySpeeds)-1)
	case input.Slower, input.Down:
		r.speed = max(r.speed-1, 0)
	case input.NewGame:
		r.rewind()
	case input.Left, input.Undo:
		r.step((*play.Seat).Undo)
	case input.Right, input.Redo:
		r.step((*play.Seat).Redo)
	}
}

func (r *Replay) step(move func(*play.Seat) bool) {
	if r.seat != nil {
		move(r.seat)
		r.paused, r.clock = true, 0 // the next tick skips ahead to the next move
	}
}

// Scene implements [ui.Screen].
func (r *Replay) Scene() scene.Scene {
	shown := scene.Scene{Title: "Replay", Theme: look.ThemeFor(r.host.Settings().Theme, blankBoard.Field), Boards: []scene.Board{blankBoard}}
	if r.seat != nil {
		title, b := words.Printable(r.seat.Session.Game().Info().Title), r.seat.Board()
		if !r.bare {
			title, b.Stats = title+" replay", append(b.Stats, r.stats()...)
		}
		shown.Subtitle = words.Printable(r.seat.Session.Game().LevelInfo().Name)
		shown.Title, shown.Boards[0], shown.Animating = title, b, r.seat.View.Animating()
		shown.Theme = r.seat.View.Theme(r.host.Settings().Theme)
	}
	if when, ok := r.due(); ok && when > r.clock { // one that is overdue waits for an animation, which asks for frames
		r.host.WakeAfter(time.Duration(float64(min(when-r.clock, longestWait)) / replaySpeeds[r.speed]))
	}
	return shown
}

// stats say how far the replay has come, and how fast it runs.
func (r *Replay) stats() []scene.Stat {
	record := r.recording.Record
	played := r.seat.Session.State().Moves - cmp.Or(record.Start, &match.State{}).Moves
	return []scene.Stat{
		{Label: "Move", Value: fmt.Sprintf("%d/%d", played, r.moves)},
		{Label: "Speed", Value: fmt.Sprintf("%gx", replaySpeeds[r.speed])},
	}
}

// Buttons implements [ui.Screen].
func (r *Replay) Buttons() []ui.Button {
	if r.bare {
		return nil
	}
	toggle := "Pause"
	if r.paused || r.atEnd() {
		toggle = "Play"
	}
	button := func(label string, action input.Action) ui.Button {
		return ui.ActionButton(ui.Keys(r.host), label, action)
	}
	return []ui.Button{
		button(toggle, input.Pick), button("Back", input.Left), button("Step", input.Right),
		button("Slower", input.Slower), button("Faster", input.Faster), button("Rewind", input.NewGame), button("Quit", input.Quit),
	}
}

// Help implements [ui.Screen].
func (r *Replay) Help() *ui.Dialog {
	keys := ui.Keys(r.host)
	return &ui.Dialog{Title: "Replay", Text: []string{"The game as it was played, with long pauses cut short."}, Keys: []scene.KeyHelp{
		{Keys: keys.Names(input.Pick), Does: "Pause or play"}, {Keys: keys.Names(input.Left, input.Right), Does: "Step back or on"},
		keys.Help("Faster, slower", input.Faster, input.Slower), keys.Help("Rewind", input.NewGame),
	}}
}
