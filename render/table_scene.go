package render

import (
	"slices"
	"time"
)

func (t *table) busy() bool {
	return slices.ContainsFunc(t.seats, func(s *seat) bool { return s.view.timeline.busy() })
}

func (t *table) scene(now time.Time) Scene {
	player := t.player()
	player.view.advance(now)
	t.think(now)
	scene := Scene{
		Theme: themeFor(t.c.settings.Theme, player.view.field), Title: printable(player.session.Game().Info().Title),
		Legend: t.legend(),
	}
	if player.session.Terms().Daily != "" {
		scene.Title += " daily"
	}
	for _, s := range t.seats {
		b := s.board(now)
		b.Stats = append(slices.Insert(b.Stats, 1, t.stats(s)...), t.forecastStats()...)
		// With the clock stopped, the board is not to be studied.
		if t.racing() && t.c.modal() && !t.over() {
			b.Sprites, b.Marks, b.Path = nil, nil, nil
		}
		scene.Boards, scene.Animating = append(scene.Boards, b), scene.Animating || s.view.animating()
	}
	t.advise(&scene, now)
	t.setAlarms()
	return scene
}

// stats are what the engine shows after a seat's score.
func (t *table) stats(s *seat) []Stat {
	var stats []Stat
	if limit := s.session.Terms().Limit; limit > 0 && s.hand != nil {
		stats = append(stats, Stat{Label: "Time", Value: clockFace(limit - s.session.Clock())})
	}
	if t.rival == nil && t.c.config.Keeper != (forgetful{}) && !s.session.Game().Info().Unscored {
		stats = append(stats, Stat{Label: "Best", Value: s.view.format(max(t.best, s.view.score))})
	}
	return stats
}

// setAlarms asks for a scene when a clock's face changes, or a ghost's move is due.
func (t *table) setAlarms() {
	if t.c.card != nil || t.over() {
		return
	}
	for _, s := range t.seats {
		if next, ok := s.session.Upcoming(); ok && s.hand == nil {
			t.c.wakeAfter(next.When - t.player().session.Clock())
		} else if limit := s.session.Terms().Limit; limit > 0 && s.hand != nil && !s.session.State().Over {
			t.c.wakeAfter((limit-s.session.Clock()-1)%time.Second + 1)
		}
	}
}

func (t *table) legend() []KeyHelp {
	if !t.duel() {
		return t.player().hand.grip().legend(t.player().keys)
	}
	var legend []KeyHelp
	for _, s := range t.seats {
		keys := s.keys.name(compass...)
		if _, swipes := s.hand.grip().(swipeGrip); !swipes {
			keys += " " + s.keys.name(Pick)
		}
		legend = append(legend, KeyHelp{keys, s.name})
	}
	return legend
}

// seatButtons returns the buttons that act on one seat's game.
func (t *table) seatButtons(s *seat) []Button {
	var buttons []Button
	for i, name := range s.session.Game().Info().Buttons {
		button := s.keys.button(printable(name), gameButton(i))
		button.Hinted = t.hint.names(name)
		buttons = append(buttons, button)
	}
	if h := s.hand; len(h.grips) > 1 {
		buttons = append(buttons, s.keys.button("Mode: "+h.gestures[h.current].String(), Switch))
	}
	return buttons
}

func (t *table) buttons() []Button {
	keys, player := t.keys(), t.player()
	buttons := t.seatButtons(player)
	if t.duel() {
		for i := range buttons {
			buttons[i].Label = "P1 " + buttons[i].Label
		}
		for _, b := range t.seatButtons(t.seats[1]) {
			b.Label, b.Action = "P2 "+b.Label, secondPlayer+b.Action
			buttons = append(buttons, b)
		}
	}
	buttons = append(buttons, keys.button("New Game", NewGame))
	if t.racing() {
		// Unlike its key, the button does not stop at dropping a selection.
		buttons = append(buttons, Button{Label: "Pause", Key: keys.name(Pause), Action: Away})
	}
	if t.pilot.on { // in place of undo and redo, so that the board stays where it is
		buttons = append(buttons, keys.button("Slow", Slower), keys.button("Fast", Faster))
	} else if t.rival == nil {
		undo, redo := keys.button("Undo", Undo), keys.button("Redo", Redo)
		_, canRedo := player.session.Upcoming()
		undo.Disabled, redo.Disabled = !player.session.CanUndo(), !canRedo
		buttons = append(buttons, undo, redo)
	}
	buttons = append(buttons, t.coachButtons()...)
	if t.picked && !t.racing() { // in a race, the way back is in the pause dialog
		buttons = append(buttons, t.gamesButton()...)
	}
	return append(buttons, keys.button("Help", Help), keys.button("Quit", Quit))
}
