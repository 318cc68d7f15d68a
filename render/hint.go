package render

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
)

// A hint is the coach's advice on the player's position.
type hint struct {
	thought
	advice    *Advice // or nil
	done      bool    // whether the coach has no more to add
	idleSince time.Time
}

const hopelessText = "This cannot be won any more: undo"

func (t *table) askHint() {
	if t.hint.begun() {
		return
	}
	coach, session := t.coach(), t.player().session
	game, s := session.Game(), session.State()
	t.hint.thought = t.c.think(func(ctx context.Context, deliver func(func(time.Time))) {
		err := coach.Hint(ctx, game, s, func(advice Advice) {
			deliver(func(now time.Time) {
				t.hint.advice = &advice
				session.Assist(match.Hinted)
				t.player().view.effects.beacon(now, t.hint)
			})
		})
		deliver(func(time.Time) {
			if t.hint.done = true; err != nil {
				t.c.fail(err)
			}
		})
	})
}

// hintIfIdle asks for a hint once the board has been at rest for as long as the settings say.
func (t *table) hintIfIdle(now time.Time) {
	patience := t.c.settings.IdleHint
	if patience == 0 || t.hint.begun() || t.c.card != nil || t.pilot.on || t.over() {
		t.hint.idleSince = time.Time{}
		return
	}
	if t.hint.idleSince.IsZero() || t.busy() {
		t.hint.idleSince = now
	}
	if left := patience - now.Sub(t.hint.idleSince); left > 0 {
		t.c.wakeAfter(left)
	} else if t.c.mayThink() {
		t.askHint()
	}
}

// move returns the move to show, if there is one.
func (h hint) move() (match.Move, bool) {
	if h.advice == nil || h.advice.Hopeless {
		return match.Move{}, false
	}
	return h.advice.Move, true
}

// names reports whether the hint is to press one of the game's buttons.
func (h hint) names(button string) bool {
	m, ok := h.move()
	return ok && m.Gesture == match.Button && m.Name == button
}

// decorate draws the move beneath the player's own marks.
func (h hint) decorate(b *Board) {
	m, ok := h.move()
	if !ok {
		return
	}
	var cells []grid.Point
	switch m.Gesture {
	case match.Swipe:
		for p := range grid.New[struct{}](b.Size).All() {
			if !b.Size.Contains(p.Step(m.Dir)) {
				b.Arrows = append(b.Arrows, Arrow{p, m.Dir})
			}
		}
	case match.Swap:
		cells = []grid.Point{m.At, m.To}
		b.Arrows = along(cells)
	case match.Tap:
		cells = []grid.Point{m.At}
	case match.Column:
		cells = []grid.Point{m.At}
		b.Arrows = trail(m.At, grid.Down, b.Size.H-1)
	case match.Drag:
		// Any cell of the line will do, so take one from which the drag stays on the board.
		from := m.At
		for !b.Size.Contains(from.Add(m.Dir.Delta().Mul(m.N))) && b.Size.Contains(from.Sub(m.Dir.Delta())) {
			from = from.Sub(m.Dir.Delta())
		}
		cells, b.Arrows = []grid.Point{from}, trail(from, m.Dir, m.N)
	case match.Path:
		cells, b.Arrows = m.Cells, along(m.Cells)
	}
	for _, p := range cells {
		b.Marks = slices.Insert(b.Marks, 0, Mark{Hinted, p})
	}
}

// beacon closes a light in on a hint's cells, which on a large board are easy to miss.
func (es *effects) beacon(now time.Time, h hint) {
	es.add(now, 450*time.Millisecond, func(b *Board, age float64) {
		drawn := Board{Size: b.Size}
		h.decorate(&drawn)
		for _, m := range drawn.Marks {
			at := Center(m.At)
			b.Beams = append(b.Beams, Beam{From: at, To: at, Width: 2.4 - 1.4*easeOut(age), Color: rgb(0xFFD85A), Alpha: 0.6 * (1 - age)})
		}
	})
}

// along returns the arrows from each of some neighbouring cells to the next.
func along(cells []grid.Point) (arrows []Arrow) {
	for i := 1; i < len(cells); i++ {
		d, _ := Center(cells[i]).sub(Center(cells[i-1])).heading()
		arrows = append(arrows, Arrow{cells[i-1], d})
	}
	return arrows
}

// trail returns the arrows of n steps in one direction.
func trail(from grid.Point, d grid.Dir, n int) []Arrow {
	arrows := make([]Arrow, n)
	for i := range arrows {
		arrows[i] = Arrow{from.Add(d.Delta().Mul(i)), d}
	}
	return arrows
}

func (t *table) hintText() string {
	advice, hand := t.hint.advice, t.player().hand
	move := describe(advice.Move)
	if g := advice.Move.Gesture; g != match.Button && g != hand.gestures[hand.current] {
		move += " (" + t.keys().name(Switch) + " switches gesture)"
	}
	switch {
	case advice.Hopeless:
		return hopelessText
	case advice.WinsIn > 0:
		return fmt.Sprintf("Hint: %s, wins in %s", move, count(advice.WinsIn, "move"))
	case advice.Guess && !t.hint.done:
		return "A guess: " + move + ". Thinking on..."
	case advice.Guess:
		return "A guess: " + move
	case t.forecast.doom() != "":
		return t.forecast.doom()
	}
	return "Hint: " + move
}

// describe puts a move in words, for someone who sees it drawn.
func describe(m match.Move) string {
	switch m.Gesture {
	case match.Swipe:
		return m.Dir.String()
	case match.Swap:
		return "swap these two"
	case match.Tap:
		return "pick this cell"
	case match.Column:
		return "pick this column"
	case match.Drag:
		return fmt.Sprintf("drag %s by %d", m.Dir, m.N)
	case match.Path:
		return "draw this path"
	default:
		return "press " + printable(m.Name)
	}
}
