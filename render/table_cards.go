package render

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/puzzles/puzzles/match"
)

// The actions that only the buttons of a table's dialogs have.
const (
	giveUp    Action = "give up"
	nextLevel Action = "next level"
	endMatch  Action = "end match"
)

// gamesButton returns the way back to the picker, if there is one.
func (t *table) gamesButton() []Button {
	if t.c.config.Offers == nil || t.rival != nil {
		return nil
	}
	return []Button{t.keys().button("Games", Games)}
}

func (t *table) help() *card {
	keys, player := t.keys(), t.player()
	info := player.session.Game().Info()
	text := []string{printable(cmp.Or(info.Help, info.Summary))}
	if t.forecasts() {
		text = append(text, "Survival is your chance of lasting the next few moves with best play.")
	}
	if info.Author != "" {
		text = append(text, "By "+printable(info.Author))
	}
	manual := player.hand.grip().manual(player.keys)
	if len(player.hand.grips) > 1 {
		manual = append(manual, KeyHelp{player.keys.name(Switch), "Switch gesture"})
	}
	if t.duel() {
		right := t.seats[1].keys
		manual = append(manual, KeyHelp{right.name(compass...) + " " + right.name(Pick), "The same for Player 2"})
		if n := min(len(info.Buttons), 5); n > 0 {
			manual = append(manual, KeyHelp{right.name(gameButton(0)) + "-" + right.name(gameButton(n-1)), "Buttons for Player 2"})
		}
	}
	if t.rival == nil {
		manual = append(manual, KeyHelp{keys.name(Undo) + " " + keys.name(Redo), "Undo, redo"})
	}
	manual = append(append(manual, t.coachManual()...), KeyHelp{keys.name(NewGame), "New game"}, KeyHelp{keys.name(Pause), "Pause"})
	if t.c.config.Sender != nil && !t.duel() {
		manual = append(manual, KeyHelp{keys.name(offerScore), "Send your score"})
	}
	return t.c.helpCard("How to play", text, manual, t.gamesButton()...)
}

func (t *table) pauseCard() *card {
	keys := t.keys()
	buttons := []Button{{Label: "Resume", Key: keys.name(Pause), Action: resume}, keys.button("New Game", NewGame)}
	if t.rival != nil {
		buttons = append(buttons, Button{Label: "End match", Action: endMatch})
	}
	buttons = append(slices.Concat(buttons, t.sendButton(), t.gamesButton()), keys.button("Quit", Quit))
	return &card{Dialog: Dialog{Title: "Paused", Buttons: buttons}}
}

// confirmCard stands between a stray key and the loss of a game: neither that
// key again nor Enter gives the game up.
func (t *table) confirmCard() *card {
	session := t.player().session
	stake := "with " + count(session.State().Score, "point")
	if session.Game().Info().Unscored {
		stake = "after " + count(session.State().Moves, "move")
	}
	return &card{Dialog: Dialog{
		Title: "Start a new game?",
		Text:  []string{fmt.Sprintf("This one ends %s, and counts in your scores.", stake)},
		Buttons: append([]Button{
			{Label: "Keep playing", Key: t.keys().name(Pause), Action: resume},
			{Label: "Yes, start anew", Key: "y", Action: giveUp},
		}, t.sendButton()...),
	}}
}

func (t *table) restingCard() *card {
	switch {
	case !t.over(), t.botPlaysOn():
		return nil
	case t.rival != nil:
		return t.verdictCard()
	}
	return t.outcomeCard()
}

func (t *table) finalCard(mood Mood, title string, text ...string) *card {
	buttons := slices.Concat([]Button{t.keys().button("New Game", NewGame)}, t.sendButton(), t.gamesButton())
	buttons = append(buttons, t.keys().button("Quit", Quit))
	return &card{patient: true, abrupt: t.racing(), Dialog: Dialog{Mood: mood, Title: title, Text: text, Buttons: buttons}}
}

// outcomeCard returns the dialog for a game that is over, or that its last move won.
func (t *table) outcomeCard() *card {
	session := t.player().session
	game, s := session.Game(), session.State()
	c := t.finalCard(Defeat, "Game over", summary(s))
	switch {
	case t.player().justWon:
		c.Mood, c.Title = Triumph, "You win!"
	case session.TimeUp():
		c.Text = append([]string{"Time is up."}, c.Text...)
	}
	if s.Over && t.best > 0 && s.Score > t.best {
		c.Text = append(c.Text, "A new best!")
	}
	switch {
	case !s.Over:
		c.passing = true
		c.Buttons = append([]Button{{Label: "Keep going", Key: "Enter", Action: resume}, t.keys().button("New Game", NewGame)}, t.sendButton()...)
	case s.Won && game.Level() < game.Info().Levels:
		c.Mood, c.Title = Triumph, fmt.Sprintf("You win level %d!", game.Level())
		c.Buttons = append([]Button{{Label: "Next level", Key: "Enter", Action: nextLevel}, t.keys().button("Again", NewGame)}, t.sendButton()...)
	}
	return c
}

// verdictCard names the winner of a match: the higher score or, at equal scores, whoever alone won the game.
func (t *table) verdictCard() *card {
	a, b := t.seats[0].session.State(), t.seats[1].session.State()
	lead := cmp.Compare(a.Score, b.Score)
	if (lead == 0 || t.raceWon()) && a.Won != b.Won {
		lead = map[bool]int{true: 1, false: -1}[a.Won]
	}
	text := []string{t.seats[0].result(), t.seats[1].result()}
	switch {
	case lead == 0:
		return t.finalCard(Plain, "A draw", text...)
	case lead > 0 && !t.duel():
		return t.finalCard(Triumph, "You win!", text...)
	case lead > 0:
		return t.finalCard(Triumph, t.seats[0].name+" wins!", text...)
	case t.duel():
		return t.finalCard(Triumph, t.seats[1].name+" wins!", text...)
	}
	return t.finalCard(Defeat, t.seats[1].name+" wins", append(text, t.botsMargin()...)...)
}

// result is a seat's line in a verdict.
func (s *seat) result() string {
	switch state := s.session.State(); {
	case !s.session.Game().Info().Unscored:
		return s.name + ": " + count(state.Score, "point")
	case state.Won:
		return s.name + ": solved in " + count(state.Moves, "move")
	}
	return s.name + ": not solved"
}

func summary(s match.State) string {
	if s.Score == 0 {
		return "After " + count(s.Moves, "move")
	}
	return fmt.Sprintf("%s in %s", count(s.Score, "point"), count(s.Moves, "move"))
}
