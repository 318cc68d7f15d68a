//go:build unix

package term

import (
	"slices"
	"testing"

	"github.com/gdamore/tcell/v2"

	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/input"
)

// A scriptedTty is a terminal that sends some bytes and no more.
type scriptedTty struct {
	nullTty
	unsent []byte
}

func (t *scriptedTty) Read(p []byte) (int, error) {
	if len(t.unsent) == 0 {
		return t.nullTty.Read(p)
	}
	n := copy(p, t.unsent)
	t.unsent = t.unsent[n:]
	return n, nil
}

func TestKittysReleasesBecomeHolds(t *testing.T) {
	t.Setenv("TERM", "xterm-256color")
	down := func(k render.Key) input.Hold { return input.Hold{Of: k, Down: true} }
	up := func(k render.Key) input.Hold { return input.Hold{Of: k} }
	var sent string
	var want []event
	for _, step := range []struct {
		bytes  string
		events []event
	}{
		{"\x1b[D", []event{render.KeyLeft}}, // nothing shows yet that its release will come
		{"\x1b[1;1:3D", []event{up("left")}},
		{"\x1b[1;129:1C", []event{down("right"), render.KeyRight}},
		{"\x1b[1;1:2C", []event{render.KeyRight}},
		{"\x1b[1;1:3C", []event{up("right")}},
		{" \x1b[32;1:3u", []event{render.KeySpace, up("space")}},
		{"AA\x1b[97;2:3u", []event{down("a"), render.Key("A"), render.Key("A"), up("a")}},
		{"?\x1b[47;2:3u", []event{render.Key("?"), up("/")}},
		{"\x1b[3;1:3~\x1b[99999999999999999999;1:3u", nil},
		{"a\x1b[Oa", []event{down("a"), render.Key("a"), render.Away, down("a"), render.Key("a")}},
	} {
		sent, want = sent+step.bytes, append(want, step.events...)
	}
	tty := newFilteredTty(&scriptedTty{nullTty{drained: make(chan struct{})}, []byte(sent)}, nil)
	screen, err := tcell.NewTerminfoScreenFromTty(tty)
	if err == nil {
		err = screen.Init()
	}
	if err != nil {
		t.Fatal(err)
	}
	defer screen.Fini()
	var got []event
	for events := readEvents(screen, func(render.Input) {}); len(got) < len(want); {
		if in, ok := (<-events).(render.Input); ok {
			got = append(got, in)
		}
	}
	if !slices.Equal(got, want) || !readsReleases(tty) {
		t.Errorf("got  %v\nwant %v", got, want)
	}
}
