package ui

import (
	"errors"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/internal/words"
	"github.com/puzzles/puzzles/render/scene"
)

// A console holds what a mod's author should see: the latest fault, and what was printed.
type console struct {
	fault *match.SourceError
	// standing is set for a fault that keeps a new version from running. It stays
	// until the next version, while a move's fault goes with the next good move.
	standing bool
	lines    []string
}

const mostLines = 50

func (c *console) report(err error, standing bool) {
	fault := match.SourceError{File: "rules", Message: err.Error()}
	if placed, ok := errors.AsType[*match.SourceError](err); ok {
		fault = *placed
	}
	for _, text := range []*string{&fault.File, &fault.Source, &fault.Message, &fault.Hint} {
		*text = words.Printable(*text)
	}
	if standing || !c.standing {
		c.fault, c.standing = &fault, standing
	}
}

// clearFault removes the fault of an earlier move.
func (c *console) clearFault() {
	if !c.standing {
		c.fault = nil
	}
}

func (c *console) print(line string) {
	c.lines = append(c.lines[max(len(c.lines)+1-mostLines, 0):], words.Printable(line))
}

func (c *console) panel() *scene.Panel {
	if c.fault == nil && c.lines == nil {
		return nil
	}
	return &scene.Panel{Fault: c.fault, Lines: c.lines}
}
