package render

import "github.com/puzzles/puzzles/match"

// seatRival gives the rival the second board.
func (t *table) seatRival() error {
	player, ghost := t.player(), t.rival.Ghost
	open := func() (*match.Session, error) { return match.NewSession(player.session.Game(), player.session.Terms()) }
	if ghost != nil {
		open = func() (*match.Session, error) { return ghost.Record.Open(ghost.Rules) }
	}
	session, err := open()
	if err != nil {
		return err
	}
	rival := newSeat(t.c, session)
	switch {
	case ghost != nil:
		rival.name, rival.view.quiet, player.name = "Record", true, "You"
	case t.againstBot():
		rival.name, rival.view.quiet, player.name = printable(t.rival.Bot.Name), true, "You"
	default:
		session.Tick(player.session.Clock())
		rival.giveTo(duelKeys()[1])
		rival.name, player.name, player.keys = "Player 2", "Player 1", duelKeys()[0]
	}
	t.seats = append(t.seats, rival)
	return nil
}
