package catalog

import (
	"slices"
	"time"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/jewels"
	"github.com/puzzles/puzzles/match/mods"
	"github.com/puzzles/puzzles/match/twenty48"
)

// A Variant is a way to play a game that has its own place in the picker. It is not in
// the rules' Info, because a Go mod that embeds those rules would then have it too.
type Variant struct {
	Title, Summary string
	Options        map[string]string
	Limit          time.Duration
}

var jewelsVariants = []Variant{
	{Title: "Power jewels", Summary: "8x8, with flames, stars, hypers and novas",
		Options: map[string]string{"size": "8", "specials": "true"}},
	{Title: "Jewels blitz", Summary: "All you can score in 60 seconds", Limit: time.Minute,
		Options: map[string]string{"size": "8", "specials": "true", "mode": "zen"}},
}

// New returns a catalog of a program's own games, followed by the bundled ones.
func New(own ...match.Rules) Catalog {
	var c Catalog
	for i, rules := range append(slices.Clip(own), twenty48.Rules{}, jewels.Rules{}) {
		c = c.With(Entry{Name: rules.Info().Name, rules: rules, own: i < len(own), Featured: i >= len(own)})
	}
	c = c.With(Entry{Name: "voyage", Featured: true}) // beside jewels
	for _, name := range mods.Names() {
		c = c.With(Entry{Name: name})
	}
	return c
}

// IsBundled reports whether rules in Go are ours, and so in every program.
func IsBundled(rules match.Rules) bool {
	switch rules.(type) {
	case twenty48.Rules, jewels.Rules:
		return true
	}
	return false
}

// Variants returns the other ways to play the entry's game.
func (e Entry) Variants() []Variant {
	if _, ok := e.rules.(jewels.Rules); ok {
		return jewelsVariants
	}
	return nil
}
