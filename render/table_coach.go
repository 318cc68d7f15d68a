package render

import (
	"cmp"
	"time"
)

// coach returns who helps at the table, or nil. Nobody does in a match.
func (t *table) coach() Coach {
	if t.rival != nil {
		return nil
	}
	return t.c.config.Coach
}

// rethink drops all that was thought about the player's last position.
func (t *table) rethink() {
	t.hint.drop()
	t.forecast.drop()
	t.hint, t.forecast = hint{}, forecast{before: t.forecast.chances}
}

// stopThinking drops all thought about the game at the table.
func (t *table) stopThinking() {
	t.rethink()
	t.pilot.stop()
	t.bot.drop()
	t.bot, t.forecast = bot{}, forecast{}
}

// think plays the moves that have come due, and begins whatever thought is wanted.
func (t *table) think(now time.Time) {
	switch {
	case t.againstBot():
		t.moveBot(now)
	case t.coach() != nil:
		t.autoplay(now)
		t.hintIfIdle(now)
		t.foresee()
	}
}

// ask handles an action that is meant for the coach.
func (t *table) ask(action Action, now time.Time) {
	switch {
	case t.rival != nil:
		t.c.notify("No help in a match", now)
	case t.coach() == nil, t.over():
	case action == Faster:
		t.pilot.shift(1)
	case action == Slower:
		t.pilot.shift(-1)
	case action == Autoplay && t.pilot.on:
		t.pilot.stop()
	case action == Autoplay:
		t.rethink()
		t.player().hand.drop()
		t.pilot.on, t.c.card = true, nil
	case action == Hint:
		t.pilot.stop()
		t.c.card = nil
		t.player().view.show(t.player().session.State()) // or the hint would point at tiles still on their way
		t.askHint()
	}
	if t.coach() != nil && !t.pilot.on && (action == Faster || action == Slower) {
		t.c.notify(t.pilot.String(), now)
	}
}

// advise adds what the bots have to say to a scene.
func (t *table) advise(scene *Scene, now time.Time) {
	switch {
	case t.c.card != nil:
	case t.botPlaysOn():
		scene.Remark = "The bot plays out its time"
	case t.pilot.on:
		scene.Remark = cmp.Or(t.forecast.doom(), t.pilot.status(now))
	case t.hint.advice != nil:
		t.hint.decorate(&scene.Boards[0])
		scene.Remark = t.hintText()
	default:
		scene.Remark = t.forecast.doom()
	}
}

func (t *table) coachButtons() []Button {
	if t.coach() == nil {
		return nil
	}
	hint, auto := t.keys().button("Hint", Hint), t.keys().button("Auto", Autoplay)
	if hint.Disabled, auto.Disabled = t.over(), t.over(); t.pilot.on {
		auto.Label = "Stop"
	}
	return []Button{hint, auto}
}

func (t *table) coachManual() []KeyHelp {
	if t.coach() == nil {
		return nil
	}
	keys := t.keys()
	return []KeyHelp{
		{keys.name(Hint), "Hint"},
		{keys.name(Autoplay) + " " + keys.name(Faster) + " " + keys.name(Slower), "Autoplay, faster, slower"},
	}
}
