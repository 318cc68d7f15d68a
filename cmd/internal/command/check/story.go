package check

import (
	"fmt"
	"strings"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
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
