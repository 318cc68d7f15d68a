package script

import (
	"strings"

	"go.starlark.net/starlark"
)

// Starlark writes a value as text in one step, by recursion. Past these limits that
// could take hours or overflow the stack.
const (
	mostWritten    = 4_000_000
	deepestWritten = 10_000
)

// writable reports whether v is small and shallow enough to be written as text.
func writable(v starlark.Value) bool {
	room := mostWritten
	var open map[starlark.Value]bool // the lists and dicts that are being written
	var fits func(v starlark.Value, depth int) bool
	fits = func(v starlark.Value, depth int) bool {
		switch v.(type) {
		case *starlark.List, *starlark.Dict:
			if open[v] {
				return true // it is written as "..."
			}
			if open == nil {
				open = map[starlark.Value]bool{}
			}
			open[v] = true
			defer delete(open, v)
		}
		for _, part := range partsOf(v) {
			if room--; room < 0 || depth == deepestWritten || !fits(part, depth+1) {
				return false
			}
		}
		return true
	}
	return fits(v, 0)
}

// textOf is str(v), or only the type of a value that is not [writable].
func textOf(v starlark.Value) string {
	if s, ok := starlark.AsString(v); ok {
		return s
	}
	if !writable(v) {
		return "<" + v.Type() + ">"
	}
	return v.String()
}

// brief is the beginning of repr(v), for a message.
func brief(v starlark.Value) string {
	if s, ok := v.(starlark.String); ok {
		return clip(s.String(), 40)
	}
	return clip(textOf(v), 40)
}

func checkWritable(thread *starlark.Thread, values ...starlark.Value) error {
	for _, v := range values {
		if !writable(v) {
			callOf(thread).meter.blown = tooTangled
			return tooTangled
		}
	}
	return nil
}

// writer returns a built-in that writes its arguments as text, with a check of them in front.
func writer(builtin starlark.Value) *starlark.Builtin {
	b := builtin.(*starlark.Builtin)
	return starlark.NewBuiltin(b.Name(), func(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
		err := checkWritable(thread, args...)
		for i := 0; err == nil && i < len(kwargs); i++ {
			err = checkWritable(thread, kwargs[i][1])
		}
		if err != nil {
			return nil, err
		}
		return b.CallInternal(thread, args, kwargs)
	})
}

// checkFormat wraps the right side of % and the method of x.format(). It costs the
// script no steps.
func checkFormat(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
	thread.Steps -= stepsOfHelper
	if b, ok := args[0].(*starlark.Builtin); ok && b.Name() == "format" {
		return writer(b), nil
	}
	return args[0], checkWritable(thread, args[0])
}

// clip cuts a text off after some characters, and marks the cut with dots.
func clip(text string, runes int) string {
	for i := range text {
		if runes--; runes < 0 {
			return text[:i] + "..."
		}
	}
	return text
}

// oneLine joins the words of a text by single spaces, and clips them.
func oneLine(text string, runes int) string {
	return clip(strings.Join(strings.Fields(text), " "), runes)
}

// longestLabel is the most characters in the name of a button, a player or a gesture.
const longestLabel = 20

// isLabel reports whether a text will do for such a name as it is.
func isLabel(text string) bool { return text != "" && text == oneLine(text, longestLabel) }
