package ui

import (
	"slices"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/service"
)

// A MusicScreen is a [Screen] with music, which goes on under the screens that are pushed over it.
type MusicScreen interface {
	// Music returns what to play, or the zero Sound.
	Music() match.Sound
}

// music is what the speaker was last told to play.
type music struct {
	sound match.Sound
	gain  float64
}

// wantedMusic returns the music of the topmost screen that has any say, at the player's volume.
func (s *Stack) wantedMusic() music {
	for _, l := range slices.Backward(s.screens) {
		if screen, ok := l.screen.(MusicScreen); ok {
			wanted := music{sound: screen.Music()}
			if settings := s.config.Settings; !settings.Muted && wanted != (music{}) {
				wanted.gain = settings.Volume * settings.MusicVolume
			}
			return wanted
		}
	}
	return music{}
}

func (s *Stack) playMusic(wanted music) {
	if player, ok := s.config.Speaker.(service.MusicPlayer); ok && wanted != s.music {
		player.PlayMusic(wanted.sound, wanted.gain)
	}
	s.music = wanted // even if equal: a reloaded file is a copy, which is slow to compare
}

func (s *Stack) toggleSound() {
	if s.config.Settings.Muted = !s.config.Settings.Muted; s.config.Settings.Muted {
		s.Notify(Feedback, "Sound off")
	} else {
		s.Notify(Feedback, "Sound on")
	}
}

// Sound implements [Host].
func (s *Stack) Sound(tones []service.Tone) {
	settings := s.config.Settings
	if s.config.Speaker == nil || settings.Muted || settings.Volume == 0 || len(tones) == 0 {
		return
	}
	for i := range tones {
		tones[i].Gain *= settings.Volume
	}
	s.config.Speaker.Play(tones...)
}
