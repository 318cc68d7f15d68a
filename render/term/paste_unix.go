//go:build unix

package term

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/input"
	"github.com/puzzles/puzzles/render/internal/keyboard"
)

// shortestRun is the least characters that tell what they are. Fewer may be two slips in a row, or a word.
const shortestRun = 7

// isProse tells text from a run of keys by the characters that the game has no use for.
// They are about a fifth of a sentence, and only a slip of the finger in play.
func (t *filteredTty) isProse(text string) bool {
	var all, unused int
	kinds := map[rune]bool{}
	for _, r := range text {
		if all++; unicode.IsGraphic(r) && !unicode.IsSpace(r) && !unicode.IsDigit(r) && !t.uses(render.Key(r)) {
			unused++
			kinds[unicode.ToLower(r)] = true
		}
	}
	return all >= shortestRun && len(kinds) >= 2 && 12*unused >= all
}

// uses reports whether the game has a use for a key. That of a mark does not count, since most games have no marks.
func (t *filteredTty) uses(key render.Key) bool {
	action, used := t.game.Binding(key)
	return used && action != input.Mark
}

// These match the roles of some characters: n for the key of New Game, y for the one that
// confirms it, k for any other key of the game, x for none, e for Enter, and a space for itself.
var (
	givesUp   = regexp.MustCompile(`n.*y|n.*k.*[ e]`)
	onPurpose = regexp.MustCompile(fmt.Sprintf(`^n+y[nyke]*$|^[nyke]{%d,}$`, shortestRun))
)

// givesUpByChance reports whether text that is too short or too like play to be called
// prose, such as "any", would give the game up if it were keys.
func (t *filteredTty) givesUpByChance(text string) bool {
	roles := strings.Map(func(r rune) rune {
		key := render.Key(r)
		switch action, _ := t.game.Binding(key); {
		case action == input.NewGame:
			return 'n'
		case keyboard.Bindings{}.Plain(key) == "y":
			return 'y'
		case r == '\r':
			return 'e'
		case unicode.IsSpace(r):
			return ' '
		case t.uses(key):
			return 'k'
		}
		return 'x'
	}, text)
	return givesUp.MatchString(roles) && !onPurpose.MatchString(roles)
}
