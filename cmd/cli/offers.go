//go:build !js

package cli

import (
	"cmp"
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
	load := func(output func(string)) (*match.Game, error) {
		rules, err := entry.Load(output)
		if err != nil {
			return nil, err
		}
		return s.configure(entry, rules, v.options)
	}
	o := render.Offer{Title: entry.Name, Summary: "This game has a fault", Limit: cmp.Or(v.limit, time.Duration(s.flags.timed))}
	if game, err := load(nil); err == nil {
		o.Game, o.Title, o.Summary = game, cmp.Or(v.title, game.Info().Title), cmp.Or(v.summary, game.Info().Summary)
	}
	o.Open = func() (*match.Session, error) {
		game, err := load(s.printed.Send) // afresh, since a script may have been mended by now
		if err != nil {
			return nil, err
		}
		s.follow(entry, game.Rules())
		request, id := s.request(game, o.Limit), entry.Name+"/"+v.title
		if s.named || s.picked[id] { // the flags have had their new game, and must not give up another
			request.New, request.AnyLevel = false, true
		}
		s.picked[id] = true
		return s.Store.Begin(request)
	}
	return o
}
