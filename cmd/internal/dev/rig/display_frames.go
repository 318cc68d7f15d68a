package rig

import (
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/damage"
	"github.com/jezek/xgb/xproto"
)

// Frames calls act, and returns the server's time for each frame that the window
// shows from then until it has been still for half a second.
func (w *Window) Frames(act func()) []time.Duration {
	d := w.display
	d.t.Helper()
	conn, err := xgb.NewConnDisplay(d.name)
	d.must(err)
	defer conn.Close()
	d.must(damage.Init(conn))
	_, err = damage.QueryVersion(conn, 1, 1).Reply()
	d.must(err)
	watch, err := damage.NewDamageId(conn)
	d.must(err)
	d.must(damage.CreateChecked(conn, watch, xproto.Drawable(w.id), damage.ReportLevelRawRectangles).Check())
	_, _ = conn.WaitForEvent() // a new watch reports the whole window

	act()
	var frames []time.Duration
	for last := time.Now(); time.Since(last) < time.Second/2; {
		event, _ := conn.PollForEvent()
		if painted, ok := event.(damage.NotifyEvent); !ok {
			time.Sleep(20 * time.Millisecond)
		} else if last = time.Now(); painted.Area.Y == 0 { // a frame may come in several strips
			frames = append(frames, time.Duration(painted.Timestamp)*time.Millisecond)
		}
	}
	return frames
}
