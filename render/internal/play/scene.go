package play

import (
	"cmp"
	"slices"

	"github.com/puzzles/puzzles/render/input"
	"github.com/puzzles/puzzles/render/internal/keyboard"
	"github.com/puzzles/puzzles/render/internal/ui"
	"github.com/puzzles/puzzles/render/internal/words"
	"github.com/puzzles/puzzles/render/scene"
)

// Scene implements [ui.Screen].
func (s *Screen) Scene() scene.Scene {
	if s.running() {
		s.markIfHeld()
		s.followDrags()
		s.mode.advance()
		s.syncDialogs()
	}
	seat := s.player().seat
	shown := scene.Scene{Theme: seat.View.Theme(s.host.Settings().Theme), Title: words.Printable(seat.info().Title)}
	shown.Subtitle = s.subtitle()
	if seat.Session.Terms().Daily != "" {
		shown.Title += " daily"
	}
	shown.RealTime = seat.RealTime()
	s.mode.draw(&shown, s.running())
	if s.mode.timed() && !s.running() && !s.mode.over() && !s.storyKeepsBoard() {
		hideTiles(&shown)
	}
	return shown
}

// hideTiles empties the boards, so that they cannot be studied while the clock stands.
func hideTiles(shown *scene.Scene) {
	if tiles := shown.Boards[0].Sprites; len(tiles) > 0 {
		shown.Icon = new(tiles[0].Look)
	}
	for i := range shown.Boards {
		b := &shown.Boards[i]
		b.Items, b.Sprites, b.Marks, b.Path = nil, nil, nil, nil
		if shown.RealTime { // where they may show the way of a piece
			b.Floor, b.Covers = nil, nil
		}
		b.Placing = scene.Placing{}
		for j := range b.Regions {
			b.Regions[j].Dim, b.Regions[j].Sprites = true, nil
		}
	}
}

// Buttons implements [ui.Screen].
func (s *Screen) Buttons() []ui.Button {
	own := s.mode.controls()
	buttons := slices.Concat(own.lead, own.bar)
	if s.mode.timed() {
		// Unlike its key, the button does not stop at dropping a selection.
		buttons = slices.Insert(buttons, min(len(own.lead)+1, len(buttons)), ui.Button{Label: "Pause", Key: ui.Keys(s.host).Name(input.Pause), Command: input.Away})
	}
	buttons = append(buttons, s.dailyButton(), s.levelsButton())
	if s.options.Trial || s.options.FromPicker && !s.mode.timed() { // or else the way back is in the pause dialog
		buttons = append(buttons, s.gamesButton())
	}
	return s.hideTakenKeys(append(buttons, s.button("Help", input.Help), s.button("Quit", input.Quit)))
}

func (s *Screen) button(label string, action input.Action) ui.Button {
	return ui.ActionButton(ui.Keys(s.host), label, action)
}

func (s *Screen) canLeave() bool {
	return s.options.Trial || s.options.HasPicker && s.mode.controls().canLeave
}

func (s *Screen) gamesButton() ui.Button {
	if s.options.Trial {
		return s.editButton()
	}
	b := s.button("Games", input.Games)
	b.When = s.canLeave
	return b
}

// Help implements [ui.Screen].
func (s *Screen) Help() *ui.Dialog {
	keys, player, own := ui.Keys(s.host), s.player(), s.mode.controls()
	info := player.seat.info()
	d := &ui.Dialog{
		Title:   "How to play",
		Text:    append([]string{words.Printable(cmp.Or(info.Help, info.Summary))}, own.text...),
		Keys:    slices.Concat(player.help().Table(), own.keys),
		Buttons: []ui.Button{s.gamesButton()},
		Passes:  ui.Only(input.NewGame, input.Levels, keyboard.SendScore),
	}
	d.TouchText = slices.Concat(d.Text, player.help().TouchText(), byline(info))
	d.Text = slices.Concat(d.Text, s.takenKeysHelp(), byline(info))
	if s.hasLevelMenu() {
		d.Keys = append(d.Keys, keys.Help("Levels", input.Levels))
	}
	d.Keys = append(d.Keys, keys.Help("New game", input.NewGame), keys.Help("Pause", input.Pause))
	if s.services.Sender != nil && own.canSend {
		d.Keys = append(d.Keys, keys.Help("Send your score", keyboard.SendScore))
	}
	return d
}
