package script

import (
	"errors"
	"regexp"
	"strings"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/puzzles/puzzles/match"
)

// hinted returns an error whose cure is known where it is found. The hint rides on
// a second line, because Starlark passes some errors on as text only.
func hinted(message, hint string) error { return errors.New(message + "\n" + hint) }

const longestMessage = 300

func (r *Rules) errorAt(line int, message, hint string) *match.SourceError {
	e := &match.SourceError{File: r.file, Line: line, Message: clip(message, longestMessage), Hint: hint}
	if line > 0 && line <= len(r.lines) {
		e.Source = clip(strings.TrimSpace(r.lines[line-1]), longestMessage)
	}
	return e
}

// explain gives any error a place in the script and, if it can, a hint. Line
// is the place of an error that knows of none.
func (r *Rules) explain(err error, line int) *match.SourceError {
	if placed, ok := errors.AsType[*match.SourceError](err); ok {
		return placed
	}
	message, hints := err.Error(), runHints
	if e, ok := errors.AsType[syntax.Error](err); ok {
		line, message, hints = int(e.Pos.Line), e.Msg, syntaxHints
		// The scanner has already passed the end of a line when it objects to that.
		if strings.HasPrefix(message, "got newline") && e.Pos.Col == 1 {
			line--
		}
	} else if list, ok := errors.AsType[resolve.ErrorList](err); ok {
		line, message = int(list[0].Pos.Line), list[0].Msg
	} else if e, ok := errors.AsType[*starlark.EvalError](err); ok {
		for _, frame := range e.CallStack {
			if frame.Pos.Filename() == r.file && frame.Pos.Line > 0 {
				line = int(frame.Pos.Line)
			}
		}
	}
	message, hint, hasHint := strings.Cut(message, "\n")
	fault := r.errorAt(line, message, clip(hint, longestMessage))
	if !hasHint {
		fault.Hint = hints.find(message, quoted.ReplaceAllString(fault.Source, `""`))
	}
	return fault
}

// quoted finds the strings of a line, whose words must not be taken for code.
var quoted = regexp.MustCompile(`"(\\.|[^"\\])*"|'(\\.|[^'\\])*'`)
