package sound

import (
	"net"
	"os"
	"path/filepath"
	"sync"

	"github.com/jfreymuth/pulse/proto"
)

// A pulseDevice is one stream to PulseAudio, or to PipeWire in its place. At rest the
// stream is corked, which lets the sound card sleep. Oto cannot cork, and the pulse
// package's own streams stall when they are uncorked, so this speaks the protocol.
type pulseDevice struct {
	client *proto.Client
	conn   net.Conn
	stream uint32

	mu     sync.Mutex
	unsent []float32 // the mix of all tunes
	music  *music    // or nil
}

func openPulse() (device, error) {
	client, conn, err := proto.Connect("")
	if err != nil {
		return nil, err
	}
	d := &pulseDevice{client: client, conn: conn}
	client.Callback = func(message any) {
		if request, ok := message.(*proto.Request); ok {
			d.send(request.StreamIndex, request.Length)
		}
	}
	if err := d.createStream(); err != nil {
		d.close()
		return nil, err
	}
	return d, nil
}

func (d *pulseDevice) createStream() error {
	name := proto.PropListString(filepath.Base(os.Args[0]))
	if err := d.client.Request(&proto.SetClientName{Props: proto.PropList{"application.name": name}}, &proto.SetClientNameReply{}); err != nil {
		return err
	}
	buffer := uint32(sampleCount(latency) * sampleSize)
	var created proto.CreatePlaybackStreamReply
	if err := d.client.Request(&proto.CreatePlaybackStream{
		SampleSpec: proto.SampleSpec{Format: proto.FormatFloat32LE, Channels: 1, Rate: sampleRate},
		ChannelMap: proto.ChannelMap{proto.ChannelMono}, ChannelVolumes: proto.ChannelVolumes{proto.VolumeNorm},
		SinkIndex: proto.Undefined, Corked: true, Properties: proto.PropList{"media.name": name},
		BufferTargetLength: buffer, BufferMaxLength: 2 * buffer, AdjustLatency: true,
		BufferPrebufferLength: proto.Undefined, BufferMinimumRequest: proto.Undefined,
	}, &created); err != nil {
		return err
	}
	d.stream = created.StreamIndex
	d.send(d.stream, created.Missing)
	return nil
}

// send gives the server the bytes that it asks for: the mix, and then silence.
func (d *pulseDevice) send(stream, size uint32) {
	samples := make([]float32, size/sampleSize)
	d.mu.Lock()
	d.unsent = d.unsent[copy(samples, d.unsent):]
	music := d.music
	d.mu.Unlock()
	if music != nil {
		music.mix(samples)
	}
	if len(samples) > 0 { // the server hangs up on an empty packet
		_ = d.client.Send(stream, encode(samples)) // the next cork meets the same error
	}
}

func (d *pulseDevice) play(samples []float32) error {
	d.mu.Lock()
	d.unsent = append(d.unsent, make([]float32, max(len(samples)-len(d.unsent), 0))...)
	for i, sample := range samples {
		d.unsent[i] += sample
	}
	d.mu.Unlock()
	return d.cork(false) // even if it is awake, to learn whether the stream is still there
}

func (d *pulseDevice) loop(m *music) error {
	if m.room() == 0 { // music that ends fades out by itself
		return nil
	}
	d.mu.Lock()
	d.music = m
	d.mu.Unlock()
	return d.cork(false)
}

func (d *pulseDevice) rest() error {
	d.mu.Lock()
	d.unsent = nil // what a stalled server has not taken must not come with the next tune
	d.mu.Unlock()
	return d.cork(true)
}

func (d *pulseDevice) cork(corked bool) error {
	return d.client.Request(&proto.CorkPlaybackStream{StreamIndex: d.stream, Corked: corked}, nil)
}

func (d *pulseDevice) close() { _ = d.conn.Close() } // which ends the stream
