package play

import (
	"errors"
	"slices"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/input"
	"github.com/puzzles/puzzles/render/internal/gesture"
	"github.com/puzzles/puzzles/render/internal/ui"
	"github.com/puzzles/puzzles/render/internal/words"
	"github.com/puzzles/puzzles/render/scene"
	"github.com/puzzles/puzzles/render/service"
)

// turns is the mode of two sides on one board. It is saved, undone and coached like a
// [solo] game. The second side is a bot, or a friend who uses the same keys and pointer.
type turns struct {
	*solo
	bot     *sideBot // nil for a friend
	chooses bool     // whether the player may choose another opponent

	judged, named *verdict // that of solo, and the same with the winner's name
	last          lastMove
}

// A lastMove is the cells of the move that led to a position.
type lastMove struct {
	to    match.State
	cells []grid.Point
}

// newTurns takes the second side from the rival, if there is one, and otherwise from the session's terms.
func newTurns(host ui.Host, services Services, session *match.Session, rival *service.Rival) *turns {
	m := &turns{solo: newSolo(host, services, session)}
	var opponent *service.Opponent
	var err error
	switch finder, finds := services.Coach.(service.OpponentFinder); {
	case rival != nil && rival.Ghost != nil:
		err = errors.New("a game for two has one board, so a record cannot be raced")
	case rival != nil:
		opponent = rival.Bot
	case finds:
		if m.chooses = true; session.Terms().Versus != match.VersusHuman {
			opponent, err = finder.Opponent(session.Game(), session.Terms().Versus)
		}
	}
	if err != nil {
		host.Notify(ui.Warning, "Both sides are yours: "+err.Error())
	}
	if opponent != nil {
		m.bot = &sideBot{Opponent: *opponent, seat: m.player.seat}
	}
	m.player.waits, m.player.seat.eitherWins = m.botsTurn, opponent == nil
	return m
}

func (m *turns) botsTurn() bool {
	return m.bot != nil && !m.over() && m.session().State().Player() == 1
}

func (m *turns) sideName(player int) string {
	return words.Printable(m.player.seat.info().Players[player])
}

func (m *turns) nextTerms(terms match.Terms) match.Terms {
	terms.Versus = m.session().Terms().Versus
	return terms
}

func (m *turns) enter() {
	if m.solo.enter(); m.bot != nil && !m.over() {
		m.host.Notify(ui.Feedback, "You play "+m.sideName(0)+" against "+words.Printable(m.bot.Name))
	}
}

// advance leaves both sides to autoplay while that is on.
func (m *turns) advance() {
	if !m.botsTurn() || m.autoplay.On() {
		m.bot.stop()
		m.solo.advance()
	} else if m.bot.reply() {
		m.changed()
	}
}

func (m *turns) handle(cmd ui.Command) bool {
	switch cmd {
	case showOpponents{}:
		m.host.Dialogs().Open(m.opponentsDialog())
	case input.Undo:
		m.step(cmd, func() bool { return m.session().State().Moves > 0 && m.session().CanUndo() })
	case input.Redo:
		m.step(cmd, func() bool { _, more := m.session().Upcoming(); return more })
	default:
		return cmd == input.Hint && m.botsTurn() || m.solo.handle(cmd)
	}
	return true
}

// step undoes or redoes a move, and then those of the bot for as long as more reports true.
func (m *turns) step(cmd ui.Command, more func() bool) {
	for again := true; again; {
		again = m.solo.handle(cmd) && m.botsTurn() && more()
	}
}

func (m *turns) close(leaving bool) {
	m.bot.stop()
	m.solo.close(leaving)
}

func (m *turns) verdict() *verdict {
	if m.judged != m.result {
		if m.judged, m.named = m.result, nil; m.result != nil {
			m.named = m.nameWinner(*m.result)
		}
	}
	return m.named
}

// nameWinner keeps the ways to go on of a lone player's verdict.
func (m *turns) nameWinner(v verdict) *verdict {
	s := m.session().State()
	v.title, v.mood = m.statusLine(), scene.Triumph
	winner, won := s.Winner()
	switch {
	case !won:
		v.mood = scene.Plain
	case winner == 1 && m.bot != nil:
		v.mood = scene.Defeat
	}
	v.text = words.Paragraphs(s.EndText())
	if s.Won {
		v.text = append(v.text, words.Paragraphs(m.session().Game().LevelInfo().Outro)...)
	}
	v.text, v.buttons = append(v.text, words.Summary(s)), append(slices.Clip(v.buttons), m.opponentButton())
	return &v
}

// statusLine says whose turn it is, or who has won.
func (m *turns) statusLine() string {
	s := m.session().State()
	winner, won := s.Winner()
	switch {
	case won && m.bot == nil:
		return m.sideName(winner) + " wins!"
	case won && winner == 0:
		return "You win as " + m.sideName(0) + "!"
	case won:
		return words.Printable(m.bot.Name) + " wins as " + m.sideName(1)
	case s.Over:
		return "A draw"
	}
	return m.sideName(s.Player()) + " to move"
}

func (m *turns) draw(s *scene.Scene, running bool) {
	b := m.player.board(running)
	b.Name = m.statusLine()
	for _, p := range m.lastCells() {
		b.Marks = slices.Insert(b.Marks, 0, scene.Mark{Kind: scene.Played, At: p})
	}
	s.Boards, s.Legend, s.Animating = []scene.Board{b}, m.player.reader.Legend(m.player.keys), m.player.seat.View.Animating()
	if m.coaching.draw(s, running); running && m.botsTurn() && !m.autoplay.On() {
		s.Remark = words.Printable(m.bot.Name) + " is thinking..."
	}
}

func (m *turns) lastCells() []grid.Point {
	if s := m.session().State(); !s.Equal(m.last.to) {
		m.last = lastMove{to: s}
		if r := m.session().PackedRecord(); r.Len() > 0 {
			// The hand is left out, as it has other pieces than it had before the move.
			m.last.cells = gesture.SketchOf(r.Move(r.Len()-1).Move, m.session().Game(), match.State{Board: s.Board}).Cells
		}
	}
	return m.last.cells
}

func (m *turns) controls() controls {
	c := m.solo.controls()
	c.canSend = false // a record cannot show who made the second side's moves
	c.bar, c.pause = append(c.bar, m.opponentButton()), append(c.pause, m.opponentButton())
	return c
}

// withSecondSideWin returns a move as its view is to show it. Between friends, a win of the second side is a win too.
func (s *Seat) withSecondSideWin(events []match.Event, after match.State) ([]match.Event, match.State) {
	if winner, _ := after.Winner(); s.eitherWins && winner == 1 && len(events) > 0 {
		events, after.Won = append(events, match.Event{Type: match.Won, Phase: events[len(events)-1].Phase}), true
	}
	return events, after
}
