package match

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// A carry is what a level takes over from those before it. It never changes once it is in use.
type carry struct {
	values map[string]string // of the variables in [Info.Keep]
	// wins are of the levels just before, in order. The first began with nothing carried.
	wins     []win
	unproved bool // whether the wins are known not to give the values
}

// A win is all that it takes to play an earlier level again. Records hold it as JSON.
type win struct {
	Seed  uint64   `json:"seed"`
	Moves winMoves `json:"moves"`
}

// winMoves are in JSON a list of texts. They have no times.
type winMoves struct{ moveList }

func (w winMoves) MarshalJSON() ([]byte, error) {
	texts := make([]string, w.len)
	for i, move := range w.from(0) {
		texts[i] = move.Move.String()
	}
	return json.Marshal(texts)
}

// UnmarshalJSON packs each move as it comes, since all the texts would take many times the size of their list.
func (w *winMoves) UnmarshalJSON(list []byte) error {
	d := json.NewDecoder(bytes.NewReader(list))
	if open, _ := d.Token(); open != json.Delim('[') {
		return errors.New("the moves are no list")
	}
	for d.More() {
		var text string
		if err := d.Decode(&text); err != nil {
			return err
		}
		move, err := ParseMove(text)
		if err != nil {
			return err
		}
		w.moveList = w.append(TimedMove{Move: move})
	}
	return nil
}

// Carried returns the variables that the game's level takes over from the one before, if any.
func (g *Game) Carried() map[string]string {
	if g.carry == nil {
		return nil
	}
	return maps.Clone(g.carry.values)
}

// unproved reports whether the game starts with values that no record of it could prove.
func (g *Game) unproved() bool { return g.presets != nil || g.carry != nil && g.carry.unproved }

// kept returns those of vars that carry over.
func (g *Game) kept(vars map[string]string) map[string]string {
	values := map[string]string{}
	for _, name := range g.info.Keep {
		if vars[name] != "" {
			values[name] = vars[name]
		}
	}
	return values
}

// carrying returns the same game with another carry, which may be nil.
func (g *Game) carrying(c *carry) *Game {
	if len(g.info.Keep) == 0 || c == g.carry {
		return g
	}
	other := *g
	other.carry = c
	return &other
}

// carryingAsStated returns the game with the values that a record or a save says it began with.
func (g *Game) carryingAsStated(r Record) (*Game, error) {
	if r.carry == nil {
		return g.carrying(nil), nil
	}
	c := &carry{values: r.carry.values, wins: r.carry.wins}
	if r.Changed { // which may be because of the carry, and then a new try is unranked too
		err := g.prove(c)
		if errors.Is(err, ErrTimeout) {
			return nil, err
		}
		c.unproved = err != nil
	}
	return g.carrying(c), nil
}

// carryingAnew returns the game with the values that a record's earlier wins give under
// changed rules. If those are wins no more, the player keeps the record's values, unproved.
func (g *Game) carryingAnew(r Record) (*Game, error) {
	if r.carry == nil || r.Level != g.level || len(g.info.Keep) == 0 {
		return g.carrying(nil), nil
	}
	values, err := g.earned(r.carry.wins)
	switch {
	case errors.Is(err, ErrTimeout):
		return nil, err
	case err != nil:
		values = g.kept(r.carry.values)
	}
	return g.carrying(&carry{values, r.carry.wins, err != nil}), nil
}

// prove checks that a carry's wins give its values.
func (g *Game) prove(c *carry) error {
	values, err := g.earned(c.wins)
	if err != nil {
		return err
	}
	for _, name := range slices.Concat(g.info.Keep, slices.Sorted(maps.Keys(c.values))) {
		if values[name] != c.values[name] {
			return fmt.Errorf("the record carries %s as %s, but its earlier levels give %s", quote(name), quote(c.values[name]), quote(values[name]))
		}
	}
	return nil
}

// earned replays wins of the levels just before g's, and returns what they carry into it.
func (g *Game) earned(wins []win) (map[string]string, error) {
	if len(wins) == 0 || len(wins) >= g.level {
		return nil, fmt.Errorf("the record carries values into level %d from %d earlier wins", g.level, len(wins))
	}
	earlier := *g
	earlier.level, earlier.carry = g.level-len(wins), nil
	for _, w := range wins {
		end, err := w.replay(&earlier)
		if err != nil {
			return nil, fmt.Errorf("the record's win of level %d: %w", earlier.level, err)
		}
		earlier.level, earlier.carry = earlier.level+1, &carry{values: g.kept(end.Vars)}
	}
	return earlier.carry.values, nil
}

func (w win) replay(game *Game) (State, error) {
	if game.halted != nil { // a win may need no move, and then nothing else would ask
		if err := game.halted(); err != nil {
			return State{}, err
		}
	}
	s, err := NewSession(game, Terms{Seed: w.Seed})
	if err != nil {
		return State{}, err
	}
	s.history = w.Moves.moveList
	if err = s.replay(game); err == nil && !s.state.Won {
		err = errors.New("its moves do not win")
	}
	return s.state, err
}

// writeLines adds the carry to a header.
func (c *carry) writeLines(b *strings.Builder) {
	for _, w := range c.wins {
		text, _ := json.Marshal(w) // a number and strings cannot fail
		fmt.Fprintf(b, "won %s\n", text)
	}
	text, _ := json.Marshal(c.values)
	fmt.Fprintf(b, "carried %s\n", text)
}

// parseLine reads a line that [carry.writeLines] wrote.
func (c *carry) parseLine(key, value string) error {
	if key == "carried" {
		c.values = nil
		return decodeJSON(value, &c.values)
	}
	if len(c.wins) == maxEntries {
		return errTooManyEntries
	}
	c.wins = append(c.wins, win{})
	return json.Unmarshal([]byte(value), &c.wins[len(c.wins)-1])
}
