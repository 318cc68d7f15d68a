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

func (d *otoDevice) rest() error { return d.context.Suspend() }

func (d *otoDevice) close() { _ = d.rest() } // a device that fails is as silent as one that stops
