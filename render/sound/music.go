package sound

import (
	"sync"
	"sync/atomic"
	"time"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/audio"
	"github.com/puzzles/puzzles/render/service"
)

const (
	// musicPeak is the amplitude of music at full gain, which leaves room for sounds over it.
	musicPeak = 0.35
	// musicFade is how long music takes to come and go. A sudden edge would click.
	musicFade = 40 * time.Millisecond
	// musicCheck is how often the device is asked to go on with the music, and
	// musicRetry how often after a failure.
	musicCheck, musicRetry = 250 * time.Millisecond, 5 * time.Second
)

// A track is a piece of music at some amplitude.
type track struct {
	sound match.Sound
	peak  float32
}

// music gives a device the samples of the track that is wanted.
type music struct {
	wanted atomic.Pointer[track] // set by the game, which must never wait for mu

	mu      sync.Mutex
	playing *track
	stream  *audio.Stream // nil if there is nothing to play
	peak    float32       // on its way to the track's
}

var _ service.MusicPlayer = (*Speaker)(nil)

// PlayMusic implements [service.MusicPlayer].
func (s *Speaker) PlayMusic(sound match.Sound, gain float64) {
	peak := float32(musicPeak * min(max(gain, 0), 1) * (1 - min(max(sound.Quieter, 0), 1)))
	if sound.Quieter = 0; sound == (match.Sound{}) { // so that a change of volume alone is the same music
		peak = 0
	}
	s.music.wanted.Store(&track{sound, peak})
	if peak > 0 {
		s.Open()
	}
	s.checkMusic()
}

// checkMusic has the device brought in step with the music.
func (s *Speaker) checkMusic() {
	select {
	case s.musicChanged <- struct{}{}:
	default:
	}
}

// room returns the amplitude that the music takes, which is 0 if none is to be heard.
func (m *music) room() float32 {
	if wanted := m.wanted.Load(); wanted != nil && !hidden() {
		return wanted.peak
	}
	return 0
}

// mix adds the music's next samples to others. A track fades out before another begins.
func (m *music) mix(samples []float32) {
	m.mu.Lock()
	defer m.mu.Unlock()
	target := float32(0)
	if m.follow() {
		target = m.playing.peak
	}
	if m.stream == nil || m.peak == 0 && target == 0 {
		return
	}
	own, step := make([]float32, len(samples)), musicPeak/float32(sampleCount(musicFade))
	for i, sample := range own[:m.stream.Read(own)] {
		m.peak = min(max(target, m.peak-step), m.peak+step)
		samples[i] += m.peak * sample
	}
}

// follow turns to the wanted track if it can yet, and reports whether there is one and it has.
func (m *music) follow() bool {
	wanted := m.wanted.Load()
	switch {
	case wanted == m.playing:
	case m.playing != nil && wanted.sound == m.playing.sound:
		m.playing = wanted
	case m.peak == 0:
		m.playing = wanted
		m.stream, _ = audio.Open(wanted.sound, audio.Music) // music with a fault is silence
	}
	return wanted != nil && wanted == m.playing
}

// cut tells the music that the device has silenced it, so that it fades in when it goes on.
func (m *music) cut() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.peak = 0
	m.follow()
}
