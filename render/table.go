package render

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/puzzles/puzzles/match"
)

// A table is the screen on which a game is played, alone or against a rival.
type table struct {
	c      *Controller
	rival  *Rival // or nil
	seats  []*seat
	best   int  // before this game
	ended  bool // whether the players called a match off
	picked bool // whether the player came from the picker
	sent   entry

	hint     hint
	forecast forecast
	pilot    pilot
	bot      bot

	lastTick time.Time
}

func newTable(c *Controller, session *match.Session, rival *Rival) *table {
	t := &table{c: c, rival: rival}
	t.begin(session)
	return t
}

func (t *table) player() *seat { return t.seats[0] }

func (t *table) keys() Keys { return t.c.settings.Keys }

func (t *table) keeper() Keeper { return t.c.config.Keeper }

// duel reports whether two people are playing.
func (t *table) duel() bool { return len(t.seats) == 2 && t.seats[1].hand != nil }

func (t *table) begin(session *match.Session) {
	t.stopThinking()
	t.seats, t.ended = []*seat{newSeat(t.c, session).giveTo(t.keys())}, false
	t.best = t.keeper().Best(session.Game(), session.Terms().Limit)
	if t.rival != nil {
		if err := t.seatRival(); err != nil {
			t.c.fail(err)
			t.rival = nil
		}
	}
	if !t.lastTick.IsZero() {
		t.keep()
	}
	t.c.card = t.restingCard()
}

// keep starts saving. That waits for the first tick, so that a renderer which fails
// to start leaves all as it was.
func (t *table) keep() {
	if t.rival == nil {
		t.keeper().Keep(t.player().session)
	}
}

// over reports whether nobody at the table can move any more.
func (t *table) over() bool {
	for _, s := range t.seats {
		if s.hand != nil && !s.session.State().Over && !t.ended {
			return t.raceWon()
		}
	}
	return true
}

// longestThought is the most that one gap in input adds to the playing time of a
// game without a clock. Beyond it, the player has walked away.
const longestThought = time.Minute

func (t *table) tick(now time.Time) {
	if t.lastTick.IsZero() {
		t.keep()
	}
	elapsed := now.Sub(t.lastTick)
	if t.lastTick.IsZero() || t.c.card != nil || t.over() {
		elapsed = 0
	}
	t.lastTick = now
	if !t.racing() {
		elapsed = min(elapsed, longestThought)
	}
	for _, s := range t.seats {
		if s.hand == nil {
			s.catchUp(t.player().session.Clock(), now)
		} else if !s.session.State().Over {
			if s.session.Tick(elapsed); s.session.TimeUp() {
				t.c.sound(overTune())
				t.moved(s, now)
			}
		}
	}
}

// racing reports whether time matters.
func (t *table) racing() bool { return t.rival != nil || t.player().session.Terms().Limit > 0 }

func (t *table) key(k Key, now time.Time) bool {
	if !t.duel() {
		return false
	}
	for _, s := range t.seats {
		if action := s.keys.action(k); action != "" {
			t.use(s, action, now)
			return true
		}
	}
	return false
}

func (t *table) point(p Pointer, now time.Time) {
	if p.Phase == Press {
		t.pilot.stop()
	}
	s := t.player()
	if p.Board == 1 && t.duel() {
		s = t.seats[1]
	} else if p.Board != 0 {
		p.Cell = Vec{-1, -1} // a swipe counts anywhere, but the rival's cells are not the player's
	}
	if m, ok := s.hand.point(p); ok {
		t.play(s, m, now)
	}
}

// use gives a seat an action that may make a move.
func (t *table) use(s *seat, action Action, now time.Time) {
	m, ok := s.moveOf(action)
	if ok || action == Pick {
		t.pilot.stop()
	}
	if ok {
		t.play(s, m, now)
	}
}

func (t *table) play(s *seat, m match.Move, now time.Time) {
	if t.over() || !s.play(m, true, now) {
		return
	}
	if t.c.card != nil {
		t.c.notify("You win! Keep going", now)
	}
	t.moved(s, now)
}

