package sfx

import (
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/service"
)

// A Set is a game's own sounds, by name. One with the name of an engine's sound takes its place.
type Set map[string]match.Sound

// The names of the engine's sounds.
const (
	MoveName   = "move"
	MergeName  = "merge"
	ClearName  = "clear"
	BlastName  = "blast"
	RefuseName = "refuse"
	UndoName   = "undo"
	WinName    = "win"
	LoseName   = "lose"
)

// Or returns the sound of a name, or the usual tones if there is none or its file is missing.
func (s Set) Or(name string, usual []service.Tone) []service.Tone {
	if sound := s[name]; sound != (match.Sound{}) {
		return []service.Tone{{Sound: sound, Gain: 1}}
	}
	return usual
}
