package anim

import (
	"slices"
	"time"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/internal/sfx"
	"github.com/puzzles/puzzles/render/service"
)

// Sounds returns the game's own sounds.
func (v *View) Sounds() sfx.Set { return v.game.Info().Sounds }

// ownSounds says which sounds the rules ask for anywhere in a move.
type ownSounds struct {
	beeps bool
	names []string
}

func ownSoundsOf(events []match.Event) (own ownSounds) {
	const most = 16 // more could not be told apart
	for _, e := range events {
		own.beeps = own.beeps || e.Type == match.Beeped
		if e.Type == match.Sounded && len(own.names) < most && !slices.Contains(own.names, e.Text) {
			own.names = append(own.names, e.Text)
		}
	}
	return own
}

// sound plays the sounds of a cue.
func (v *View) sound(c cue) {
	tones := v.askedTones(c.events)
	if len(c.own.names) == 0 {
		if !c.own.beeps {
			tones = v.moveTones(c)
		}
		tones = append(tones, v.blastTones(c.events)...)
	}
	if v.timeline.pace == 0 { // with no animation to space them, the waves would sound at once
		for i := range tones {
			tones[i].Delay += time.Duration(min(max(c.wave-1, 0), 12)) * 130 * time.Millisecond
		}
	}
	for _, e := range c.events {
		switch {
		case e.Type == match.Won && !slices.Contains(c.own.names, sfx.WinName):
			v.output.Sound(v.Sounds().Or(sfx.WinName, sfx.Win()))
		case e.Type == match.Ended && !v.timeline.rest.Won && !slices.Contains(c.own.names, sfx.LoseName):
			v.output.Sound(v.Sounds().Or(sfx.LoseName, sfx.Over()))
		}
	}
	v.output.Sound(tones)
}

// askedTones returns each sound that the rules ask for once, and their last beep.
func (v *View) askedTones(events []match.Event) (tones []service.Tone) {
	for _, e := range events {
		if e.Type == match.Beeped {
			tones = sfx.Beep(e.Hz)
		}
	}
	for _, name := range ownSoundsOf(events).names {
		tones = append(tones, v.Sounds().Or(name, sfx.Step())...)
	}
	return tones
}

// moveTones returns the sound of a phase for which the rules ask for none.
func (v *View) moveTones(c cue) []service.Tone {
	merged := 0
	for _, e := range c.events {
		switch {
		case e.Type == match.Cleared && len(e.Cells) > 0:
			return v.Sounds().Or(sfx.ClearName, sfx.Clear(c.wave))
		case e.Type == match.Merged:
			merged = max(merged, e.Tile.Value, 1)
		}
	}
	switch {
	case merged > 0:
		return v.Sounds().Or(sfx.MergeName, sfx.Merge(merged))
	case c.first:
		return v.Sounds().Or(sfx.MoveName, sfx.Step())
	}
	return nil
}

func (v *View) blastTones(events []match.Event) (tones []service.Tone) {
	var heard []match.Aura
	for _, e := range events {
		if b, ok := v.blastOf(e); ok && !slices.Contains(heard, b.Aura) {
			heard, tones = append(heard, b.Aura), append(tones, sfx.Blast(b.Aura)...)
		}
	}
	if tones == nil {
		return nil
	}
	return v.Sounds().Or(sfx.BlastName, tones)
}
