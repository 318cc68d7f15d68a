package play

import (
	"strings"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/input"
	"github.com/puzzles/puzzles/render/internal/keyboard"
	"github.com/puzzles/puzzles/render/internal/ui"
	"github.com/puzzles/puzzles/render/internal/words"
	"github.com/puzzles/puzzles/render/scene"
	"github.com/puzzles/puzzles/render/service"
)

// sendScore sends the score under the name in the open dialog.
type sendScore struct{}

// maxName is the most characters in a name.
const maxName = 24

// A sentScore names the position whose score was sent, so that it is not offered again.
type sentScore struct {
	session      *match.Session
	moves, score int
}

func (s *Screen) currentScore() sentScore {
	state := s.session().State()
	return sentScore{s.session(), state.Moves, state.Score}
}

func (s *Screen) canSend() bool {
	return s.services.Sender != nil && s.mode.controls().canSend && s.currentScore().moves > 0 && s.currentScore() != s.sent
}

func (s *Screen) sendButton() ui.Button {
	b := s.button("Send score", keyboard.SendScore)
	b.When = s.canSend
	return b
}

// QuitDialog implements [ui.QuitAsker]. A game that is saved can still be sent in a later run.
func (s *Screen) QuitDialog() *ui.Dialog {
	if !s.canSend() || !s.mode.over() || !s.mode.controls().unsaved {
		return nil
	}
	send := s.sendButton()
	send.Command = ui.CloseAll{Then: send.Command}
	return &ui.Dialog{
		Title: "Quit without sending?", Text: []string{"A match is not saved, so its score cannot be sent later."},
		Buttons: []ui.Button{send, s.button("Quit", input.Quit), ui.CloseButton(s.host, "Cancel")},
	}
}

func (s *Screen) askName() {
	s.host.Dialogs().Open(&ui.Dialog{
		Title:   "Send your score",
		Text:    []string{words.Summary(s.session().State()), "Under what name?"},
		Field:   &scene.TextField{Text: words.Printable(s.services.Sender.Name()), Limit: maxName, Selected: true},
		Buttons: []ui.Button{{Label: "Send", Key: "Enter", Command: sendScore{}}, {Label: "Cancel", Key: "Esc", Command: ui.Close{}}},
	})
}

// send hands the score over, and shows the answer when it comes. Play may go on meanwhile.
func (s *Screen) send() {
	dialogs := s.host.Dialogs()
	name := strings.TrimSpace(dialogs.Top().Field.Text)
	if name == "" {
		return
	}
	waiting := &ui.Dialog{Title: "Sending...", Buttons: []ui.Button{ui.CloseButton(s.host, "Close")}}
	dialogs.Close(dialogs.Top())
	dialogs.Open(waiting)
	sent := s.currentScore()
	s.sent = sent
	s.services.Sender.Send(name, sent.session.Record(), func(r service.Receipt) {
		s.host.Post(func() {
			if r.Failed && s.sent == sent {
				s.sent = sentScore{}
			}
			waiting.Title, waiting.Text = words.Printable(r.Title), words.Paragraphs(r.Text)
			if s.host.Dialogs().Top() != waiting { // a notice may lie over a game under way, so it is kept short
				gist, _, _ := strings.Cut(r.Text, "\n")
				s.host.Notify(ui.Warning, r.Title+". "+gist)
			}
		})
	})
}
