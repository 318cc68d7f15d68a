// Package audio turns a [match.Sound] into samples: a preset, notes, or a WAV or Ogg
// Vorbis file. It needs no sound device. docs/sound.md describes presets and notes.
//
// An error's text reads on from the sound's name, as in "is not a WAV or Ogg file". A
// second line says how to mend it.
package audio

import (
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/puzzles/puzzles/match"
)

// Rate is the number of samples in a second. There is one channel.
const Rate = 48000

// MaxFileSize is the most bytes in a sound's file.
const MaxFileSize = 8 << 20

// A Use is what a sound is for.
type Use uint8

const (
	// Effect is a sound that plays once, for at most 10 seconds.
	Effect Use = iota
	// Music is a sound that repeats without a gap, after at most 10 minutes.
	Music
)

// A source gives samples at a rate of its own.
type source struct {
	rate    int
	seconds float64
	next    func() []float32 // nil at the end
	rewind  func()
}

// A Stream gives the samples of a sound as they are needed, so that long music takes little memory.
type Stream struct {
	source
	use     Use
	volume  float32
	unread  []float32  // of the source
	recent  [4]float32 // of the source; the next sample lies between the middle two
	between int        // how far between, in parts of Rate
	played  int
}

// Open checks a sound, and returns its stream.
func Open(s match.Sound, use Use) (*Stream, error) {
	src, err := sourceOf(s, use)
	switch {
	case err != nil:
		return nil, err
	case use == Effect && src.seconds > 10:
		return nil, mistake(fmt.Sprintf("lasts %.1f seconds, and the limit is 10", roundUp(src.seconds)), "Shorten it, or play it as music.")
	case src.seconds > 600:
		return nil, mistake(fmt.Sprintf("lasts %.1f minutes, and the limit is 10", roundUp(src.seconds/60)), "Shorten it; music repeats.")
	case src.seconds == 0:
		return nil, mistake("is empty", `Give a preset such as "coin 3", notes such as "c4 e4 g4:2", or a file with sound in it.`)
	}
	return &Stream{source: src, use: use, volume: float32(1 - min(max(s.Quieter, 0), 1)), between: 3 * Rate}, nil
}

// roundUp to a tenth keeps a length that is just over its limit from reading as the limit.
func roundUp(length float64) float64 { return math.Ceil(10*length) / 10 }

func sourceOf(s match.Sound, use Use) (source, error) {
	if s.Data != "" {
		return fileSource(s.Data)
	}
	words := strings.Fields(strings.ToLower(strings.NewReplacer(",", " ", "|", " ").Replace(s.Text)))
	if len(words) > 0 && presets[strings.TrimRight(words[0], "0123456789")] != nil {
		return presetSource(words)
	}
	return noteSource(words, use)
}

func mistake(fault, cure string) error { return fmt.Errorf("%s\n%s", fault, cure) }

// Length returns how long the sound lasts before it ends or repeats.
func (s *Stream) Length() time.Duration { return time.Duration(s.seconds * float64(time.Second)) }

// Read fills samples, each from -1 to 1, and returns how many. Fewer than fit means that the sound has ended.
func (s *Stream) Read(samples []float32) int {
	// A file may begin or end in the middle of a wave, which would click.
	const edge = Rate / 500
	total := int(math.Round(s.seconds * Rate))
	if s.use == Effect {
		samples = samples[:min(len(samples), total-s.played)]
	}
	for i := range samples {
		for ; s.between >= Rate; s.between -= Rate {
			s.recent = [4]float32{s.recent[1], s.recent[2], s.recent[3], s.pull()}
		}
		sample := s.volume * interpolate(s.recent, float32(s.between)/Rate)
		if s.use == Effect {
			sample *= float32(min(s.played, total-1-s.played, edge)) / edge
			s.played++
		}
		samples[i], s.between = min(max(sample, -1), 1), s.between+s.rate
	}
	return len(samples)
}

// Once returns the samples of one playing.
func (s *Stream) Once() []float32 {
	samples := make([]float32, int(math.Round(s.seconds*Rate)))
	return samples[:s.Read(samples)]
}

// pull returns the source's next sample, and silence after its end.
func (s *Stream) pull() float32 {
	if len(s.unread) == 0 {
		if s.unread = s.next(); s.unread == nil && s.use == Music {
			s.rewind()
			s.unread = s.next()
		}
		if s.unread == nil {
			s.unread = make([]float32, s.rate)
		}
	}
	sample := s.unread[0]
	if s.unread = s.unread[1:]; !(sample > -16 && sample < 16) { // which is true of NaN too
		return 0
	}
	return sample
}

// interpolate returns a point on the Catmull-Rom curve from p[1] to p[2].
func interpolate(p [4]float32, t float32) float32 {
	return p[1] + t/2*(p[2]-p[0]+t*(2*p[0]-5*p[1]+4*p[2]-p[3]+t*(3*(p[1]-p[2])+p[3]-p[0])))
}

// blocks returns a source that makes each of its blocks, none empty, when it is needed.
func blocks(rate, samples, count int, block func(i int) []float32) source {
	at := 0
	return source{rate: rate, seconds: float64(samples) / float64(rate), rewind: func() { at = 0 }, next: func() []float32 {
		if at == count {
			return nil
		}
		at++
		return block(at - 1)
	}}
}
