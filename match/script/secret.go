package script

import (
	"fmt"
	"slices"

	"github.com/puzzles/puzzles/match"
)

// setSecret follows setVars.
func (r *Rules) setSecret(names []string) error {
	for _, name := range names {
		if _, ok := r.vars[name]; !ok {
			return hinted(fmt.Sprintf("game: secret names %q, which is not in vars", name), fmt.Sprintf(`Give it a starting value: vars={%q: []}.`, name))
		}
		if slices.ContainsFunc(r.hud, func(item hudItem) bool { return slices.Contains(item.reads(), name) }) {
			return hinted(fmt.Sprintf("game: %q is secret, but hud shows it", name), "Take it out of one of the two.")
		}
	}
	r.info.Secret = names
	return nil
}

// Guess implements [match.Guesser].
func (r *Rules) Guess(t *match.Turn) error {
	if r.hooks[onGuess] == nil {
		return match.ErrNoGuess
	}
	c := r.newCall(t)
	defer c.release()
	_, err := c.run(onGuess, c)
	return err
}
