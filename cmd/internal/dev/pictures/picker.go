package main

import (
	"errors"
	"image"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"

	"github.com/puzzles/puzzles/cmd/cli"
	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/art"
)

// pickerVariable names the picture in the environment of a second process, which runs the real commands.
const pickerVariable = "PUZZLES_PICKER_PICTURE"

// writePicker paints the picker of a player who has played a little.
func writePicker(path string) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	home, err := os.MkdirTemp("", "puzzles-picker-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(home)
	cmd := exec.Command(self, "--renderer", "picture", "--seed", "1", "--mute")
	cmd.Env, cmd.Stderr = append(os.Environ(), "PUZZLES_HOME="+home, pickerVariable+"="+path), os.Stderr
	return cmd.Run()
}

// playForPicker is the second process. It does not return.
func playForPicker(path string) {
	render.Register("picture", pickerPainter{path})
	cli.Main()
}

// A pickerPainter is a renderer that plays some games, and then paints the picker into a file.
type pickerPainter struct{ path string }

// Run implements [render.Renderer].
func (p pickerPainter) Run(c *render.Controller) error {
	now := time.Unix(0, 0)
	press := func(keys string) {
		for key := range strings.FieldsSeq(keys) {
			for range 3 { // time for a dialog to open, and to be seen
				now = now.Add(time.Second)
				c.Scene(now)
			}
			c.Handle(render.Key(key), now)
		}
	}
	round := strings.Repeat("left down right down ", 20)
	press("/ g r a v i t y enter " + round + "n y g")
	press("/ n u d g e enter left down g")
	press("home enter " + round + "n y left down g")

	scene := c.Scene(now)
	for slices.ContainsFunc(scene.Menu.Items, func(item render.MenuItem) bool { return item.Picture == nil }) {
		select {
		case <-c.Due():
			scene = c.Scene(now)
		case <-time.After(time.Minute):
			return errors.New("a game has no picture")
		}
	}
	scene.Notice = ""
	img := image.NewRGBA(image.Rect(0, 0, 880, 1240))
	new(art.Painter).Paint(art.Bitmap{RGBA: img}, scene, art.View{Size: img.Rect.Size()})
	data, err := encodeWithin(img, galleryBytes)
	if err != nil {
		return err
	}
	return os.WriteFile(p.path, data, 0o666)
}
