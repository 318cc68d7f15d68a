package render_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
)

// A fakeSender is a Sender that answers when the test has it do so.
type fakeSender struct {
	names  []string
	record match.Record
	answer func(render.Receipt)
}

func (*fakeSender) Name() string { return "Offered" }

func (b *fakeSender) Send(name string, record match.Record, done func(render.Receipt)) {
	b.names, b.record, b.answer = append(b.names, name), record, done
}

func (p *player) offersToSend() bool {
	return slices.ContainsFunc(p.settle().Dialog.Buttons, func(b render.Button) bool { return b.Label == "Send score" })
}

func loseSmallGame(t *testing.T, sender render.Sender) *player {
	p := startWith(t, render.Config{Session: new2048(t, map[string]string{"size": "2"}, 0), Sender: sender})
	p.press(strings.Repeat(opening+" ", 10))
	p.wantDialog("Game over")
	return p
}

func TestNothingIsOfferedWithoutAServer(t *testing.T) {
	p := loseSmallGame(t, nil)
	p.press("t")
	if p.wantDialog("Game over"); p.offersToSend() {
		t.Error("there is a button to send the score")
	}
}

func TestEveryKeyIsALetterInAName(t *testing.T) {
	for keys, want := range map[string]string{
		"":                                    "Offered",
		"Q q n u space ? Ж":                   "Qqnu ?Ж",
		"right s backspace backspace":         "Offere",
		"backspace enter space enter a space": "a", // no name is no name to send
		"\x1b a \u202e":                       "a",
		strings.Repeat("é ", 40):              strings.Repeat("é", 24),
	} {
		box := new(fakeSender)
		p := loseSmallGame(t, box)
		p.click("Send score")
		p.press(keys + " enter")
		if !slices.Equal(box.names, []string{want}) || p.Done() {
			t.Errorf("%q sent %q, want %q", keys, box.names, want)
		}
	}
}

func TestAScoreIsOfferedAgainOnlyIfItFailed(t *testing.T) {
	box := new(fakeSender)
	p := loseSmallGame(t, box)
	for _, failed := range []bool{true, false} {
		p.click("Send score")
		p.Handle(render.Pick, p.now) // as a gamepad does
		p.wantDialog("Sending...")
		box.answer(render.Receipt{Title: "Answer\x1b[2J", Failed: failed})
		p.wantDialog("Answer?[2J")
		p.click("Close")
		if p.wantDialog("Game over"); p.offersToSend() != failed {
			t.Errorf("failed is %v, and offered is not", failed)
		}
	}
	if len(box.record.Moves) != p.session.State().Moves {
		t.Errorf("the record has %d moves of %d", len(box.record.Moves), p.session.State().Moves)
	}
}

func TestSendingLeadsBackAndPlayGoesOn(t *testing.T) {
	box := new(fakeSender)
	p := startWith(t, render.Config{Session: new2048(t, nil, 0), Sender: box})
	p.press("t")
	p.wantDialog("") // there is no move to send
	p.press(opening + " n t esc")
	p.wantDialog("Start a new game?")
	p.press("t enter esc")
	if p.wantDialog("Start a new game?"); p.offersToSend() {
		t.Error("the score is offered twice")
	}
	p.press("y")
	box.answer(render.Receipt{Title: "Rank 3", Text: "Well played.\nTable: 2048."})
	if scene := p.wait(0); scene.Notice != "Rank 3. Well played." || scene.Dialog != nil {
		t.Errorf("a late answer gives the notice %q and the dialog %v", scene.Notice, scene.Dialog)
	}
}

func TestQuittingAFinishedMatchOffersToSendIt(t *testing.T) {
	earlier := loseSmallGame(t, new(fakeSender))
	if earlier.press("q"); !earlier.Done() {
		t.Error("a game that is saved asks before it quits")
	}
	ghost := &render.Recording{Record: earlier.session.Record(), Rules: earlier.session.Game().Rules()}
	for keys, sends := range map[string]int{"q": 0, "t enter esc q": 1, "esc t enter esc q": 1} {
		box := new(fakeSender)
		p := startWith(t, render.Config{Session: new2048(t, map[string]string{"size": "2"}, 0), Sender: box, Rival: &render.Rival{Ghost: ghost}})
		p.press("enter " + strings.Repeat(opening+" ", 10))
		p.wantDialog("A draw")
		p.press("q")
		p.wantDialog("Quit without sending?")
		if p.press(keys); !p.Done() || len(box.names) != sends {
			t.Errorf("after %q, done is %v, with %d sends", keys, p.Done(), len(box.names))
		}
	}
}
