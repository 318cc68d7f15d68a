package render

import (
	"strings"
	"time"
)

// resume is the action of a button that only closes its dialog.
const resume Action = "resume"

const revealTime = 220 * time.Millisecond

// A card is an open dialog. It takes input from the moment that it opens, though
// it may wait for the board to come to rest before it shows. So what a key does
// never depends on how fast it came.
type card struct {
	Dialog
	patient bool      // whether it waits for the board
	passing bool      // whether a move closes it and is played
	abrupt  bool      // whether it may open while the player is busy picking tiles
	behind  *card     // to go back to, if not the screen's resting one
	shown   time.Time // when it began to show
}

// at returns the dialog as it looks now, or nil while it waits.
func (c *card) at(now time.Time, boardBusy bool, pace float64) *Dialog {
	if c.shown.IsZero() {
		if c.patient && boardBusy {
			return nil
		}
		c.shown = now
	}
	d := c.Dialog
	if d.Reveal = 1; pace > 0 {
		d.Reveal = easeOut(progress(now.Sub(c.shown), revealTime))
	}
	return &d
}

// settled reports whether a pick can be meant for the card, and not for the board beneath.
func (c *card) settled(now time.Time) bool {
	return !c.abrupt || !c.shown.IsZero() && now.Sub(c.shown) >= time.Second
}

// steer moves the focus by some buttons.
func (c *card) steer(by int) { c.Focus = min(max(c.Focus+by, 0), len(c.Buttons)-1) }

// actionOf returns what a key does while the card is open, given what it usually does.
func (c *card) actionOf(k Key, usual Action) Action {
	switch {
	case k == KeyEnter:
		return Pick
	case k == KeySpace && c.patient && !c.passing:
		return "" // it was meant for the board, and must not sweep the result away
	}
	for _, b := range c.Buttons {
		if strings.EqualFold(b.Key, string(k)) {
			return b.Action
		}
	}
	return usual
}

// helpCard explains some keys, and adds those that work everywhere.
func (c *Controller) helpCard(title string, text []string, manual []KeyHelp, more ...Button) *card {
	keys := c.settings.Keys
	manual = append(manual, KeyHelp{keys.name(Mute), "Sound on or off"})
	if !c.config.NoQuit {
		manual = append(manual, KeyHelp{keys.name(Quit), "Quit"})
	}
	buttons := append([]Button{{Label: "Back", Key: keys.name(Pause), Action: resume}}, more...)
	return &card{Dialog: Dialog{Title: title, Text: text, Keys: manual, Buttons: append(buttons, keys.button("Sound", Mute))}}
}
