package rewrite

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"go.starlark.net/syntax"
)

// A Map is a level as it is written. It holds all its own text, so it can go to any place in its
// script or in a later version. Change only its Rows; one with nothing else is a new level.
type Map struct {
	Rows []string `json:"rows"` // nil if the script does not spell them out

	Above   string `json:"above,omitempty"`   // the comments over it
	Before  string `json:"before,omitempty"`  // such as `level(`
	Drawing string `json:"drawing,omitempty"` // the rows as they were written
	After   string `json:"after,omitempty"`   // such as `, name="First")`
	Beside  string `json:"beside,omitempty"`  // the comment at the end of its last line
	Global  string `json:"global,omitempty"`  // the name that stands for the Drawing, if one does
}

// Maps are the levels of a script, and the text between them.
type Maps struct {
	List []Map

	script *Script
	start  int   // of the first gap
	gaps   []gap // before each level, and after the last
	usual  gap   // for a level that is added
	form   form
}

// A gap is text between levels that belongs to neither. The comment beside a level goes between its two parts.
type gap struct{ comma, rest string }

// A form is a way to write levels: a list, or a collection.
type form interface {
	// write returns the text of each level and of the gaps around them, in order, and any edits outside those.
	write(gaps []gap, list []Map) (parts []string, others []Edit)
	// notes returns the comments in a gap, each on a new line.
	notes(g gap) string
	// same reports whether two maps are one level.
	same(a, b []string) bool
}

// ErrMisread is for a map that a collection has no way to hold.
var ErrMisread = errors.New("maps() would take a row of it for a note or a gap; close it in with walls")

var errRaw = errors.New("a raw string cannot hold these maps; take the r from before its quotes")

// Maps returns the script's levels. The error may be [ErrNoLevels] or a [*ComputedError].
func (s *Script) Maps() (*Maps, error) {
	arg, err := s.GameArgument("levels", 2)
	if err != nil {
		return nil, err
	}
	if call, ok := CallOf(s.Resolve(arg), "maps"); ok {
		text, ok := s.stringOf(Argument(call, "text", 0))
		if !ok {
			return nil, s.Computed(call, "the text of its maps")
		}
		return s.readCollection(text)
	}
	list, err := s.Levels()
	if err != nil {
		return nil, err
	}
	if len(list.List) == 0 {
		return nil, ErrNoLevels
	}
	return s.readList(list), nil
}

// stringOf returns the string that an expression is, or names.
func (s *Script) stringOf(e syntax.Expr) (*syntax.Literal, bool) {
	text, ok := s.Resolve(e).(*syntax.Literal)
	return text, ok && text.Token == syntax.STRING
}

// IsCollection reports whether the maps are the text of maps(), in which a space is a cell.
func (m *Maps) IsCollection() bool {
	_, ok := m.form.(collectionForm)
	return ok
}

// Replace returns the script with other levels, of which there must be at least one.
func (m *Maps) Replace(list []Map) (*Script, error) {
	read, err := m.replace(list)
	if err != nil {
		return nil, err
	}
	// In a collection, a level without a name may take that of its neighbour, and so shift all the others.
	if form, ok := m.form.(collectionForm); ok && !sameNotes(list, read.List) {
		list = form.named(list)
		if again, err := m.replace(list); err == nil && sameNotes(list, again.List) {
			read = again
		}
	}
	return read.script, nil
}

// replace writes a list, and returns it as it is read back.
func (m *Maps) replace(list []Map) (*Maps, error) {
	old, _ := m.form.write(m.gaps, m.List)
	parts, edits := m.form.write(m.gapsFor(list), list)
	if len(old) != len(parts) {
		old, parts = []string{strings.Join(old, "")}, []string{strings.Join(parts, "")}
	}
	at := m.start
	for i := range old {
		edits, at = append(edits, differences(at, old[i], parts[i])...), at+len(old[i])
	}
	next, err := m.script.Apply(edits...)
	if form, ok := m.form.(collectionForm); ok && form.literal.raw && errors.As(err, new(syntax.Error)) {
		return nil, errRaw
	}
	if err != nil {
		return nil, err
	}
	read, err := next.Maps()
	if err != nil {
		return nil, err
	}
	for i, want := range list {
		if i >= len(read.List) || !m.form.same(want.Rows, read.List[i].Rows) || i == len(list)-1 && len(read.List) > len(list) {
			return nil, fmt.Errorf("level %d cannot be written: %w", i+1, ErrMisread)
		}
	}
	return read, nil
}

// gapsFor adds or drops gaps where a list first departs from the script's, so that the others stay
// between the same levels. The comments of a gap that is dropped go to the next.
func (m *Maps) gapsFor(list []Map) []gap {
	gaps, alike := slices.Clone(m.gaps), 0
	for alike < min(len(list), len(m.List)) && list[alike].Drawing == m.List[alike].Drawing {
		alike++
	}
	for len(gaps) < len(list)+1 {
		gaps = slices.Insert(gaps, max(alike, 1), m.usual)
	}
	for len(gaps) > len(list)+1 {
		i := min(alike+1, len(gaps)-2)
		if notes := m.form.notes(gaps[i]); notes != "" {
			gaps[i+1].rest = notes + onNewLine(gaps[i+1].rest)
		}
		gaps = slices.Delete(gaps, i, i+1)
	}
	return gaps
}

func onNewLine(text string) string { return "\n" + strings.TrimPrefix(text, "\n") }

// differences returns edits that turn the text at an offset into another, and touch few line ends.
func differences(at int, old, text string) (edits []Edit) {
	oldLines, lines := strings.Split(old, "\n"), strings.Split(text, "\n")
	if len(lines) != len(oldLines) {
		oldLines, lines = []string{old}, []string{text}
	}
	for i, was := range oldLines {
		if now := lines[i]; now != was {
			head, tail := sharedEnds(was, now)
			edits = append(edits, Edit{Span{at + head, at + len(was) - tail}, now[head : len(now)-tail]})
		}
		at += len(was) + 1
	}
	return edits
}

// sharedEnds returns the lengths of the whole characters with which two texts both begin, and both end.
func sharedEnds(a, b string) (head, tail int) {
	most := min(len(a), len(b))
	for head < most && a[head] == b[head] {
		head++
	}
	for head < len(a) && !utf8.RuneStart(a[head]) {
		head--
	}
	for head+tail < most && a[len(a)-1-tail] == b[len(b)-1-tail] {
		tail++
	}
	for tail > 0 && !utf8.RuneStart(a[len(a)-tail]) {
		tail--
	}
	return head, tail
}
