package play

import (
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/input"
	"github.com/puzzles/puzzles/render/internal/ui"
	"github.com/puzzles/puzzles/render/internal/words"
	"github.com/puzzles/puzzles/render/scene"
	"github.com/puzzles/puzzles/render/service"
)

// solo is the mode of one person, whose game is saved and who may undo and ask for help.
type solo struct {
	*coaching
	host   ui.Host
	keeper service.Keeper
	player *person
	result *verdict

	bestBefore func() int // of the games before this one
	bestScored int        // of this game's own endings, which an undo does not take out of the scores
	ranked     bool       // whether this game counts toward the best
}

// longestWait is the most that one gap in input adds to the playing time of a game
// without a limit. Beyond it, the player has walked away.
const longestWait = time.Minute

func newSolo(host ui.Host, services Services, session *match.Session) *solo {
	record := session.Record()
	m := &solo{
		host: host, keeper: services.Keeper, player: newPerson(host, session, ui.Keys(host)),
		ranked: !record.Changed && !slices.Contains(record.Assists, match.Autoplayed),
	}
	m.coaching = &coaching{host: host, coach: services.Coach, player: m.player, autoplayed: m.autoplayed}
	// Asked late, for the game that this one replaces is scored only once this one is kept.
	m.bestBefore = sync.OnceValue(func() int { return m.keeper.Best(session.Game(), session.Terms().Limit) })
	return m
}

func (m *solo) session() *match.Session { return m.player.seat.Session }

func (m *solo) people() []*person { return []*person{m.player} }
func (m *solo) timed() bool       { return m.session().Terms().Limit > 0 }
func (m *solo) over() bool        { return m.player.seat.over() }
func (m *solo) verdict() *verdict { return m.result }
func (m *solo) moving() bool      { return m.player.seat.View.Moving() }

func (m *solo) nextTerms(terms match.Terms) match.Terms { return terms }

func (m *solo) enter() {
	m.keeper.Keep(m.session())
	if m.over() {
		m.result = m.outcome()
	}
}

func (m *solo) tick(elapsed time.Duration) {
	m.idle += elapsed
	if !m.timed() {
		elapsed = min(elapsed, longestWait)
	}
	if m.player.tick(elapsed) {
		m.changed()
	}
}

func (m *solo) handle(cmd ui.Command) bool {
	seat := m.player.seat
	if cmd == input.Undo && seat.Undo() || cmd == input.Redo && seat.Redo() {
		m.player.reader.Drop()
		m.autoplay.Stop()
		m.changed()
		return true
	}
	return m.coaching.handle(cmd)
}

func (m *solo) moved(*person) {
	if m.host.Dialogs().Top() != nil { // a quick move has swept the win away
		m.host.Notify(ui.Feedback, keepGoing)
	}
	m.autoplay.Stop()
	m.changed()
}

func (m *solo) autoplayed() {
	m.ranked = false
	m.changed()
}

const keepGoing = "You win! Keep going"

// changed follows each change to the game.
func (m *solo) changed() {
	m.forgetPosition()
	m.result = nil
	switch {
	case m.over():
		m.autoplay.Stop()
		m.result = m.outcome()
		m.keeper.Score(m.session())
		if m.ranked {
			m.bestScored = max(m.bestScored, m.session().State().Score)
		}
	case !m.player.seat.justWon, m.autoplay.On():
	case m.timed(): // a dialog would cost time, or stop the clock
		m.host.Notify(ui.Feedback, keepGoing)
	default:
		m.result = m.outcome()
	}
}

// outcome returns the verdict on a game that is over, or that its last move won.
func (m *solo) outcome() *verdict {
	game, s := m.session().Game(), m.session().State()
	v := &verdict{mood: scene.Defeat, title: "Game over", text: []string{words.Summary(s)}, playsOn: !s.Over}
	switch {
	case s.Won && s.Over && game.Level() < game.Info().Levels:
		v.mood, v.title = scene.Triumph, fmt.Sprintf("You win level %d!", game.Level())
		v.lead, v.again = []ui.Button{{Label: "Next level", Key: "Enter", Command: startLevel(game.Level() + 1)}}, "Again"
	case m.player.seat.justWon:
		v.mood, v.title = scene.Triumph, "You win!"
	case m.session().TimeUp():
		v.text = append([]string{"Time is up."}, v.text...)
	case m.session().CanUndo():
		v.more = []ui.Button{ui.ActionButton(m.player.keys, "Undo", input.Undo)}
	}
	if best := m.bestBefore(); s.Over && m.ranked && best > 0 && s.Score > best {
		v.text = append(v.text, "A new best!")
	}
	return v
}

func (m *solo) giveUp() {
	if !m.over() {
		m.keeper.Score(m.session())
	}
}

func (m *solo) close(leaving bool) {
	m.forgetPosition()
	m.autoplay.Stop()
	m.keeper.Release(m.session(), leaving && !m.over())
}

func (m *solo) draw(s *scene.Scene, running bool) {
	b, view := m.player.board(running), m.player.seat.View
	if _, forgets := m.keeper.(noKeeper); !forgets && !m.player.seat.info().Unscored {
		best := max(m.bestBefore(), m.bestScored)
		if m.ranked {
			best = max(best, view.Score())
		}
		at := 1 // after the score
		if m.timed() {
			at++ // and the time
		}
		b.Stats = slices.Insert(b.Stats, at, scene.Stat{Label: "Best", Value: view.FormatScore(best)})
	}
	s.Boards, s.Legend, s.Animating = []scene.Board{b}, m.player.reader.Legend(m.player.keys), view.Animating()
	m.coaching.draw(s, running)
}

func (m *solo) controls() controls {
	keys := m.player.keys
	c := controls{lead: m.player.buttons(), keys: []scene.KeyHelp{keys.Help("Undo, redo", input.Undo, input.Redo)}, canLeave: true, canSend: true}
	if !m.autoplay.On() { // whose own two buttons take this room, so that the board stays where it is
		undo, redo := ui.ActionButton(keys, "Undo", input.Undo), ui.ActionButton(keys, "Redo", input.Redo)
		_, canRedo := m.session().Upcoming()
		undo.Disabled, redo.Disabled = !m.session().CanUndo(), !canRedo
		c.bar = []ui.Button{undo, redo}
	}
	m.addControls(&c)
	return c
}
