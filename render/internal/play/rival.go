package play

import (
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/internal/words"
	"github.com/puzzles/puzzles/render/scene"
	"github.com/puzzles/puzzles/render/service"
)

// A rival is whoever has the second board of a [race]: a [ghost], a [botRival] or a [friend].
type rival interface {
	seat() *Seat
	enter()
	// decided reports whether the race is won before the player's game is over.
	decided() bool
	// hasPassed reports whether the rival has already won, and so need not play on.
	hasPassed() bool
	// announce completes the verdict on a race that has a winner.
	announce(v *verdict, playerWon bool)
	nextTerms(terms match.Terms) match.Terms
	// draw adds the rival's board to a scene.
	draw(s *scene.Scene, running bool)
	addControls(c *controls)
}

// A baseRival has the methods that most rivals share.
type baseRival struct {
	race *race
	own  *Seat
}

func (r baseRival) seat() *Seat                           { return r.own }
func (baseRival) enter()                                  {}
func (baseRival) decided() bool                           { return false }
func (baseRival) hasPassed() bool                         { return false }
func (baseRival) nextTerms(terms match.Terms) match.Terms { return terms }
func (baseRival) addControls(*controls)                   {}

func (r baseRival) draw(s *scene.Scene, _ bool) { s.Boards = append(s.Boards, r.own.Board()) }

func (r baseRival) announce(v *verdict, playerWon bool) {
	if v.mood, v.title = scene.Defeat, r.own.name+" wins"; playerWon {
		v.mood, v.title = scene.Triumph, "You win!"
	}
}

// sameStart returns another session that starts as the player's did.
func (r *race) sameStart() (*match.Session, error) {
	session := r.player.seat.Session
	return match.NewSession(session.Game(), session.Terms())
}

// A ghost makes the moves of a record at the times when they were played.
type ghost struct{ baseRival }

func newGhost(r *race, recording service.Recording) (rival, error) {
	seat, err := recordSeat(r.host, recording, rivalOutput{r.host})
	if err != nil {
		return nil, err
	}
	seat.name = "Record"
	return ghost{baseRival{r, seat}}, nil
}

// nextTerms keeps the seed, for the record fits no other.
func (g ghost) nextTerms(terms match.Terms) match.Terms {
	old := g.race.player.seat.Session.Terms()
	terms.Seed, terms.Daily = old.Seed, old.Daily
	return terms
}

// A botRival plays until it has passed a player who is done.
type botRival struct {
	baseRival
	bot *bot
}

func newBotRival(r *race, opponent service.Opponent) (rival, error) {
	session, err := r.sameStart()
	if err != nil {
		return nil, err
	}
	b := &bot{Opponent: opponent}
	seat := newSeat(r.host, session, b, rivalOutput{r.host})
	seat.name = words.Printable(opponent.Name)
	return botRival{baseRival{r, seat}, b}, nil
}

func (b botRival) enter() { b.bot.start(b.own) }

// decided is for a game without a score, which the first to solve it wins.
func (b botRival) decided() bool {
	return b.own.info().Unscored && (b.race.player.seat.Session.State().Won || b.own.Session.State().Won)
}

func (b botRival) hasPassed() bool {
	return b.decided() || b.race.over() && b.own.Session.State().Score > b.race.player.seat.Session.State().Score
}

func (b botRival) announce(v *verdict, playerWon bool) {
	b.baseRival.announce(v, playerWon)
	player := b.race.player.seat.Session
	if _, more := b.own.Due(); !playerWon && more && b.bot.clock > player.Clock() && player.Terms().Limit > 0 {
		v.text = append(v.text, "It passed you with "+words.ClockFace(player.Terms().Limit-b.bot.clock)+" to spare.")
	}
}

func (b botRival) draw(s *scene.Scene, running bool) {
	if b.race.over() && !b.decided() { // its last moves come too fast to follow
		b.own.skipAnimation()
		if running {
			s.Remark = "The bot plays out its time"
		}
	}
	b.baseRival.draw(s, running)
}
