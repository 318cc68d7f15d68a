package check

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/art"
)

// checkStory warns of characters that the window's own font lacks, in the text that a game declares.
func (c *checker) checkStory(info match.Info) {
	c.checkStoryText("the intro", info.Intro)
	c.checkStoryText("the outro", info.Outro)
	c.checkStoryText("the alphabet", info.Alphabet)
	for i, level := range info.LevelInfo {
		c.checkStoryText(fmt.Sprintf("the text of level %d", i+1), level.Name, level.Intro, level.Outro)
	}
}

// checkStoryAt does the same for the text that a position holds.
func (c *checker) checkStoryAt(s match.State) {
	question, choices := s.Question()
	c.checkStoryText("a question", append(choices, question)...)
	c.checkStoryText("the text of a result", s.EndText())
	for _, edge := range grid.Dirs() {
		for _, clue := range s.Clues(edge) {
			c.checkStoryText("a clue", clue.Text)
		}
	}
}

func (c *checker) checkStoryText(what string, texts ...string) {
	c.checkGlyphs(what, strings.ReplaceAll(strings.Join(texts, ""), "\n", ""))
}

func (c *checker) checkText(info match.Info) {
	c.checkGlyphs("the title", info.Title)
	c.checkGlyphs("the help", info.Help)
	c.checkGlyphs("a button", strings.Join(info.Buttons, ""))
}

func (c *checker) checkLabels(game *match.Game, s match.State) {
	stylist, ok := game.Rules().(match.Stylist)
	if !ok {
		return
	}
	for _, name := range game.Info().LayerOrder() {
		for _, tile := range s.Layer(name).All() {
			if tile.IsPiece() && !c.seen[tile] {
				c.seen[tile] = true
				look, _ := stylist.Look(tile) // the playtest reports a look that fails
				c.checkGlyphs(fmt.Sprintf("the label of %v", tile), look.Label)
			}
		}
	}
}

func (c *checker) checkGlyphs(what, text string) {
	var missing []string
	for _, r := range text {
		if quoted := strconv.QuoteRune(r); !art.HasGlyph(r) && !slices.Contains(missing, quoted) {
			missing = append(missing, quoted)
		}
	}
	if len(missing) == 0 {
		return
	}
	warning := fmt.Sprintf("warning: %s has %s, which the window draws only if the player's system has a font for it", what, strings.Join(missing, ", "))
	if !c.glyphWarnings[warning] {
		c.glyphWarnings[warning] = true
		fmt.Fprintln(c.problems, warning)
	}
}
