package script

import (
	"fmt"
	"slices"

	"go.starlark.net/starlark"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/internal/engine"
)

// markArgs are the arguments of game() for marks, typing and boxes. Each is nil if it is not given.
type markArgs struct{ mark, alphabet, boxes starlark.Value }

// setMarks follows setButtonKeys.
func (d *declaration) setMarks(a markArgs) error {
	if a.mark != nil {
		name, _ := starlark.AsString(a.mark)
		if d.info.Mark = oneLine(name, longestLabel); d.info.Mark == "" {
			return hinted("game: mark is what the player is told that a mark does, not "+brief(a.mark), `Write mark="Flag".`)
		}
		if slices.Contains(d.info.ButtonKeys, "f") {
			return hinted(`game: a button has the key "f", which makes a mark`, "Give the button another key.")
		}
	}
	if a.alphabet != nil {
		const hint = `Write each character once, with nothing between them: alphabet="123456789".`
		if d.info.Alphabet, _ = starlark.AsString(a.alphabet); d.info.Alphabet == "" {
			return hinted("game: alphabet is a string of the characters that can be typed, not "+brief(a.alphabet), hint)
		}
		if err := engine.CheckAlphabet(d.info.Alphabet, nil); err != nil {
			return hinted("game: "+err.Error(), hint)
		}
		if err := engine.CheckAlphabet(d.info.Alphabet, d.info.ButtonKeys); err != nil {
			return hinted("game: "+err.Error(), "Give the button another key.")
		}
	}
	if a.boxes != nil && (*sizeArg)(&d.info.Boxes).Unpack(a.boxes) != nil {
		return hinted(fmt.Sprintf("game: a box has 1 to %d cells a side, not %s", match.MaxSide, brief(a.boxes)),
			"Write boxes=3, or boxes=(3, 2) for three columns and two rows.")
	}
	return nil
}
