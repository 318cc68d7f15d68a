package play

import (
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/input"
	"github.com/puzzles/puzzles/render/internal/ui"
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

	before     func() service.LevelResult // the best of the games before this one
	bestScored int                        // of this game's own endings, which an undo does not take out of the scores
	ranked     bool                       // whether this game counts toward the best
}

// longestWait is the most that one gap in input adds to the playing time of a game
// without a limit. Beyond it, the player has walked away.
const longestWait = time.Minute

func newSolo(host ui.Host, services Services, session *match.Session) *solo {
	record := session.Header()
	m := &solo{
		host: host, keeper: services.Keeper, player: newPerson(host, session, ui.Keys(host)),
		ranked: !record.Changed && !slices.Contains(record.Assists, match.Autoplayed),
	}
	if session.Game().Info().NoHints {
		services.Coach = nil
	}
	m.coaching = &coaching{host: host, coach: services.Coach, player: m.player, autoplayed: m.autoplayed}
	// Asked late, for the game that this one replaces is scored only once this one is kept.
	m.before = sync.OnceValue(func() service.LevelResult {
		game, limit := session.Game(), session.Terms().Limit
		if !game.Info().Unscored {
			return service.LevelResult{Score: m.keeper.Best(game, limit)}
		}
		if best := ProgressIn(m.keeper, game, limit).Result(game.Level()); best.Won {
			return best
		}
		return service.LevelResult{}
	})
	return m
}

func (m *solo) session() *match.Session { return m.player.seat.Session }

func (m *solo) people() []*person    { return []*person{m.player} }
func (m *solo) timed() bool          { return m.session().Terms().Limit > 0 || m.player.seat.RealTime() }
func (m *solo) playsItself() bool    { return m.autoplay.On() }
func (m *solo) waitsForReader() bool { return !m.autoplay.On() }
func (m *solo) over() bool           { return m.player.seat.over() }
func (m *solo) verdict() *verdict    { return m.result }
func (m *solo) moving() bool         { return m.player.seat.View.Moving() }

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
	if m.player.seat.RealTime() && m.autoplay.On() {
		m.runAutopilot(elapsed)
	} else if m.player.tick(elapsed) {
		m.changed()
	}
}

func (m *solo) handle(cmd ui.Command) bool {
	seat := m.player.seat
	switch {
	case cmd == input.Undo && m.undoes() && seat.Undo(), cmd == input.Redo && m.undoes() && seat.Redo():
	case cmd == input.Restart && m.restarts() && seat.restart():
	default:
		return m.coaching.handle(cmd)
	}
	m.player.reader.Drop()
	m.autoplay.Stop()
	m.changed()
	return true
}

func (m *solo) undoes() bool { return !m.player.seat.info().NoUndo }

// restarts is false for an endless game, where a restart would let the player know the tiles to come.
func (m *solo) restarts() bool {
	return m.player.seat.info().Levels > 0 || m.player.seat.info().Unscored && !m.session().Game().TwoSided()
}

func (m *solo) moved(*person) {
	if m.result != nil && m.host.Dialogs().Top() != nil { // a quick move has swept the win away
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
	if best, ok := m.best(); ok {
		at := 1 // after the score
		if m.session().Terms().Limit > 0 {
			at++ // and the time
		}
		b.Stats = slices.Insert(b.Stats, at, scene.Stat{Label: "Best", Value: best})
	}
	s.Boards, s.Legend, s.Animating = []scene.Board{b}, m.player.legend(), view.Animating()
	m.coaching.draw(s, running)
}

// best returns the best score so far or, in a level without points that has been won, the fewest moves.
func (m *solo) best() (string, bool) {
	view := m.player.seat.View
	if _, forgets := m.keeper.(noKeeper); forgets || m.player.seat.info().Unscored {
		return strconv.Itoa(m.before().Moves), m.before().Moves > 0
	}
	best := m.before().Score
	if !m.over() || !view.Moving() { // or it would give away the end of the last move
		best = max(best, m.bestScored)
	}
	if m.ranked {
		best = max(best, view.Score())
	}
	return view.FormatScore(best), true
}

func (m *solo) button(label string, action input.Action) ui.Button {
	return ui.ActionButton(m.player.commandKeys(), label, action)
}

func (m *solo) controls() controls {
	keys, info := m.player.commandKeys(), m.player.seat.info()
	c := controls{lead: m.player.buttons(), canLeave: true, canSend: true}
	if m.restarts() {
		restart := m.button("Restart", input.Restart)
		restart.Disabled = !m.session().CanRestart()
		c.bar, c.keys = append(c.bar, restart), append(c.keys, keys.Help("Restart the level", input.Restart))
	}
	// A restart may do as well, and needs no question. In real time, a hurried finger would hit it.
	if (info.Levels == 0 || !info.Unscored) && !m.player.seat.RealTime() {
		c.bar = append(c.bar, m.button("New Game", input.NewGame))
	}
	if m.undoes() {
		c.keys = append(c.keys, keys.Help("Undo, redo", input.Undo, input.Redo))
	}
	if m.undoes() && !m.autoplay.On() { // whose own two buttons take this room, so that the board stays where it is
		undo, redo := m.button("Undo", input.Undo), m.button("Redo", input.Redo)
		_, canRedo := m.session().Upcoming()
		undo.Disabled, redo.Disabled = !m.session().CanUndo(), !canRedo
		undo.Repeats, redo.Repeats = true, true
		c.bar = append(c.bar, undo, redo)
	}
	m.addControls(&c)
	return c
}
