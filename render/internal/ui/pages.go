package ui

import (
	"strings"
	"unicode/utf8"

	"github.com/puzzles/puzzles/render/internal/widget"
	"github.com/puzzles/puzzles/render/scene"
)

const (
	// pageLength is the text that fits beside a board in a terminal of 80x24, or on a phone.
	pageLength = 400
	// paragraphLength is what the end of a paragraph counts for.
	paragraphLength = 40
)

// turnPage shows the next page of a dialog's text.
type turnPage struct{}

// pages returns the dialog's text in one or more pages. Only an author's text, which is never over the boards, can be long.
func (d *Dialog) pages() [][]string {
	if d.Place == scene.OverBoards {
		return [][]string{d.Text}
	}
	pages, used := [][]string{nil}, 0
	for _, paragraph := range d.Text {
		parts := []string{paragraph}
		if lengthOf(paragraph) > pageLength {
			parts = widget.Wrap(paragraph, cutPage)
			endAtSentences(parts)
		}
		for _, part := range parts {
			if used > 0 && used+lengthOf(part) > pageLength {
				pages, used = append(pages, nil), 0
			}
			pages[len(pages)-1], used = append(pages[len(pages)-1], part), used+lengthOf(part)+paragraphLength
		}
	}
	return pages
}

// lengthOf counts letters, and twice those of scripts that are wide.
func lengthOf(text string) (length int) {
	for _, r := range text {
		length += (utf8.RuneLen(r) + 1) / 2
	}
	return length
}

// cutPage splits off less than a page, which leaves room for [endAtSentences].
func cutPage(text string) (head, rest string) {
	length := 0
	for i, r := range text {
		if length += lengthOf(string(r)); length > pageLength*3/4 {
			return text[:i], text[i:]
		}
	}
	return text, ""
}

// endAtSentences moves the short start of a sentence from the end of each part to the next.
func endAtSentences(parts []string) {
	for i := range len(parts) - 1 {
		part := parts[i] + " "
		end := max(strings.LastIndex(part, ". "), strings.LastIndex(part, "! "), strings.LastIndex(part, "? "))
		if rest := part[end+1:]; end > 0 && lengthOf(rest) < pageLength/4 {
			parts[i], parts[i+1] = part[:end+1], rest[1:]+parts[i+1]
		}
	}
}

func (d *Dialog) onLastPage() bool { return d.page >= len(d.pages())-1 }

// buttons returns those of the page in view. The dialog's own wait for the last.
func (d *Dialog) buttons() []Button {
	if d.onLastPage() {
		return d.Buttons
	}
	return []Button{{Label: "Read on", Key: "Enter", Command: turnPage{}}}
}
