package play

import (
	"fmt"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/input"
	"github.com/puzzles/puzzles/render/internal/keyboard"
	"github.com/puzzles/puzzles/render/scene"
)

// A friend is a second person at the same keyboard.
type friend struct {
	baseRival
	person *person
}

// A personAction is an action of one of several people, counted from 0.
type personAction struct {
	person int
	action input.Action
}

// newFriend seats the friend at the session that they have begun, if there is one, or else at a new one.
func newFriend(r *race, begun []*match.Session) (rival, error) {
	if r.player.seat.info().Alphabet != "" {
		return nil, errSharedTyping
	}
	if len(begun) == 0 {
		session, err := r.sameStart()
		if err != nil {
			return nil, err
		}
		session.Tick(r.player.seat.Session.Clock())
		begun = append(begun, session)
	}
	left, right := keyboard.Shared()
	p := newPerson(r.host, begun[0], right)
	r.player.keys, p.keys = left, right // without the keys that the game gives its buttons, which only one could have
	r.player.seat.name, p.seat.name = "Player 1", "Player 2"
	return friend{baseRival{r, p.seat}, p}, nil
}

func (f friend) announce(v *verdict, playerWon bool) {
	winner := f.own
	if playerWon {
		winner = f.race.player.seat
	}
	v.mood, v.title = scene.Triumph, winner.name+" wins!"
}

func (f friend) draw(s *scene.Scene, running bool) {
	s.Boards, s.Legend = append(s.Boards, f.person.board(running)), nil
	for _, p := range f.race.people() {
		s.Legend = append(s.Legend, scene.KeyHelp{Keys: p.reader.KeyNames(p.keys), Does: p.seat.name})
	}
}

func (f friend) addControls(c *controls) {
	c.lead, c.canSend = nil, false
	for i, p := range f.race.people() {
		for _, b := range p.buttons() {
			b.Label, b.Command = fmt.Sprintf("P%d %s", i+1, b.Label), personAction{i, b.Command.(input.Action)}
			c.lead = append(c.lead, b)
		}
	}
	keys := f.person.keys
	c.keys = append(c.keys, scene.KeyHelp{Keys: keys.Name(keyboard.Compass...) + " " + keys.Name(input.Pick), Does: "The same for Player 2"})
	if n := min(len(f.own.info().Buttons), keyboard.SharedButtons); n > 0 {
		c.keys = append(c.keys, scene.KeyHelp{
			Keys: keys.Name(keyboard.GameButton(0)) + "-" + keys.Name(keyboard.GameButton(n-1)), Does: "Buttons for Player 2",
		})
	}
}
