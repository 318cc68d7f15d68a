package match

import (
	"fmt"
	"maps"
	"slices"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match/internal/query"
)

// A Game is a rule set with its options chosen. It holds no position and never
// changes, so goroutines may share it.
type Game struct {
	rules   Rules
	info    Info
	options Options
	chosen  map[string]string
	size    grid.Size
	level   int
	asks    bool              // whether [Choose] is among its gestures
	carry   *carry            // or nil
	presets map[string]string // see [Game.WithVar]
	halted  func() error      // if not nil, says when the rules are to be called no more
	reads   *query.Reads      // or nil; see [Game.noting]
}

// NewGame returns the game of rules with some options, given as a player would
// type them. The other options keep their defaults, and the level is the first.
func NewGame(rules Rules, options map[string]string) (*Game, error) {
	g := &Game{rules: rules, info: rules.Info(), chosen: maps.Clone(options)}
	g.level, g.asks = min(g.info.Levels, 1), slices.Contains(g.info.Gestures, Choose)
	g.info.addImplied()
	err := g.info.check()
	if err != nil {
		return nil, err
	}
	if g.options, err = chooseOptions(g.info.Options, options); err != nil {
		return nil, err
	}
	g.size = g.info.Size
	if size, ok := g.options["size"].(grid.Size); ok {
		g.size = size
	}
	if err := checkSize(g.size); err != nil {
		return nil, err
	}
	return g, nil
}

// AtLevel returns the same game at another level, from 1, into which nothing is carried.
func (g *Game) AtLevel(level int) (*Game, error) {
	switch {
	case level == g.level:
		return g, nil
	case g.info.Levels == 0:
		return nil, fmt.Errorf("level is for games with levels, and %s has none", g.info.Name)
	case level < 1 || level > g.info.Levels:
		return nil, fmt.Errorf("level must be from 1 to %d, not %d", g.info.Levels, level)
	}
	other := *g
	other.level, other.carry = level, nil
	return &other, nil
}

// WithVar returns the same game, but one variable is set before [Rules.Setup], in place of a
// script's own starting value. It is for trying values out: no record or save keeps the change,
// so the sessions of such a game are unranked.
func (g *Game) WithVar(name, value string) *Game {
	other := *g
	other.presets = map[string]string{}
	maps.Copy(other.presets, g.presets)
	other.presets[name] = value
	return &other
}

// withRules returns the game of a changed rule set, with as much of g's choice of
// options and level as still applies.
func (g *Game) withRules(rules Rules) (*Game, error) {
	info, chosen := rules.Info(), maps.Clone(g.chosen)
	maps.DeleteFunc(chosen, func(name, text string) bool {
		return !slices.ContainsFunc(info.Options, func(o Option) bool {
			_, err := o.Parse(text)
			return o.Name == name && err == nil
		})
	})
	changed, err := NewGame(rules, chosen)
	if err != nil {
		return nil, err
	}
	return changed.AtLevel(min(max(g.level, 1), info.Levels))
}

// Choices returns the options that differ from their defaults, as [NewGame] takes them.
func (g *Game) Choices() map[string]string {
	choices := map[string]string{}
	for _, o := range g.info.Options {
		if g.options[o.Name] != o.Default {
			choices[o.Name] = g.options.Text(o.Name)
		}
	}
	return choices
}

// Level returns the game's level, from 1, or 0 if it has no levels.
func (g *Game) Level() int { return g.level }

// Stats returns what a [Reporter] shows beside the board in s.
func (g *Game) Stats(s State) []Stat {
	if r, ok := g.rules.(Reporter); ok {
		return r.Report(g.turn(s))
	}
	return nil
}

// Evaluate returns the worth of s: what an [Evaluator] says, or else the score.
func (g *Game) Evaluate(s State) (float64, error) {
	if e, ok := g.rules.(Evaluator); ok {
		t := g.turn(s)
		defer t.discard()
		defer t.noteSteps()
		return e.Evaluate(t)
	}
	return float64(s.Score), nil
}

// Rules returns the game's rule set.
func (g *Game) Rules() Rules { return g.rules }

// Info returns the description of the game's rule set.
func (g *Game) Info() Info { return g.info }

// Options returns the value of every option.
func (g *Game) Options() Options { return g.options }
