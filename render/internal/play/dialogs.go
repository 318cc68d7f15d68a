package play

import (
	"fmt"
	"slices"
	"time"

	"github.com/puzzles/puzzles/render/input"
	"github.com/puzzles/puzzles/render/internal/ui"
	"github.com/puzzles/puzzles/render/internal/words"
	"github.com/puzzles/puzzles/render/scene"
)

// readyDialog holds the clock until the player is there.
func (s *Screen) readyDialog() *ui.Dialog {
	left := words.ClockFace(s.session().Terms().Limit - s.session().Clock())
	d := &ui.Dialog{
		Title:     "Ready?",
		Text:      []string{"You have " + left + ". Any key starts the clock."},
		TouchText: []string{"You have " + left + ". A tap starts the clock."},
		Buttons:   []ui.Button{{Label: "Start", Key: "Enter", Command: ui.Close{}}},
		Passes:    ui.Only(input.NewGame, input.Levels, input.Games, input.Pause),
		AnyKey:    true,
	}
	if s.player().seat.RealTime() {
		s.explainControls(d)
	}
	return d
}

func (s *Screen) pauseDialog() *ui.Dialog {
	return &ui.Dialog{Title: "Paused", Buttons: slices.Concat(
		[]ui.Button{s.resumeButton("Resume"), s.button("New Game", input.NewGame)},
		s.mode.controls().pause, s.outOfReachButtons(),
		[]ui.Button{s.sendButton(), s.dailyButton(), s.levelsButton(), s.gamesButton(), s.button("Quit", input.Quit)},
	)}
}

// outOfReachButtons are for the commands that a question or an alphabet keeps from the player.
func (s *Screen) outOfReachButtons() (buttons []ui.Button) {
	if s.story.question.person == nil {
		return s.takenButtons()
	}
	for _, b := range s.mode.controls().bar {
		if (b.Command == input.Undo || b.Command == input.Redo || b.Command == input.Restart) && !b.Disabled {
			buttons = append(buttons, inDialog(b))
		}
	}
	return buttons
}

// inDialog returns one of the screen's buttons for a dialog, which it closes first.
func inDialog(b ui.Button) ui.Button {
	return ui.Button{Label: b.Label, Key: b.Key, Command: ui.CloseAll{Then: b.Command}}
}

// resumeButton goes straight back to the game, however many dialogs are open.
func (s *Screen) resumeButton(label string) ui.Button {
	return ui.Button{Label: label, Key: ui.Keys(s.host).Name(input.Pause), Command: ui.CloseAll{}}
}

// confirmDialog stands between a stray key and the loss of a game: neither that key again
// nor Enter gives the game up.
func (s *Screen) confirmDialog() *ui.Dialog {
	state := s.session().State()
	stake := "with " + words.Count(state.Score, "point")
	if s.player().seat.info().Unscored {
		stake = "after " + words.Count(state.Moves, "move")
	}
	return &ui.Dialog{
		Title: "Start a new game?",
		Text:  []string{fmt.Sprintf("This one ends %s, and counts in your scores.", stake)},
		Buttons: []ui.Button{
			s.resumeButton("Keep playing"),
			{Label: "Yes, start anew", Key: "y", Command: giveUp{}},
			s.sendButton(),
		},
		Passes: ui.Only(input.Games),
	}
}

// verdictDialog takes input from the moment that the game ends, but waits for the tiles to land before it shows.
func (s *Screen) verdictDialog(v *verdict) *ui.Dialog {
	d := &ui.Dialog{Mood: v.mood, Place: scene.BesideBoards, Title: v.title, Stars: v.stars, Text: v.text, Delay: ui.ReactionTime, Waits: s.mode.moving}
	if v.playsOn {
		d.Buttons = slices.Concat([]ui.Button{{Label: "Keep going", Key: "Enter", Command: ui.Close{}}}, v.buttons, []ui.Button{s.sendButton()})
		d.Passes = func(cmd ui.Command) bool { return cmd != input.Pick && cmd != input.Pause }
		return d
	}
	d.Buttons = slices.Concat(v.buttons, []ui.Button{s.sendButton(), s.dailyButton(), s.levelsButton(), s.gamesButton(), s.button("Quit", input.Quit)})
	if s.options.Trial {
		d.Buttons = s.trialButtons(d.Buttons)
	}
	d.Passes, d.Fixed = ui.Only(input.Undo, input.Redo, input.Restart, input.NewGame), true
	d.Hurry = func() { s.player().seat.View.Hurry(s.host.Now()) }
	if s.mode.timed() { // the end comes in the middle of fast play
		d.Delay = time.Second
	}
	return d
}
