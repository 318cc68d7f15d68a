package play

import (
	"cmp"
	"context"
	"time"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/internal/assist"
	"github.com/puzzles/puzzles/render/internal/keyboard"
	"github.com/puzzles/puzzles/render/internal/ui"
	"github.com/puzzles/puzzles/render/service"
)

// A sideBot is the bot on the second side of a board. It thinks while the last move is
// being shown, and moves once the board has been at rest for its Pace.
type sideBot struct {
	service.Opponent
	seat   *Seat
	search botSearch
}

// A botSearch is a bot's work on one position.
type botSearch struct {
	of     match.State
	task   ui.Task
	step   *assist.Step // once it has chosen, and until that is tried
	rested time.Time    // since when the board has been at rest, or zero
}

// reply makes the bot's move if that is due, and reports whether it did.
func (r *sideBot) reply() bool {
	host, t := r.seat.host, &r.search
	if s := r.seat.Session.State(); !t.task.Started() || !s.Equal(t.of) {
		r.think(s)
	}
	if r.seat.View.Advance(host.Now()); r.seat.View.Moving() {
		return false
	}
	t.rested = cmp.Or(t.rested, host.Now())
	if wait := t.rested.Add(r.Pace).Sub(host.Now()); wait > 0 {
		host.WakeAfter(wait)
		return false
	}
	step := t.step
	if t.step = nil; step == nil {
		return false
	}
	if step.Err != nil {
		host.Fail(step.Err)
		return false
	}
	host.WakeAfter(ui.FrameTime) // it may have the next move too
	return r.seat.play(step.Move, false)
}

func (r *sideBot) think(s match.State) {
	r.stop()
	game, mover := r.seat.Session.Game(), r.Mover
	r.search = botSearch{of: s, task: r.seat.host.Start(func(ctx context.Context, deliver func(func())) {
		advice, err := mover.Move(ctx, game, s)
		deliver(func() { r.search.step = &assist.Step{Advice: advice, Err: err} })
	})}
}

// stop ends the bot's thinking. It does nothing where there is no bot.
func (r *sideBot) stop() {
	if r != nil {
		r.search.task.Cancel()
		r.search = botSearch{}
	}
}

type (
	showOpponents struct{}
	// playAgainst gives up the game for one with these [match.Terms].Versus.
	playAgainst string
)

func (m *turns) opponentButton() ui.Button {
	return ui.Button{Label: "Opponent", Command: showOpponents{}, When: func() bool { return m.chooses }}
}

func (m *turns) opponentsDialog() *ui.Dialog {
	d := &ui.Dialog{Title: "Who plays " + m.sideName(1) + "?"}
	if !m.over() && m.session().State().Moves > 0 {
		d.Text = []string{"A choice gives up this game for a new one."}
	}
	for i, o := range []struct{ label, versus string }{
		{"Easy bot", "bot:easy"}, {"Bot", "bot"}, {"Hard bot", "bot:hard"}, {"A friend", match.VersusHuman},
	} {
		d.Buttons = append(d.Buttons, ui.Button{Label: o.label, Key: ui.Keys(m.host).Name(keyboard.GameButton(i)), Command: playAgainst(o.versus)})
	}
	d.Buttons = append(d.Buttons, ui.CloseButton(m.host, "Cancel"))
	return d
}

func (s *Screen) playAgainst(versus string) {
	terms := s.newTerms()
	terms.Versus = versus
	s.giveUpFor(match.NewSession(s.session().Game(), terms))
}
