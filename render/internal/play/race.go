package play

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/input"
	"github.com/puzzles/puzzles/render/internal/ui"
	"github.com/puzzles/puzzles/render/internal/words"
	"github.com/puzzles/puzzles/render/scene"
	"github.com/puzzles/puzzles/render/service"
)

// A race is the mode of two boards that start alike. It has no undo and no help, and is
// scored but not saved. What depends on who sits at the second board is the rival's.
type race struct {
	host   ui.Host
	keeper service.Keeper
	player *person
	rival  rival
	ended  bool // whether the players called it off
	result *verdict
}

// endMatch calls a race off.
type endMatch struct{}

// newRace seats the player, and who is to play beside them. A second session is that of a friend who has begun.
func newRace(host ui.Host, keeper service.Keeper, who service.Rival, sessions []*match.Session) (*race, error) {
	r := &race{host: host, keeper: keeper, player: newPerson(host, sessions[0], ui.Keys(host))}
	r.player.seat.name = "You"
	var err error
	switch {
	case who.Ghost != nil:
		r.rival, err = newGhost(r, *who.Ghost)
	case who.Bot != nil:
		r.rival, err = newBotRival(r, *who.Bot)
	default:
		r.rival, err = newFriend(r, sessions[1:])
	}
	return r, err
}

func (r *race) people() []*person {
	if friend, ok := r.rival.seat().source.(*person); ok {
		return []*person{r.player, friend}
	}
	return []*person{r.player}
}

func (r *race) playsItself() bool    { return false }
func (r *race) waitsForReader() bool { return false }
func (r *race) timed() bool          { return true }
func (r *race) verdict() *verdict    { return r.result }
func (r *race) enter()               { r.rival.enter() }

func (r *race) nextTerms(terms match.Terms) match.Terms { return r.rival.nextTerms(terms) }

func (r *race) moving() bool { return r.player.seat.View.Moving() || r.rival.seat().View.Moving() }

func (r *race) over() bool {
	return r.ended || r.rival.decided() || !slices.ContainsFunc(r.people(), func(p *person) bool { return !p.seat.over() })
}

func (r *race) tick(elapsed time.Duration) {
	if r.over() {
		return
	}
	for _, p := range r.people() {
		if p.tick(elapsed) {
			r.moved(p)
		}
	}
}

func (r *race) moved(p *person) {
	if p.seat.over() {
		r.keeper.Score(p.seat.Session)
	}
	if r.over() {
		r.advance()
	}
}

// advance keeps the rival level with the player's clock. Once the player is done, the rival
// plays on for as long as they might have, so that stopping while ahead wins nothing.
func (r *race) advance() {
	if r.result != nil {
		return
	}
	seat, clock := r.rival.seat(), r.player.seat.Session.Clock()
	if r.over() {
		clock = cmp.Or(r.player.seat.Session.Terms().Limit, math.MaxInt64)
	}
	seat.CatchUp(clock, r.rival.hasPassed)
	switch when, more := seat.Due(); {
	case r.over() && (!more || when > clock || r.rival.hasPassed()):
		r.result = r.judge()
	case more:
		r.host.WakeAfter(max(when-clock, ui.FrameTime))
	}
}

// judge names the winner: the higher score or, at equal scores, whoever alone won the game.
func (r *race) judge() *verdict {
	first, second := r.player.seat, r.rival.seat()
	a, b := first.Session.State(), second.Session.State()
	lead := cmp.Compare(a.Score, b.Score)
	if (lead == 0 || r.rival.decided()) && a.Won != b.Won {
		if lead = 1; b.Won {
			lead = -1
		}
	}
	v := &verdict{title: "A draw", text: []string{resultLine(first), resultLine(second)}, buttons: []ui.Button{r.newGameButton()}}
	if lead != 0 {
		r.rival.announce(v, lead > 0)
	}
	return v
}

func resultLine(s *Seat) string {
	switch state := s.Session.State(); {
	case !s.info().Unscored:
		return s.name + ": " + words.Count(state.Score, "point")
	case state.Won:
		return s.name + ": solved in " + words.Count(state.Moves, "move")
	}
	return s.name + ": not solved"
}

func (r *race) handle(cmd ui.Command) bool {
	if cmd != (endMatch{}) {
		return false
	}
	r.giveUp()
	r.advance()
	return true
}

func (r *race) giveUp() {
	for _, p := range r.people() {
		// A game that a reload has ended was not scored then.
		if _, _, altered := p.seat.Session.Original(); !r.ended && (altered || !p.seat.over()) {
			r.keeper.Score(p.seat.Session)
		}
	}
	r.ended = true
}

func (r *race) close(leaving bool) {
	r.rival.seat().source.stop()
	unfinished := !r.over()
	if leaving {
		r.giveUp()
	}
	r.keeper.Release(r.player.seat.Session, leaving && unfinished)
}

func (r *race) draw(s *scene.Scene, running bool) {
	s.Boards, s.Legend = []scene.Board{r.player.board(running)}, r.player.legend()
	r.rival.draw(s, running)
	s.Animating = r.player.seat.View.Animating() || r.rival.seat().View.Animating()
}

func (r *race) newGameButton() ui.Button {
	return ui.ActionButton(ui.Keys(r.host), "New Game", input.NewGame)
}

func (r *race) controls() controls {
	c := controls{
		lead: r.player.buttons(), bar: []ui.Button{r.newGameButton()},
		pause: []ui.Button{{Label: "End match", Command: ui.CloseAll{Then: endMatch{}}}}, canSend: true, unsaved: true,
	}
	r.rival.addControls(&c)
	return c
}
