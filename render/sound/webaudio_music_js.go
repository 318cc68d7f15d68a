package sound

import (
	"syscall/js"
	"time"
)

// hidden reports whether the page is out of sight.
func hidden() bool {
	document := js.Global().Get("document")
	return document.Truthy() && document.Get("hidden").Truthy()
}

// webMusic hands music to the browser in pieces, ahead of time, each to start on the very
// sample at which the one before ends.
type webMusic struct {
	output js.Value // a gain node, or undefined while no music plays
	next   int      // the sample of the context's time at which the next piece starts
}

// musicAhead is how long the page may be busy before the music runs dry.
const musicAhead = 1250 * time.Millisecond

func (d *webAudio) loop(m *music) error {
	if m.room() == 0 {
		d.stopMusic()
		m.cut()
		return nil
	}
	if d.music.output.IsUndefined() {
		d.music = webMusic{output: d.context.Call("createGain")}
		d.music.output.Call("connect", d.context.Get("destination"))
		d.ask("resume")
	}
	now := int(d.context.Get("currentTime").Float() * sampleRate)
	if d.music.next <= now {
		d.music.next = now + sampleCount(2*latency)
		m.cut()
	}
	for piece := sampleCount(musicCheck); d.music.next < now+sampleCount(musicAhead); d.music.next += piece {
		samples := make([]float32, piece)
		m.mix(samples)
		d.source(samples, d.music.output).Call("start", float64(d.music.next)/sampleRate)
	}
	return nil
}

// stopMusic fades out the pieces that the browser has already.
func (d *webAudio) stopMusic() {
	if !d.music.output.IsUndefined() {
		d.music.output.Get("gain").Call("setTargetAtTime", 0, d.context.Get("currentTime"), musicFade.Seconds()/5)
		d.music = webMusic{}
	}
}
