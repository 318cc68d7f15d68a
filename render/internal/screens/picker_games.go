package screens

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"time"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/internal/play"
	"github.com/puzzles/puzzles/render/internal/ui"
	"github.com/puzzles/puzzles/render/internal/words"
	"github.com/puzzles/puzzles/render/scene"
	"github.com/puzzles/puzzles/render/service"
)

// A group is a heading of the picker. They stand in this order.
type group int

const (
	featured group = iota
	sliding
	matching
	falling
	puzzles
	twoPlayers
	yours
)

func (g group) String() string {
	return [...]string{"Featured", "Sliding", "Matching", "Falling", "Puzzles", "Two players", "Yours"}[g]
}

// groupOf tells the kind of a game from how it is played.
func groupOf(o service.Offer) group {
	if o.Own || o.Game == nil {
		return yours
	}
	switch info := o.Game.Info(); {
	case o.Game.TwoSided():
		return twoPlayers
	case info.Tick != 0, slices.Contains(info.Gestures, match.Column):
		return falling
	case info.Unscored:
		return puzzles
	case slices.Contains(info.Gestures, match.Swipe):
		return sliding
	}
	return matching
}

// A listing is an offer, and what the picker has found out about it.
type listing struct {
	service.Offer
	name    string // what the player types to play it
	group   group
	item    scene.MenuItem
	painted bool // whether it has its picture, or a fault in place of one
}

// chooseOffer is the command of a click on an offer, counted from 0.
type chooseOffer int

func newListing(o service.Offer, index int, keeper service.Keeper) *listing {
	l := &listing{Offer: o, name: o.Title, group: groupOf(o), item: scene.MenuItem{Action: ui.ActionOf(chooseOffer(index))}}
	if o.Game != nil {
		l.name = o.Game.Info().Name
	}
	if l.describe(keeper); o.Game == nil && o.Load == nil {
		l.fail()
	}
	return l
}

// describe gives the item its words, and the player's progress.
func (l *listing) describe(keeper service.Keeper) {
	item := &l.item
	item.Title, item.Summary = words.Printable(l.Title), words.Printable(l.Summary)
	if item.Summary == item.Title { // as in a script that gives none
		item.Summary = ""
	}
	if l.Game == nil || keeper == nil {
		return
	}
	if finder, ok := keeper.(service.SaveFinder); ok {
		item.UnderWay = finder.UnderWay(l.Game, l.Limit)
	}
	progress, levels := play.ProgressIn(keeper, l.Game, l.Limit), l.Game.Info().Levels
	if won := progress.Won(); won > 0 {
		item.Note, item.Done, item.Progress = fmt.Sprintf("%d/%d won", won, levels), won == levels, float64(won)/float64(levels)
		for level := 1; level <= levels; level++ {
			game, _ := l.Game.AtLevel(level) // it is in range
			stars := starsFor(game, progress.Result(level))
			item.Stars.Earned, item.Stars.Of = item.Stars.Earned+stars.Earned, item.Stars.Of+stars.Of
		}
	} else if best := keeper.Best(l.Game, l.Limit); best > 0 {
		item.Note = "Best " + strconv.Itoa(best)
	}
}

// fail marks a game that cannot be shown.
func (l *listing) fail() {
	l.painted, l.item.Note, l.item.Summary = true, "Has a fault", "This game has a fault. Play it to see which"
}

// samePicture reports whether two listings are of one game under the same rules.
func (l *listing) samePicture(other *listing) bool {
	return l.Game != nil && other.Game != nil && l.Title == other.Title && sameGame(l.Game, other.Game) &&
		l.Game.Info().Revision == other.Game.Info().Revision
}

// longestPaint is how long one game's picture may hold up the next.
const longestPaint = 100 * time.Millisecond

// paintAll returns the work of loading and painting the listings that need it, in order.
func paintAll(listings []*listing, keeper service.Keeper, theme string) ui.Work {
	listings = slices.DeleteFunc(slices.Clone(listings), func(l *listing) bool { return l.painted })
	offers := make([]service.Offer, len(listings)) // copies, for other goroutines
	for i, l := range listings {
		offers[i] = l.Offer
	}
	return func(ctx context.Context, deliver func(job func())) {
		for i, l := range listings {
			if ctx.Err() != nil {
				return
			}
			waiting, done := context.WithTimeout(ctx, longestPaint)
			go func() {
				defer done()
				l.paint(ctx, offers[i], keeper, theme, deliver)
			}()
			<-waiting.Done()
		}
	}
}

// paint loads an offer and paints its picture. It touches the listing only in the jobs that it delivers.
func (l *listing) paint(ctx context.Context, o service.Offer, keeper service.Keeper, theme string, deliver func(job func())) {
	defer func() {
		if recover() != nil { // a Go mod's panic is for when it is played
			deliver(l.fail)
		}
	}()
	game := o.Game
	if game == nil {
		var err error
		if game, err = o.Load(); err != nil {
			deliver(l.fail)
			return
		}
		deliver(func() {
			l.Game, l.Title, l.Summary = game, game.Info().Title, game.Info().Summary
			l.describe(keeper)
		})
	}
	p, err := previewOf(ctx, game, uint64(1+o.Limit), theme) // so that a timed variant looks different
	if err != nil {
		deliver(l.fail)
		return
	}
	deliver(func() { l.painted, l.item.Picture, l.item.Theme = true, p.board, p.theme })
}

func sameGame(a, b *match.Game) bool {
	return a.Info().Name == b.Info().Name && maps.Equal(a.Options(), b.Options())
}

// offers reports whether a session is of the listing's game. One that is not loaded yet is known by its name.
func (l *listing) offers(s *match.Session) bool {
	if l.Game == nil {
		return l.name == s.Game().Info().Name
	}
	return l.Limit == s.Terms().Limit && sameGame(l.Game, s.Game())
}
