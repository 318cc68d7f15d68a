//go:build !unix

package term

import (
	"github.com/gdamore/tcell/v2"

	"github.com/puzzles/puzzles/render"
)

func newScreen(*render.Controller) (tcell.Screen, error) { return tcell.NewScreen() }
