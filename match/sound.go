package match

import "math"

// A Sound is a sound or a piece of music. It never affects the rules. The zero Sound is silence.
type Sound struct {
	// Text is a preset with a number that varies it, such as "hit 7", or notes, such as "c4 e4 g4:2".
	Text string
	// Data, unless it is empty, is the content of a WAV or Ogg Vorbis file, which is played instead.
	Data string
	// Quieter turns the sound down, from 0 for full volume to 1 for silence.
	Quieter float64
}

// Sound plays one of the [Info].Sounds, in place of the engine's own sound for the move.
func (t *Turn) Sound(name string) { t.journal.add(Event{Type: Sounded, Text: name}) }

// Beep sounds a step of the rising scale, from 0. Steps past 11 stay at the top.
func (t *Turn) Beep(step int) { t.journal.add(Event{Type: Beeped, Hz: pitch(step)}) }

// pitch returns a step of the rising scale in hertz: 440, 453, 466 and on to 635.
func pitch(step int) int {
	const top = 11
	return int(220 * (1 + math.Exp2(float64(min(max(step, 0), top))/12)))
}
