package term

import (
	"io"
	"math"
	"slices"
	"time"

	"github.com/gdamore/tcell/v2"

	"github.com/puzzles/puzzles/render"
)

// unlimited is the allowance of a frame on a screen that has no [link].
const unlimited = math.MaxInt32

// linkOf returns the link to a screen's terminal, or nil where its answers cannot be read.
func linkOf(screen tcell.Screen) *link {
	if tty, ok := screen.Tty(); ok {
		if t, ok := tty.(interface{ pacing() *link }); ok {
			return t.pacing()
		}
	}
	return nil
}

// openLink starts to ask the terminal. The first query follows no frame, and so measures the latency alone.
func (d *display) openLink() {
	if d.link = linkOf(d.screen); d.link != nil {
		d.link.setClosed(false)
		d.endFrame()
	}
}

func (d *display) endFrame() {
	if tty, ok := d.screen.Tty(); ok && d.link != nil && d.link.endFrame(time.Now()) {
		_, _ = io.WriteString(tty, statusQuery) // a terminal that is gone says so when it is read
	}
}

// allowance returns how many bytes the next frame may have, which is 0 if it is to be dropped.
func (d *display) allowance() int {
	if d.link == nil {
		return unlimited
	}
	bytes, retry := d.link.allowance(time.Now())
	if d.retry = retry; len(d.shown) == 0 { // a whole new screen is worth a longer wait
		return min(bytes, unlimited/3) * 3
	}
	return bytes
}

// catchUp returns channels that receive when another frame is due because the last was dropped or rough.
func (d *display) catchUp() (answered <-chan struct{}, later <-chan time.Time) {
	switch {
	case !d.retry.IsZero():
		return d.link.answered, time.After(time.Until(d.retry))
	case len(d.rough) > 0:
		return nil, time.After(time.Second / 60)
	}
	return nil, nil
}

// withoutShake returns a scene whose boards do not shake, if a frame could not afford to move all of them.
func (d *display) withoutShake(scene render.Scene, allowance int) render.Scene {
	const bytesPerCharacter = 6
	for i, g := range d.boards {
		if i < len(scene.Boards) && scene.Boards[i].Shake != (render.Vec{}) && bytesPerCharacter*g.area.Dx()*g.area.Dy() > allowance {
			scene.Boards = slices.Clone(scene.Boards)
			scene.Boards[i].Shake = render.Vec{}
		}
	}
	return scene
}
