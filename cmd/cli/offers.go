//go:build !js

package cli

import (
	"cmp"
	"runtime/debug"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/app/catalog"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
)

// offers lists all games and their variants for the picker.
func (s launcher) offers() []render.Offer {
	defer debug.SetGCPercent(debug.SetGCPercent(-1)) // the bundled scripts leave 8 MB of garbage, and the first frame waits for them
	var offers []render.Offer
	for _, entry := range s.games {
		offers = append(offers, s.offer(entry, catalog.Variant{}))
		for _, v := range entry.Variants() {
			offers = append(offers, s.offer(entry, v))
		}
	}
	return offers
}

func (s launcher) offer(entry catalog.Entry, v catalog.Variant) render.Offer {
	o := render.Offer{
		Title: cmp.Or(v.Title, entry.Name), Summary: v.Summary, Limit: cmp.Or(v.Limit, time.Duration(s.flags.timed)),
		Own: entry.IsOwn(), Featured: entry.Featured && v.Title == "",
	}
	s.Store.LocateFile(entry.Name, entry.Path)
	if entry.Path != "" { // the player's script may take seconds to fail
		o.Load = func() (*match.Game, error) { return s.load(entry, v, nil) }
	} else if game, err := s.load(entry, v, nil); err == nil {
		o.Game, o.Title, o.Summary = game, cmp.Or(v.Title, game.Info().Title), cmp.Or(v.Summary, game.Info().Summary)
	}
	o.Open = func() (*match.Session, error) {
		game, err := s.load(entry, v, s.printed.Send) // afresh, since a script may have been mended by now
		if err != nil {
			return nil, err
		}
		s.follow(entry, game.Rules())
		request, id := s.request(game, o.Limit), entry.Name+"/"+v.Title
		if s.named || s.picked[id] { // the flags have had their new game, and must not give up another
			request.New, request.SameDay, request.AnyLevel = false, false, true
		}
		s.picked[id] = true
		return s.Store.Begin(request)
	}
	return o
}

// load returns a variant of a game. Any goroutine may call it.
func (s launcher) load(entry catalog.Entry, v catalog.Variant, output func(string)) (*match.Game, error) {
	rules, err := entry.Load(output)
	if err != nil {
		return nil, err
	}
	return s.configure(rules, v.Options)
}
