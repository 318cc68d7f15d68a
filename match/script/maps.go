package script

import (
	"strings"

	"go.starlark.net/starlark"

	"github.com/puzzles/puzzles/match/collection"
)

// blanks are the characters that maps() takes for empty cells, unless the legend has them.
const blanks = " -_"

// makeMaps is maps().
func makeMaps(thread *starlark.Thread, b *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	var text string
	if err := starlark.UnpackArgs(b.Name(), args, kwargs, "text", &text); err != nil {
		return nil, err
	}
	const hint = `Give it the maps themselves, with a blank line between them: maps("""...""").`
	if len(text) > MaxSize {
		return nil, hinted("maps: the text is larger than the limit of 1 MiB", hint)
	}
	c := callOf(thread)
	c.charge(len(text))
	var levels []starlark.Value
	called := int(thread.CallFrame(1).Pos.Line)
	first := c.rules.lineOfText(text)
	for _, m := range collection.Parse(text) {
		d := drawing{padded: true}
		rows := make([]string, len(m.Rows))
		for y, row := range m.Rows {
			rows[y] = row.Cells
		}
		if d.text = strings.Join(rows, "\n"); first > 0 {
			d.line = first + m.Rows[0].Line - 1
		}
		l := levelOf(d)
		l.info.Name, l.info.Walled, l.line = levelName(m.Name), true, called
		levels = append(levels, l)
	}
	if len(levels) == 0 {
		return nil, hinted("maps: the text has no map", hint)
	}
	return starlark.NewList(levels), nil
}

// lineOfText returns the line on which a string of several lines begins, or 0 if the source does not spell it out.
func (r *Rules) lineOfText(text string) int {
	// Only what comes before a quote or a backslash is sure to be written as it reads.
	if i := strings.IndexAny(text, `"\`); i >= 0 {
		text = text[:i]
	}
	before, _, found := strings.Cut(r.source, text)
	if !found || !strings.Contains(text, "\n") {
		return 0
	}
	return 1 + strings.Count(before, "\n")
}
