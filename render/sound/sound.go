// Package sound plays tones on the default sound device. Where there is none, it
// stays silent and says nothing.
package sound

import (
	"bytes"
	"encoding/binary"
	"slices"
	"sync"
	"time"

	"github.com/ebitengine/oto/v3"

	"github.com/puzzles/puzzles/render"
)

const (
	latency = 60 * time.Millisecond
	// linger is how long the device stays awake after a sound. Awake, it costs
	// about 2% of a core.
	linger = 700 * time.Millisecond
	// stale is how late a tune may be. A slow device drops the rest.
	stale = 300 * time.Millisecond
	// faintest is the least amplitude that is worth a player.
	faintest = 0.0005
)

// A Speaker is a [render.Speaker]. A process can have only one that sounds.
type Speaker struct {
	open, stop sync.Once
	tunes      chan tune
	closed     chan struct{}
}

type tune struct {
	tones []render.Tone
	asked time.Time
}

// New returns a speaker. It leaves the device alone until [Speaker.Open] or the first tone.
func New() *Speaker { return &Speaker{tunes: make(chan tune, 16), closed: make(chan struct{})} }

// Open gets the device ready in the background, so that the first tone is on time.
func (s *Speaker) Open() { s.open.Do(func() { go s.serve() }) }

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
	device, ok := openDevice()
	if !ok {
		return
	}
	var playing []voice
	quiet := time.NewTimer(0)
	for err := error(nil); err == nil; {
		select {
		case t := <-s.tunes:
			if time.Since(t.asked) < stale {
				playing = start(device, synthesize(t.tones), playing)
				quiet.Reset(duration(t.tones) + linger)
				err = device.Resume()
			}
		case <-quiet.C:
			err = device.Suspend()
		case <-s.closed:
			_ = device.Suspend() // a device that fails is as silent as one that stops
			return
		}
	}
}

func openDevice() (*oto.Context, bool) {
	hushALSA()
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: sampleRate, ChannelCount: 1, Format: oto.FormatFloat32LE, BufferSize: latency,
	})
	if err != nil {
		return nil, false
	}
	<-ready // only now does a missing device show
	return device, device.Err() == nil
}

// A voice is a tune being played. Holding its player keeps the collector from
// cutting it short.
type voice struct {
	player *oto.Player
	peak   float32
}

// start plays samples beside the voices that are playing, softly enough that their sum cannot clip.
func start(device *oto.Context, samples []float32, playing []voice) []voice {
	playing = slices.DeleteFunc(playing, func(v voice) bool { return !v.player.IsPlaying() })
	room := float32(1)
	for _, v := range playing {
		room -= v.peak
	}
	peak := limit(samples, 0.7*room) // which leaves room for the next
	data, err := binary.Append(nil, binary.LittleEndian, samples)
	if peak < faintest || err != nil {
		return playing
	}
	player := device.NewPlayer(bytes.NewReader(data))
	player.SetBufferSize(len(data)) // read whole, it cannot run dry halfway
	player.Play()
	return append(playing, voice{player, peak})
}
