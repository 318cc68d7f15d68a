package sound

import (
	"slices"
	"syscall/js"
	"time"
)

// A webAudio device hands each tune whole to the browser, which mixes on a thread of its
// own. That needs no worklet, which plain HTTP lacks, and a busy page cannot tear a tone.
type webAudio struct {
	context   js.Value
	onGesture js.Func
	onHide    js.Func
	music     webMusic
	allowed   bool     // whether the browser has ever let the context run
	waiting   []source // started while the context was not running
}

type source struct {
	node    js.Value
	started time.Time
}

// gestures are the events during which a browser lets sound begin.
var gestures = []string{"keydown", "mousedown", "pointerup", "touchend"}

// connector returns the function that opens the browser's device. A gesture calls wake,
// which must lead to a play. That runs before the event's handler returns to the
// browser, since Go gives its one thread back only when all goroutines wait.
// Hiding or showing the page calls checkMusic.
func connector(wake, checkMusic func()) func() (device, error) {
	return func() (device, error) {
		// Merely getting a property may throw, and Go can catch that only in a call.
		class := js.Global().Get("Reflect").Call("get", js.Global(), "AudioContext")
		// At another rate, each piece of music would be resampled alone, and click where it meets the next.
		d := &webAudio{context: class.New(map[string]any{"sampleRate": sampleRate})}
		d.onHide = js.FuncOf(func(js.Value, []js.Value) any { checkMusic(); return nil })
		d.onGesture = js.FuncOf(func(js.Value, []js.Value) any {
			if !d.allowed || d.state() == "interrupted" { // as by a call on a phone
				wake()
			}
			return nil
		})
		d.listen("addEventListener")
		return d, nil
	}
}

func (d *webAudio) listen(method string) {
	for _, event := range gestures {
		js.Global().Call(method, event, d.onGesture, true)
	}
	js.Global().Call(method, "visibilitychange", d.onHide, true)
}

func (d *webAudio) state() string { return d.context.Get("state").String() }

func (d *webAudio) play(samples []float32) error {
	running := d.dropStale()
	d.ask("resume")
	if len(samples) == 0 {
		return nil
	}
	node := d.source(samples, d.context.Get("destination"))
	node.Call("start")
	if !running {
		d.waiting = append(d.waiting, source{node, time.Now()})
	}
	return nil
}

// source returns a node that will play samples into another.
func (d *webAudio) source(samples []float32, output js.Value) js.Value {
	data := js.Global().Get("Uint8Array").New(len(samples) * sampleSize)
	js.CopyBytesToJS(data, encode(samples))
	buffer := d.context.Call("createBuffer", 1, len(samples), sampleRate)
	buffer.Call("copyToChannel", js.Global().Get("Float32Array").New(data.Get("buffer")), 0)
	node := d.context.Call("createBufferSource")
	node.Set("buffer", buffer)
	node.Call("connect", output)
	return node
}

// dropStale stops the tunes that the browser has held back for too long, which would
// otherwise all sound at the first gesture. It reports whether the context is running.
func (d *webAudio) dropStale() (running bool) {
	if d.state() == "running" {
		d.allowed, d.waiting = true, nil
		return true
	}
	d.waiting = slices.DeleteFunc(d.waiting, func(s source) bool {
		late := time.Since(s.started) > stale
		if late {
			s.node.Call("stop")
		}
		return late
	})
	return false
}

func (d *webAudio) rest() error {
	d.dropStale()
	d.ask("suspend")
	return nil
}

func (d *webAudio) close() {
	d.listen("removeEventListener")
	d.onGesture.Release()
	d.onHide.Release()
	d.ask("close")
}

// ask calls a method of the context that returns a promise, and ignores a refusal.
func (d *webAudio) ask(method string) {
	js.Global().Get("Promise").Call("allSettled", []any{d.context.Call(method)})
}
