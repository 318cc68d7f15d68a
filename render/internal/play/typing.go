package play

import (
	"errors"

	"github.com/puzzles/puzzles/render/internal/keyboard"
)

var errSharedTyping = errors.New("two people cannot share a keyboard in a game that is played by typing; race a bot or a record instead")

// Alphabet implements [ui.Typist].
func (s *Screen) Alphabet() keyboard.Alphabet {
	return keyboard.Alphabet(s.player().seat.info().Alphabet)
}
