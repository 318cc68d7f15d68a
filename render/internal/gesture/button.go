package gesture

import (
	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/input"
	"github.com/puzzles/puzzles/render/internal/keyboard"
	"github.com/puzzles/puzzles/render/internal/words"
	"github.com/puzzles/puzzles/render/scene"
)

func init() {
	kinds[match.Button] = kind{
		describe: func(m match.Move) string { return "press " + words.Printable(m.Name) },
		sketch:   func(match.Move, grid.Size) Sketch { return Sketch{} }, // the button itself lights up
		lead:     noLead,
		refuse:   nudgeDown,
	}
}

// Buttons are pressed beside the board, so they need no recognizer. An emptyRecognizer
// stands in where a game has buttons alone.
type emptyRecognizer struct{}

func (emptyRecognizer) steer(grid.Dir) (match.Move, bool)           { return match.Move{}, false }
func (emptyRecognizer) pick() (match.Move, bool)                    { return match.Move{}, false }
func (emptyRecognizer) point(_, _ input.Pointer) (match.Move, bool) { return match.Move{}, false }
func (emptyRecognizer) drop() bool                                  { return false }
func (emptyRecognizer) decorate(*scene.Board)                       {}
func (emptyRecognizer) legend(keyboard.Bindings) []scene.KeyHelp    { return nil }
func (emptyRecognizer) help(keyboard.Bindings) []scene.KeyHelp      { return nil }
func (emptyRecognizer) pointerHelp() PointerHelp                    { return PointerHelp{} }
