package assist

import (
	"context"
	"fmt"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/internal/ui"
	"github.com/puzzles/puzzles/render/internal/words"
	"github.com/puzzles/puzzles/render/service"
)

// Hopeless is what the player is told of a position that no moves win.
const Hopeless = "This cannot be won any more: undo"

// A Hint is a coach's advice on one position. The zero Hint has not been asked for.
type Hint struct {
	task   ui.Task
	advice *service.Advice // or nil
	done   bool            // whether the coach has no more to add
}

// Asked reports whether the coach has been asked.
func (h *Hint) Asked() bool { return h.task.Started() }

// Ask asks the coach, unless that has been done, and calls given for each piece of advice.
func (h *Hint) Ask(host ui.Host, coach service.Coach, session *match.Session, given func()) {
	if h.Asked() {
		return
	}
	game, s := session.Game(), session.State()
	h.task = host.Start(func(ctx context.Context, deliver func(func())) {
		err := coach.Hint(ctx, game, s, func(advice service.Advice) {
			deliver(func() {
				h.advice = &advice
				given()
			})
		})
		deliver(func() {
			if h.done = true; err != nil {
				host.Fail(err)
			}
		})
	})
}

// Drop forgets the hint, as its position is gone.
func (h *Hint) Drop() {
	h.task.Cancel()
	*h = Hint{}
}

// Move returns the suggested move, if there is one.
func (h *Hint) Move() (match.Move, bool) {
	if h.advice == nil || h.advice.Hopeless {
		return match.Move{}, false
	}
	return h.advice.Move, true
}

// Text returns the advice in words, given those for its move. It is empty until there is any.
func (h *Hint) Text(move string) string {
	switch a := h.advice; {
	case a == nil:
		return ""
	case a.Hopeless:
		return Hopeless
	case a.Why != "":
		return "Hint: " + words.Printable(a.Why)
	case a.WinsIn > 0:
		return fmt.Sprintf("Hint: %s, wins in %s", move, words.Count(a.WinsIn, "move"))
	case a.Guess && !h.done:
		return "A guess: " + move + ". Thinking on..."
	case a.Guess:
		return "A guess: " + move
	}
	return "Hint: " + move
}
