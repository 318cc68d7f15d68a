package gui

import (
	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/input"
)

// keysDown holds what each key that is down meant when it was pressed, by its place on the
// keyboard. By its release, Shift or the layout may have given it another meaning.
type keysDown[Place comparable] map[Place]render.Input

// press returns the meaning of a key, after an [input.Hold] unless the key is only repeating.
func (d *keysDown[Place]) press(place Place, meaning ...render.Input) []render.Input {
	if _, repeats := (*d)[place]; repeats || len(meaning) != 1 {
		return meaning
	}
	if *d == nil {
		*d = keysDown[Place]{}
	}
	(*d)[place] = meaning[0]
	return []render.Input{input.Hold{Of: meaning[0], Down: true}, meaning[0]}
}

func (d *keysDown[Place]) release(place Place) []render.Input {
	meaning, down := (*d)[place]
	if !down {
		return nil
	}
	delete(*d, place)
	return []render.Input{input.Hold{Of: meaning}}
}

func (d *keysDown[Place]) releaseAll() (inputs []render.Input) {
	for place := range *d {
		inputs = append(inputs, d.release(place)...)
	}
	return inputs
}
