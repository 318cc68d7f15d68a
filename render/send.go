package render

import (
	"slices"
	"strings"
	"time"

	"github.com/puzzles/puzzles/match"
)

// A Sender takes scores to a leaderboard, when the player asks for it.
type Sender interface {
	// Name returns the name to offer the player.
	Name() string
	// Send returns at once. Later it calls done, from any goroutine.
	Send(name string, record match.Record, done func(Receipt))
}

// A Receipt tells the player what became of a score.
type Receipt struct {
	Title, Text string
	// Failed is set if the score has neither arrived nor waits to go, so that it may be sent again.
	Failed bool
}

const (
	offerScore Action = "send"
	sendScore  Action = "send under this name"
)

// maxName is the most characters in a name.
const maxName = 24

// An entry names the position whose score was sent, so that it is not offered again.
type entry struct {
	session      *match.Session
	moves, score int
}

func (t *table) entry() entry {
	session := t.player().session
	return entry{session, session.State().Moves, session.State().Score}
}

func (t *table) canSend() bool {
	return t.c.config.Sender != nil && !t.duel() && t.entry().moves > 0 && t.entry() != t.sent
}

func (t *table) sendButton() []Button {
	if !t.canSend() {
		return nil
	}
	return []Button{t.keys().button("Send score", offerScore)}
}

// askName opens the dialog that sends the score. It leads back to the one that is open now.
func (t *table) askName() {
	behind := t.c.card
	if behind != nil && behind.patient { // a result, which is made anew or has been seen
		behind = nil
	}
	t.pilot.stop()
	t.c.card = &card{behind: behind, Dialog: Dialog{
		Title:   "Send your score",
		Text:    []string{summary(t.player().session.State()), "Under what name?"},
		Field:   &TextField{Text: printable(t.c.config.Sender.Name()), Limit: maxName, Selected: true},
		Buttons: []Button{{Label: "Send", Key: "Enter", Action: sendScore}, {Label: "Cancel", Key: "Esc", Action: resume}},
	}}
}

// send hands the score over, and shows the answer when it comes. Play may go on meanwhile.
func (t *table) send() {
	asking := t.c.card
	if asking == nil || asking.Field == nil || strings.TrimSpace(asking.Field.Text) == "" {
		return
	}
	closer := []Button{{Label: "Close", Key: t.keys().name(Pause), Action: resume}}
	waiting := &card{behind: asking.behind.without(offerScore), shown: asking.shown, Dialog: Dialog{Title: "Sending...", Buttons: closer}}
	sent := t.entry()
	t.c.card, t.sent = waiting, sent
	t.c.config.Sender.Send(strings.TrimSpace(asking.Field.Text), sent.session.Record(), func(r Receipt) {
		t.c.post(func(time.Time) {
			if r.Failed && t.sent == sent {
				t.sent, waiting.behind = entry{}, asking.behind
			}
			if t.c.card != waiting {
				t.c.Notify(r.Title + ". " + r.Text)
				return
			}
			waiting.Title, waiting.Text = printable(r.Title), []string{printable(r.Text)}
		})
	})
}

// without returns a copy of a card, which may be nil, without the button of an action.
func (c *card) without(action Action) *card {
	if c == nil {
		return nil
	}
	rest := *c
	rest.Buttons = slices.DeleteFunc(slices.Clone(c.Buttons), func(b Button) bool { return b.Action == action })
	return &rest
}
