// Package rewrite changes parts of a script's file, and leaves every other byte as its author saved it.
//
// Places are offsets in [Script.Text], which is UTF-8 with Unix line ends whatever the file has.
package rewrite

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"go.starlark.net/syntax"

	"github.com/puzzles/puzzles/cmd/internal/system/atomicfile"
	"github.com/puzzles/puzzles/cmd/internal/system/textfile"
	"github.com/puzzles/puzzles/match/script"
)

// ErrChanged is for a file that something else has changed since it was read.
var ErrChanged = errors.New("has changed since it was read")

// A Script is one version of a script's file. It never changes: [Script.Apply] makes the next.
type Script struct {
	Path string
	Text string // as the game's loader gets it
	Tree *syntax.File

	data  []byte // the file's bytes for Text
	read  []byte // the file's bytes when it was last read or saved
	lines []int  // the offset in Text of each line
}

// A Span is the bytes from Start up to End of a script's text.
type Span struct{ Start, End int }

// An Edit replaces a span. An empty span inserts, and an empty text deletes.
type Edit struct {
	Span
	Text string // with Unix line ends, which become the file's own
}

// Insert returns the edit that puts text at an offset.
func Insert(at int, text string) Edit { return Edit{Span{at, at}, text} }

// Open reads and parses a script.
func Open(path string) (*Script, error) {
	data, err := textfile.ReadBytes(path, script.MaxSize)
	if err != nil {
		return nil, err
	}
	return Parse(path, data)
}

// dialect allows all that package script does.
var dialect = &syntax.FileOptions{Set: true, While: true, TopLevelControl: true, GlobalReassign: true, Recursion: true}

// Parse is [Open] for a file that has been read.
func Parse(path string, data []byte) (*Script, error) {
	s := &Script{Path: path, Text: textfile.Decode(data), data: data, read: data, lines: []int{0}}
	for line := range strings.Lines(s.Text) {
		s.lines = append(s.lines, s.lines[len(s.lines)-1]+len(line))
	}
	var err error
	if s.Tree, err = dialect.Parse(path, s.Text, 0); err != nil {
		return nil, err
	}
	return s, nil
}

// Bytes returns what the file holds once it is saved.
func (s *Script) Bytes() []byte { return bytes.Clone(s.data) }

// Offset returns the place in the text of a position in the tree.
func (s *Script) Offset(p syntax.Position) int {
	at := s.lines[p.Line-1]
	for range p.Col - 1 {
		_, size := utf8.DecodeRuneInString(s.Text[at:])
		at += size
	}
	return at
}

// Span returns where an expression stands.
func (s *Script) Span(e syntax.Expr) Span { return Span{s.Offset(syntax.Start(e)), s.end(e)} }

// end corrects [syntax.End], which leaves out the closing bracket of some expressions.
func (s *Script) end(e syntax.Expr) int {
	switch e := e.(type) {
	case *syntax.IndexExpr:
		return s.Offset(e.Rbrack) + 1
	case *syntax.SliceExpr:
		return s.Offset(e.Rbrack) + 1
	case *syntax.TupleExpr:
		if e.Rparen.IsValid() {
			return s.Offset(e.Rparen) + 1
		}
		return s.end(e.List[len(e.List)-1])
	case *syntax.BinaryExpr:
		return s.end(e.Y)
	case *syntax.UnaryExpr:
		if e.X != nil {
			return s.end(e.X)
		}
	case *syntax.CondExpr:
		return s.end(e.False)
	case *syntax.DictEntry:
		return s.end(e.Value)
	case *syntax.LambdaExpr:
		return s.end(e.Body)
	}
	return s.Offset(syntax.End(e))
}

// Source returns an expression as it is written.
func (s *Script) Source(e syntax.Expr) string {
	span := s.Span(e)
	return s.Text[span.Start:span.End]
}

// Apply returns the script with edits, which may come in any order but must not overlap.
// It does not touch the file, and fails if the result does not parse.
func (s *Script) Apply(edits ...Edit) (*Script, error) {
	changes := make([]textfile.Change, len(edits))
	for i, e := range edits {
		changes[i] = textfile.Change{Start: e.Start, End: e.End, Text: e.Text}
	}
	data, err := textfile.Splice(s.data, changes...)
	if err != nil {
		return nil, fmt.Errorf("cannot change %s: %w", s.Path, err)
	}
	if len(data) > script.MaxSize {
		return nil, fmt.Errorf("%s would be larger than the limit of %d MiB", s.Path, script.MaxSize>>20)
	}
	next, err := Parse(s.Path, data)
	if err != nil {
		return nil, err
	}
	next.read = s.read
	return next, nil
}

// Save writes the file whole or not at all, and returns the script from which to go on.
// If the file is not as it was read, Save leaves it alone and the error matches [ErrChanged].
func (s *Script) Save() (*Script, error) {
	current, err := textfile.ReadBytes(s.Path, script.MaxSize)
	switch {
	case err != nil:
		return nil, err
	case bytes.Equal(current, s.data):
	case !bytes.Equal(current, s.read):
		return nil, fmt.Errorf("%s %w", s.Path, ErrChanged)
	default:
		if err := atomicfile.Replace(s.Path, s.data); err != nil {
			return nil, err
		}
	}
	saved := *s
	saved.read = s.data
	return &saved, nil
}
