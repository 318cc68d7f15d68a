package match

import "fmt"

// A SourceError is a fault at a place in a rule set's source file. The game shows
// it with the line at fault, and plays on.
type SourceError struct {
	File    string
	Line    int    // from 1, or 0 if the fault is the whole file's
	Source  string // the text of that line
	Message string
	Hint    string // how to mend it, or empty
}

// Error returns "file:line: message", and the hint on a second line.
func (e *SourceError) Error() string {
	text := e.Place() + ": " + e.Message
	if e.Hint != "" {
		text += "\n" + e.Hint
	}
	return text
}

// Place returns "file:line".
func (e *SourceError) Place() string {
	if e.Line == 0 {
		return e.File
	}
	return fmt.Sprintf("%s:%d", e.File, e.Line)
}
