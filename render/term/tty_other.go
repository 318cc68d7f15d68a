//go:build !unix

package term

import (
	"github.com/gdamore/tcell/v2"

	"github.com/puzzles/puzzles/render"
)

func newScreen(func(render.Key) bool) (tcell.Screen, error) { return tcell.NewScreen() }
