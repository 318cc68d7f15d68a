//go:build !js

package cli

import (
	"cmp"
	"slices"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/app/catalog"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
)

// A variant is a way to play a game that has its own place in the picker.
type variant struct {
	title, summary string
	options        map[string]string
	limit          time.Duration
}

var variants = map[string][]variant{"jewels": {
	{title: "Power jewels", summary: "8x8, with flames, stars, hypers and novas",
		options: map[string]string{"size": "8", "specials": "true"}},
	{title: "Jewels blitz", summary: "All you can score in 60 seconds", limit: time.Minute,
		options: map[string]string{"size": "8", "specials": "true", "mode": "zen"}},
}}

// featured are the bundled games that stand out at the top of the picker.
var featured = []string{"2048", "jewels", "voyage"}

// offers lists all games and their variants for the picker.
func (s launcher) offers() []render.Offer {
	var offers []render.Offer
	for _, entry := range s.games {
		offers = append(offers, s.offer(entry, variant{}))
		for _, v := range variants[entry.Name] {
			offers = append(offers, s.offer(entry, v))
		}
	}
	return offers
}

func (s launcher) offer(entry catalog.Entry, v variant) render.Offer {
	o := render.Offer{
		Title: cmp.Or(v.title, entry.Name), Summary: v.summary, Limit: cmp.Or(v.limit, time.Duration(s.flags.timed)),
		Own: entry.IsOwn(), Featured: !entry.IsOwn() && v.title == "" && slices.Contains(featured, entry.Name),
	}
	s.Store.LocateFile(entry.Name, entry.Path)
	if entry.Path != "" { // the player's script may take seconds to fail
		o.Load = func() (*match.Game, error) { return s.load(entry, v, nil) }
	} else if game, err := s.load(entry, v, nil); err == nil {
		o.Game, o.Title, o.Summary = game, cmp.Or(v.title, game.Info().Title), cmp.Or(v.summary, game.Info().Summary)
	}
	o.Open = func() (*match.Session, error) {
		game, err := s.load(entry, v, s.printed.Send) // afresh, since a script may have been mended by now
		if err != nil {
			return nil, err
		}
		s.follow(entry, game.Rules())
		request, id := s.request(game, o.Limit), entry.Name+"/"+v.title
		if s.named || s.picked[id] { // the flags have had their new game, and must not give up another
			request.New, request.SameDay, request.AnyLevel = false, false, true
		}
		s.picked[id] = true
		return s.Store.Begin(request)
	}
	return o
}

// load returns a variant of a game. Any goroutine may call it.
func (s launcher) load(entry catalog.Entry, v variant, output func(string)) (*match.Game, error) {
	rules, err := entry.Load(output)
	if err != nil {
		return nil, err
	}
	return s.configure(rules, v.options)
}
