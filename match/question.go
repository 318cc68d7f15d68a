package match

import (
	"maps"
	"slices"
	"strings"
	"unicode/utf8"
)

// The engine keeps a question among the variables, so that saves, undo and searches
// treat it like the rest of the position. No script can use names with a dot.
const (
	questionVar = "match.question"
	choicesVar  = "match.choices" // one a line
)

// The limits of [Turn.Ask].
const (
	mostChoices   = 9 // one for each key from 1 to 9
	longestChoice = 60
)

// Ask puts a question to the player, in place of any that waits. Until it is answered,
// the only legal moves are those of [Choose], which must be among the game's gestures.
// There are 1 to 9 choices, each of 1 to 60 characters with single spaces.
func (t *Turn) Ask(text string, choices ...string) {
	switch {
	case !t.game.asks:
		t.fail("a game that asks a question needs the gesture Choose")
	case text == "" || !utf8.ValidString(text):
		t.fail("a question needs a text")
	case len(choices) == 0 || len(choices) > mostChoices:
		t.fail("a question has 1 to %d choices, not %d", mostChoices, len(choices))
	default:
		for i, name := range choices {
			if !isChoice(name) || slices.Contains(choices[:i], name) {
				t.fail("the choice %s needs a name of its own, of 1 to %d characters with single spaces", quote(name), longestChoice)
				return
			}
		}
		t.SetVar(questionVar, text)
		t.SetVar(choicesVar, strings.Join(choices, "\n"))
	}
}

// isChoice reports whether a name survives in the text of a move.
func isChoice(name string) bool {
	return name != "" && utf8.ValidString(name) && utf8.RuneCountInString(name) <= longestChoice && name == strings.Join(strings.Fields(name), " ")
}

// Question returns the question that waits for an answer. If none does, choices is nil.
func (s State) Question() (text string, choices []string) {
	names := s.Vars[choicesVar]
	if names == "" || s.Over {
		return "", nil
	}
	return s.Vars[questionVar], strings.Split(names, "\n")
}

// dropQuestion leaves no trace of a question, so that the position equals one in which none was asked.
func (t *Turn) dropQuestion() {
	if t.Var(choicesVar) != "" {
		t.state.Vars, t.owns.vars = maps.Clone(t.state.Vars), true
		delete(t.state.Vars, questionVar)
		delete(t.state.Vars, choicesVar)
	}
}
