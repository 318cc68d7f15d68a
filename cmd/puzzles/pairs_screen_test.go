//go:build unix

package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/puzzles/puzzles/cmd/cli"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/scene"
)

// A deed is what a player does next: wait, and then give one input or none.
type deed struct {
	Wait    time.Duration
	Key     render.Key
	Action  render.Action
	Pointer *render.Pointer
}

// A sight is what a player can tell from a scene.
type sight struct {
	Positions             []string // for each board, all that stands on and around it
	Notice, Remark, Fault string
	Backdrop              string // the theme and the field
	Buttons               []scene.Button
	Dialog                *scene.Dialog
}

// A testScreen is a controller on a clock that only a deed moves.
type testScreen func(deed) sight

func screenOf(c *render.Controller) testScreen {
	now := time.Now()
	return func(d deed) sight {
		now = now.Add(d.Wait)
		switch c.Scene(now); {
		case d.Key != "":
			c.Handle(d.Key, now)
		case d.Action != "":
			c.Handle(d.Action, now)
		case d.Pointer != nil:
			c.Handle(*d.Pointer, now)
		}
		s := c.Scene(now)
		seen := sight{Notice: s.Notice, Remark: s.Remark, Buttons: s.Buttons, Dialog: s.Dialog}
		if s.Panel != nil && s.Panel.Fault != nil {
			seen.Fault = s.Panel.Fault.Error()
		}
		for _, b := range s.Boards {
			seen.Backdrop = fmt.Sprint(s.Theme.Name, b.Field, b.PictureSide, b.PowersOfTwo)
			seen.Positions = append(seen.Positions, positionOn(b))
		}
		return seen
	}
}

func positionOn(b scene.Board) string {
	var parts []string
	add := func(layer string, sprites []scene.Sprite) {
		for _, s := range sprites {
			parts = append(parts, fmt.Sprint(layer, s.At, lookID(s.Look)))
		}
	}
	add("floor", slices.Concat(b.Floor, b.Items, b.Covers))
	add("tile", b.Sprites)
	for i, r := range b.Regions {
		add(fmt.Sprint("region", i), r.Sprites)
		if r.Clues != nil {
			parts = append(parts, fmt.Sprint(r.Clues))
		}
	}
	for _, s := range b.Stats {
		if !slices.Contains([]string{"Best", "Time"}, s.Label) {
			parts = append(parts, s.Label+"="+s.Value)
		}
	}
	slices.Sort(parts)
	return strings.Join(parts, " ")
}

func lookID(l match.Look) string {
	if l.Frames != nil { // which one shows depends on the time
		l.Picture = l.Frames.Pictures[0]
	}
	id := fmt.Append(nil, l.Shape, l.Color, l.Label, l.Thick, l.Turn, l.Flip)
	if l.Picture != nil {
		id = append(id, l.Picture.Pix...)
	}
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE(id))
}

// asProgram is the variable that turns this test binary into puzzles, with one more renderer, as a Go mod is.
const asProgram = "PUZZLES_TEST_AS_PROGRAM"

func init() {
	if os.Getenv(asProgram) != "" {
		render.Register("remote", remoteRenderer{})
		cli.Main()
	}
}

// A remoteRenderer answers each deed on standard input with a sight. It quits at the end of the input.
type remoteRenderer struct{}

func (remoteRenderer) Run(c *render.Controller) error {
	screen, in, out := screenOf(c), json.NewDecoder(os.Stdin), json.NewEncoder(os.Stdout)
	for in.More() {
		var d deed
		if err := in.Decode(&d); err != nil {
			return err
		}
		if err := out.Encode(screen(d)); err != nil {
			return err
		}
	}
	return nil
}

// startRemote runs the real command line on a remoteRenderer. Quit returns what it wrote to standard error.
func startRemote(t testing.TB, env []string, args ...string) (screen testScreen, quit func() string) {
	var stderr bytes.Buffer
	cmd := exec.CommandContext(t.Context(), must(os.Executable()), append(args, "--renderer", "remote")...)
	cmd.Env, cmd.Stderr = slices.Concat(env, []string{asProgram + "=1"}), &stderr
	in, out := must(cmd.StdinPipe()), json.NewDecoder(must(cmd.StdoutPipe()))
	must(0, cmd.Start())
	t.Cleanup(func() { _ = cmd.Wait() }) // after a failure, the context has ended it
	quit = func() string {
		must(0, in.Close())
		if err := cmd.Wait(); err != nil {
			panic(refusedPair(fmt.Sprint(err, ": ", &stderr)))
		}
		return stderr.String()
	}
	return func(d deed) (seen sight) {
		if json.NewEncoder(in).Encode(d) != nil || out.Decode(&seen) != nil {
			t.Fatalf("the program has ended: %s", quit())
		}
		return seen
	}, quit
}
