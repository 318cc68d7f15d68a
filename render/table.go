package render

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"time"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
)

// A table is the screen on which a game is played.
type table struct {
	c       *Controller
	session *match.Session
	view    *view
	hand    *hand
	justWon bool // whether the last move won the game
}

func newTable(c *Controller, session *match.Session) *table {
	t := &table{c: c}
	t.begin(session)
	return t
}

func (t *table) begin(session *match.Session) {
	game, s := session.Game(), session.State()
	t.session, t.view, t.justWon = session, newView(game, s, t.c), s.Won
	t.hand = newHand(game.Info().Gestures, s.Board.Size(), t.links)
	t.closeCard()
}

func (t *table) links(path []grid.Point, p grid.Point) bool {
	ok, err := t.session.Game().CanLink(t.session.State(), path, p)
	if err != nil {
		t.c.fail(err)
	}
	return ok
}

// closeCard returns to the board or, once the game is over, to its last word.
func (t *table) closeCard() {
	t.c.card = nil
	if s := t.session.State(); s.Over {
		t.c.card = outcomeCard(t.session.Game(), s, t.justWon)
	}
}

func (t *table) point(p Pointer, now time.Time) {
	if m, ok := t.hand.point(p); ok {
		t.play(m, now)
	}
}

func (t *table) steer(d grid.Dir, now time.Time) {
	if m, ok := t.hand.steer(d); ok {
		t.play(m, now)
	}
}

func (t *table) act(action Action, now time.Time) {
	game := t.session.Game()
	switch action {
	case Pick:
		if m, ok := t.hand.pick(); ok {
			t.play(m, now)
		}
	case Pause:
		if !t.hand.drop() {
			t.c.card = pauseCard()
		}
	case Switch:
		t.hand.switchGrip()
	case NewGame:
		t.start(game)
	case nextLevel:
		if next, err := game.AtLevel(game.Level() + 1); err == nil {
			t.start(next)
		}
	}
	for i, name := range game.Info().Buttons {
		if action == gameButton(i) && !t.c.modal() {
			t.hand.drop()
			t.play(match.Move{Gesture: match.Button, Name: name}, now)
		}
	}
}

func (t *table) start(game *match.Game) {
	session, err := match.NewSession(game, rand.Uint64())
	if err != nil {
		t.c.fail(err)
		return
	}
	t.begin(session)
}

func (t *table) play(m match.Move, now time.Time) {
	before := t.session.State()
	events, err := t.session.Play(m)
	switch {
	case errors.Is(err, match.ErrIllegal):
		t.view.refused(m, now)
		return
	case err != nil:
		t.c.fail(err)
		return
	}
	t.c.console.moved()
	if t.c.card != nil {
		t.c.notify("You win! Keep going", now)
	}
	s := t.session.State()
	t.view.played(m, events, s, true, now)
	t.justWon, t.c.card = s.Won && !before.Won, nil
	if t.justWon || s.Over {
		t.c.card = outcomeCard(t.session.Game(), s, t.justWon)
	}
}

// reload plays the moves so far under changed rules.
func (t *table) reload(rules match.Rules, now time.Time) error {
	session, err := t.session.Under(rules)
	if err != nil {
		return err
	}
	had, has, cursor := t.session.State().Moves, session.State().Moves, t.hand.cursor
	if t.begin(session); cursor.size == t.hand.cursor.size {
		t.hand.cursor = cursor
	}
	if has < had {
		t.c.notify(fmt.Sprintf("Reloaded: %d of %s still legal", has, count(had, "move")), now)
	} else {
		t.c.notify("Reloaded", now)
	}
	return nil
}

func (t *table) help() *card {
	info, manual := t.session.Game().Info(), t.hand.grip().manual()
	if len(t.hand.grips) > 1 {
		manual = append(manual, KeyHelp{keyName(Switch), "Switch gesture"})
	}
	return helpCard(info, manual)
}

func (t *table) scene(now time.Time) Scene {
	info, board := t.session.Game().Info(), t.view.board(now)
	if !t.session.State().Over {
		t.hand.grip().decorate(&board)
	}
	scene := Scene{
		Theme: themeFor(board.Field), Title: printable(info.Title), Boards: []Board{board},
		Legend: t.hand.grip().legend(), Animating: t.view.animating(),
	}
	for i, name := range info.Buttons {
		scene.Buttons = append(scene.Buttons, Button{Label: printable(name), Key: strconv.Itoa(i + 1), Action: gameButton(i)})
	}
	if len(t.hand.grips) > 1 {
		scene.Buttons = append(scene.Buttons, button("Mode: "+t.hand.gestures[t.hand.current].String(), Switch))
	}
	scene.Buttons = append(scene.Buttons, button("New Game", NewGame), button("Help", Help), button("Quit", Quit))
	return scene
}

func (t *table) busy() bool { return t.view.timeline.busy() }
