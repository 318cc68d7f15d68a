package rig

import (
	"errors"
	"image"
	"os"
	"os/exec"

	"github.com/jezek/xgb/xproto"
)

// startManager runs Openbox with its stock settings until the test ends.
func (d *Display) startManager() {
	d.t.Helper()
	home := d.t.TempDir()
	manager := exec.Command("openbox", "--sm-disable")
	manager.Env = append(os.Environ(), "DISPLAY="+d.name, "HOME="+home, "XDG_CONFIG_HOME="+home, "XDG_CACHE_HOME="+home)
	d.must(manager.Start())
	d.t.Cleanup(func() {
		_ = manager.Process.Kill() // it may have ended
		_ = manager.Wait()
	})
	d.managed = true
	d.syncManager()
}

// syncManager waits until the window manager, if any, has dealt with all that came
// before, such as a click that it holds back. It asks how wide a window's frame would be.
func (d *Display) syncManager() {
	d.t.Helper()
	if !d.managed {
		return
	}
	const toManager = xproto.EventMaskSubstructureRedirect
	answer := d.atom("_NET_FRAME_EXTENTS")
	question := xproto.ClientMessageEvent{
		Format: 32, Window: d.newWindow(image.Pt(1, 1)), Type: d.atom("_NET_REQUEST_FRAME_EXTENTS"),
		Data: xproto.ClientMessageDataUnionData32New(make([]uint32, 5)),
	}
	Eventually(d.t, func() error {
		// It is asked again and again, as it may not have started yet.
		d.must(xproto.SendEventChecked(d.conn, false, d.root, toManager, string(question.Bytes())).Check())
		reply, err := xproto.GetProperty(d.conn, false, question.Window, answer, xproto.AtomAny, 0, 4).Reply()
		if d.must(err); reply.ValueLen == 0 {
			return errors.New("the window manager does not answer")
		}
		return nil
	})
}

// newWindow makes a black window, and does not show it.
func (d *Display) newWindow(size image.Point) xproto.Window {
	d.t.Helper()
	id, err := xproto.NewWindowId(d.conn)
	d.must(err)
	d.must(xproto.CreateWindowChecked(d.conn, 0, id, d.root, 0, 0, uint16(size.X), uint16(size.Y),
		0, xproto.WindowClassInputOutput, 0, xproto.CwBackPixel, []uint32{0}).Check())
	return id
}

// show shows a window at a place, where a window manager would choose another.
func (d *Display) show(id xproto.Window, at image.Point) {
	d.t.Helper()
	d.must(xproto.MapWindowChecked(d.conn, id).Check())
	d.syncManager()
	d.xdotool("windowmove", id, at.X, at.Y)
	d.syncManager()
}