// moved follows each change to a seat's game.
func (t *table) moved(s *seat, now time.Time) {
	if t.rethink(); s.session.State().Over && s.hand != nil {
		t.keeper().Score(s.session)
	}
	if t.conclude(now); t.rival == nil && s.justWon && !t.pilot.on {
		t.c.card = t.outcomeCard()
	}
}

// conclude shows the result, if there is one. A ghost first plays on, for as long as
// the player might have, so that stopping while ahead wins nothing.
func (t *table) conclude(now time.Time) {
	if t.over() && t.rival != nil {
		t.seats[1].catchUp(cmp.Or(t.player().session.Terms().Limit, math.MaxInt64), now)
	}
	t.c.card = t.restingCard()
}

// secondPlayer begins the action of a button that is for Player 2.
const secondPlayer = "player 2: "

func (t *table) act(action Action, now time.Time) {
	player := t.player()
	game := player.session.Game()
	switch {
	case action == Pause && player.hand.drop():
	case action == Pause, action == Away && t.racing() && t.c.card == nil:
		t.c.card = t.pauseCard()
	case action == NewGame && t.atStake():
		t.c.card = t.confirmCard()
	case action == NewGame, action == giveUp:
		t.start(game, now)
	case action == nextLevel:
		if next, err := game.AtLevel(game.Level() + 1); err == nil {
			t.start(next, now)
		}
	case action == offerScore && t.canSend() && !t.c.typing():
		t.askName()
	case action == sendScore:
		t.send()
	case action == endMatch:
		t.ended = true
		t.scoreUnfinished()
		t.conclude(now)
	case t.c.modal() && !t.c.card.patient:
	case action == Undo && t.rival == nil && player.undo(), action == Redo && t.rival == nil && player.redo(now):
		player.hand.drop()
		t.pilot.stop()
		t.moved(player, now)
	case t.c.modal():
	case action == Hint, action == Autoplay, action == Faster, action == Slower:
		t.ask(action, now)
	default:
		if own, ok := strings.CutPrefix(string(action), secondPlayer); ok && t.duel() {
			player, action = t.seats[1], Action(own)
		}
		t.use(player, action, now)
	}
}

// atStake reports whether a new game would lose moves of an unfinished one.
func (t *table) atStake() bool {
	for _, s := range t.seats {
		if _, undone := s.session.Upcoming(); s.hand != nil && (undone || s.session.State().Moves > 0) {
			return !t.over()
		}
	}
	return false
}

func (t *table) scoreUnfinished() {
	for _, s := range t.seats {
		if s.hand != nil && !s.session.State().Over {
			t.keeper().Score(s.session)
		}
	}
}

// start gives up the game at the table for a new one.
func (t *table) start(game *match.Game, now time.Time) {
	old := t.player().session
	terms := match.Terms{Seed: rand.Uint64(), Limit: old.Terms().Limit, Began: now}
	if t.rival != nil && t.rival.Ghost != nil {
		terms.Seed, terms.Daily = old.Terms().Seed, old.Terms().Daily
	}
	session, err := match.NewSession(game, terms)
	if err != nil {
		t.c.fail(err)
		return
	}
	t.scoreUnfinished()
	t.begin(session)
	t.keeper().Release(old, false)
}

func (t *table) leave() {
	t.stopThinking()
	if t.rival != nil {
		t.scoreUnfinished() // a match is not resumed
	}
	t.keeper().Release(t.player().session, !t.over())
}

// reload plays the moves so far under changed rules.
func (t *table) reload(rules match.Rules, now time.Time) error {
	old := t.seats
	sessions := make([]*match.Session, len(old))
	for i, s := range old {
		var err error
		if sessions[i], err = s.session.Under(rules); err != nil {
			return err
		}
	}
	t.begin(sessions[0])
	t.keeper().Release(old[0].session, false)
	for i, s := range t.seats {
		if s.hand == nil {
			continue
		}
		s.session = sessions[i]
		s.view.show(s.session.State())
		if was := old[i].hand.cursor; was.size == s.hand.cursor.size {
			s.hand.cursor = was
		}
	}
	if had, has := old[0].session.State().Moves, sessions[0].State().Moves; has < had {
		t.c.notify(fmt.Sprintf("Reloaded: %d of %s still legal", has, count(had, "move")), now)
	} else {
		t.c.notify("Reloaded", now)
	}
	return nil
}
