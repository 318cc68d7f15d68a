package web

import (
	"github.com/puzzles/puzzles/cmd/internal/app/store"
	"github.com/puzzles/puzzles/match"
)

// A keeper is a store that knows which game is being played.
type keeper struct {
	*store.Store
	settings Settings
	shown    func(*match.Session) // is told of each game that comes on screen
	playing  *match.Session
}

func (k *keeper) Keep(s *match.Session) {
	k.playing = s
	k.followDay(s.Game(), s.Terms())
	k.Store.Keep(s)
	k.shown(s)
}

func (k *keeper) BeginLevel(game *match.Game, terms match.Terms) (*match.Session, error) {
	k.followDay(game, terms)
	return k.Store.BeginLevel(game, terms)
}

// followDay moves to the next day's place, in a page that stays open past midnight.
func (k *keeper) followDay(game *match.Game, terms match.Terms) {
	if k.settings.isDailyContest() {
		k.settings.locate(k.Store, game, terms)
	}
}
