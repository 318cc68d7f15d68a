package script

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"go.starlark.net/starlark"
)

// longestStory is the most characters in one piece of story text.
const longestStory = 2000

// A storyArg is an argument that is text for a dialog. The dialog does its own wrapping,
// so the words of a paragraph are joined by single spaces, and paragraphs by a blank line.
type storyArg string

func (s *storyArg) Unpack(v starlark.Value) error {
	text, ok := starlark.AsString(v)
	if !ok {
		return hinted(fmt.Sprintf("got %s, want string", v.Type()), `Put the text in quotes, or make it with "%d gold" % n.`)
	}
	var tidy strings.Builder
	gap, length := "", 0
	for line := range strings.Lines(strings.ToValidUTF8(text, "\uFFFD")) {
		if length > 0 && strings.TrimSpace(line) == "" {
			gap = "\n\n"
		}
		for word := range strings.FieldsSeq(line) {
			if length += len(gap) + utf8.RuneCountInString(word); length > longestStory {
				return hinted("the text is longer than the limit of 2,000 characters", "Shorten it, or tell it in parts with several calls of g.tell.")
			}
			tidy.WriteString(gap)
			tidy.WriteString(word)
			gap = " "
		}
	}
	*s = storyArg(tidy.String())
	return nil
}
