package render

import (
	"cmp"
	"fmt"
	"time"

	"github.com/puzzles/puzzles/match"
)

// The actions that only a dialog's buttons have.
const (
	resume    Action = "resume"
	nextLevel Action = "next level"
)

const revealTime = 220 * time.Millisecond

// A card is an open dialog. It takes input from the moment that it opens, though
// it may wait for the board to come to rest before it shows. So what a key does
// never depends on how fast it came.
type card struct {
	Dialog
	patient bool      // whether it waits for the board
	passing bool      // whether a move closes it and is played
	shown   time.Time // when it began to show
}

// at returns the dialog as it looks now, or nil while it waits.
func (c *card) at(now time.Time, boardBusy bool) *Dialog {
	if c.shown.IsZero() {
		if c.patient && boardBusy {
			return nil
		}
		c.shown = now
	}
	d := c.Dialog
	d.Reveal = easeOut(progress(now.Sub(c.shown), revealTime))
	return &d
}

// steer moves the focus by some buttons.
func (c *card) steer(by int) { c.Focus = min(max(c.Focus+by, 0), len(c.Buttons)-1) }

func helpCard(info match.Info, manual []KeyHelp) *card {
	text := []string{printable(cmp.Or(info.Help, info.Summary))}
	if info.Author != "" {
		text = append(text, "By "+printable(info.Author))
	}
	keys := append(manual,
		KeyHelp{keyName(NewGame), "New game"},
		KeyHelp{keyName(Mute), "Sound on or off"},
		KeyHelp{keyName(Pause), "Pause"},
		KeyHelp{keyName(Quit), "Quit"},
	)
	return &card{Dialog: Dialog{
		Title: "How to play", Text: text, Keys: keys,
		Buttons: []Button{{Label: "Back", Key: keyName(Pause), Action: resume}},
	}}
}

func pauseCard() *card {
	return &card{Dialog: Dialog{
		Title: "Paused",
		Buttons: []Button{
			{Label: "Resume", Key: keyName(Pause), Action: resume},
			button("New Game", NewGame), button("Help", Help), button("Quit", Quit),
		},
	}}
}

// outcomeCard returns the dialog for a game that is over, or that its last move won.
func outcomeCard(game *match.Game, s match.State, justWon bool) *card {
	c := &card{patient: true, passing: !s.Over, Dialog: Dialog{
		Mood: Defeat, Title: "Game over",
		Text:    []string{fmt.Sprintf("%s in %s", count(s.Score, "point"), count(s.Moves, "move"))},
		Buttons: []Button{button("New Game", NewGame), button("Quit", Quit)},
	}}
	if s.Score == 0 {
		c.Text = []string{"After " + count(s.Moves, "move")}
	}
	if justWon {
		c.Mood, c.Title = Triumph, "You win!"
	}
	switch {
	case !s.Over:
		c.Buttons = []Button{{Label: "Keep going", Key: "Enter", Action: resume}, button("New Game", NewGame)}
	case s.Won && game.Level() < game.Info().Levels:
		c.Mood, c.Title = Triumph, fmt.Sprintf("You win level %d!", game.Level())
		c.Buttons = []Button{{Label: "Next level", Key: "Enter", Action: nextLevel}, button("Again", NewGame)}
	}
	return c
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}
