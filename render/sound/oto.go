//go:build !js

package sound

import (
	"bytes"
	"slices"
	"sync"

	"github.com/ebitengine/oto/v3"
)

// An otoDevice plays through ALSA, or the sound system of macOS or Windows.
type otoDevice struct {
	context *oto.Context
	players []*oto.Player // held, so that the collector cannot cut them short
	music   *oto.Player   // nil at rest
}

// otoContext is the only one that a process can have.
var otoContext = sync.OnceValues(func() (*oto.Context, error) {
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: sampleRate, ChannelCount: 1, Format: oto.FormatFloat32LE, BufferSize: latency,
	})
	if err == nil {
		<-ready // only now does a missing device show
	}
	return context, err
})

func openOto() (device, error) {
	context, err := otoContext()
	if err != nil {
		return nil, err
	}
	return &otoDevice{context: context}, context.Err()
}

func (d *otoDevice) play(samples []float32) error {
	d.players = slices.DeleteFunc(d.players, func(p *oto.Player) bool { return !p.IsPlaying() })
	if data := encode(samples); len(data) > 0 {
		player := d.context.NewPlayer(bytes.NewReader(data))
		player.SetBufferSize(len(data)) // read whole, it cannot run dry halfway
		player.Play()
		d.players = append(d.players, player)
	}
	return d.context.Resume()
}

func (d *otoDevice) loop(m *music) error {
	if m.room() == 0 || d.music != nil { // music that ends fades out by itself
		return d.context.Err()
	}
	d.music = d.context.NewPlayer(musicReader{m})
	d.music.SetBufferSize(sampleCount(3*latency) * sampleSize)
	d.music.Play()
	return d.context.Resume()
}

// A musicReader gives music without end, as oto takes it.
type musicReader struct{ *music }

func (r musicReader) Read(data []byte) (int, error) {
	samples := make([]float32, len(data)/sampleSize)
	r.mix(samples)
	return copy(data, encode(samples)), nil
}

// hidden is for a page. A window's music plays on behind other windows.
func hidden() bool { return false }

func (d *otoDevice) rest() error {
	if d.music != nil {
		d.music.Pause()
		d.music = nil
	}
	return d.context.Suspend()
}

func (d *otoDevice) close() { _ = d.rest() } // a device that fails is as silent as one that stops
