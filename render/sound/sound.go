// Package sound plays tones, sounds and music on the default sound device. Where there is none, or it
// fails, it stays silent and says nothing.
package sound

import (
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/puzzles/puzzles/render"
)

const (
	latency = 60 * time.Millisecond
	// linger is how long the device stays awake after a sound. Awake, it costs
	// about 2% of a core.
	linger = 700 * time.Millisecond
	// stale is how late a tune may be. A slow device drops the rest.
	stale = 300 * time.Millisecond
	// faintest is the least amplitude that is worth playing.
	faintest = 0.0005
)

// A device is the system's way to make sound. Any method may block or panic.
type device interface {
	// play wakes the device, and mixes samples into what it is playing. There may be none.
	play(samples []float32) error
	// loop mixes music into what the device plays, and wakes it if that is to be heard.
	// It is called at each change, and every musicCheck while the music plays.
	loop(m *music) error
	// rest lets the device sleep until the next play.
	rest() error
	close()
}

// A Speaker is a [render.Speaker]. Only HasDevice waits for the device.
type Speaker struct {
	open, stop   sync.Once
	tunes        chan tune
	closed       chan struct{}
	music        *music
	musicChanged chan struct{}
	tried        chan struct{} // closed after the first try at the device
	found        bool          // whether that went well
	*output                    // by pointer, since a Speaker must stay comparable
}

// An output is the state of the goroutine that runs serve.
type output struct {
	connect func() (device, error)
	device  device // nil while there is none
	playing []voice
	effects effects
}

type tune struct {
	tones []render.Tone
	asked time.Time
}

// A voice is a tune being played.
type voice struct {
	peak float32
	ends time.Time
}

// New returns a speaker. It leaves the device alone until [Speaker.Open] or the first tone.
func New() *Speaker {
	s := &Speaker{tunes: make(chan tune, 16), closed: make(chan struct{})}
	s.music, s.musicChanged, s.tried = new(music), make(chan struct{}, 1), make(chan struct{})
	s.output = &output{connect: connector(func() { s.Play() }, s.checkMusic)}
	return s
}

// Open gets the device ready in the background, so that the first tone is on time.
func (s *Speaker) Open() { s.open.Do(func() { go s.serve() }) }

// HasDevice opens the speaker, and reports whether a device answered. It waits up to five seconds.
func (s *Speaker) HasDevice() bool {
	s.Open()
	select {
	case <-s.tried:
		return s.found
	case <-time.After(5 * time.Second):
		return false
	}
}

// Play implements [render.Speaker].
func (s *Speaker) Play(tones ...render.Tone) {
	s.Open()
	select {
	case s.tunes <- tune{tones, time.Now()}:
	default:
	}
}

// Close stops all sound. It may be called more than once.
func (s *Speaker) Close() { s.stop.Do(func() { close(s.closed) }) }

func (s *Speaker) serve() {
	if s.output == nil { // the zero Speaker is silent
		return
	}
	defer s.disconnect()
	s.found = guard(s.reconnect) == nil // each tune tries again
	close(s.tried)
	quiet := time.NewTimer(0)
	var musicDue <-chan time.Time // nil without music
	for {
		select {
		case t := <-s.tunes:
			// A device may have gone while it rested, and another have come. So a tune has two tries.
			for range 2 {
				if s.try(func() error { return s.start(t) }) {
					break
				}
			}
			quiet.Reset(s.remaining() + linger)
		case <-s.musicChanged:
			musicDue = s.loop()
			quiet.Reset(s.remaining() + linger)
		case <-musicDue:
			musicDue = s.loop()
			quiet.Reset(s.remaining() + linger)
		case <-quiet.C:
			if s.device != nil && musicDue == nil {
				s.try(s.device.rest)
				s.music.cut()
			}
		case <-s.closed:
			return
		}
	}
}

// loop keeps the music going, and returns when it must next be called.
func (s *Speaker) loop() <-chan time.Time {
	audible := s.music.room() > 0
	if !audible && s.device == nil {
		return nil
	}
	ok := s.try(func() error {
		if s.device == nil {
			if err := s.reconnect(); err != nil {
				return err
			}
		}
		return s.device.loop(s.music)
	})
	switch {
	case !audible:
		return nil
	case !ok:
		return time.After(musicRetry)
	}
	return time.After(musicCheck)
}

// start plays a tune beside the voices that are playing, softly enough that their sum cannot clip.
func (s *Speaker) start(t tune) error {
	if time.Since(t.asked) > stale {
		return nil
	}
	if s.device == nil {
		if err := s.reconnect(); err != nil || time.Since(t.asked) > stale {
			return err
		}
	}
	s.playing = slices.DeleteFunc(s.playing, func(v voice) bool { return time.Now().After(v.ends) })
	room := 1 - s.music.room()
	for _, v := range s.playing {
		room -= v.peak
	}
	samples := s.effects.mix(t.tones)
	peak := limit(samples, 0.7*max(room, 0)) // which leaves room for the next
	if peak < faintest {
		return s.device.play(nil)
	}
	err := s.device.play(samples)
	s.playing = append(s.playing, voice{peak, time.Now().Add(time.Duration(len(samples))*time.Second/sampleRate + latency)})
	return err
}

// remaining returns how long it is until all voices have ended.
func (s *Speaker) remaining() (longest time.Duration) {
	for _, v := range s.playing {
		longest = max(longest, time.Until(v.ends))
	}
	return longest
}

// try reports whether a use of the device went well. If not, the device is given up.
func (s *Speaker) try(use func() error) bool {
	err := guard(use)
	if err != nil {
		s.disconnect()
	}
	return err == nil
}

func (s *Speaker) reconnect() error {
	d, err := s.connect()
	if err == nil {
		s.device = d
	}
	return err
}

func (s *Speaker) disconnect() {
	if d := s.device; d != nil {
		s.device, s.playing = nil, nil
		_ = guard(func() error { d.close(); return nil }) // it is silent either way
	}
}

// guard turns a panic into an error. What a browser throws arrives as a panic too.
func guard(f func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("sound failed: %v", cause)
		}
	}()
	return f()
}
