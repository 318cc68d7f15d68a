//go:build unix

package term

import (
	"fmt"
	"image"
	"io"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"

	"github.com/puzzles/puzzles/match/jewels"
	"github.com/puzzles/puzzles/render"
)

// A nullTty counts what is written to it, so that tcell does all its real work.
type nullTty struct {
	size    image.Point
	written int
	drained chan struct{}
}

func (*nullTty) Start() error        { return nil }
func (*nullTty) Stop() error         { return nil }
func (*nullTty) Close() error        { return nil }
func (*nullTty) NotifyResize(func()) {}
func (t *nullTty) Drain() error      { close(t.drained); return nil }

func (t *nullTty) Read([]byte) (int, error)    { <-t.drained; return 0, io.EOF }
func (t *nullTty) Write(p []byte) (int, error) { t.written += len(p); return len(p), nil }

func (t *nullTty) WindowSize() (tcell.WindowSize, error) {
	return tcell.WindowSize{Width: t.size.X, Height: t.size.Y}, nil
}

// BenchmarkCascadeFrame measures one frame of endless 16x9 cascades in true
// colour, from the scene to the escape sequences.
func BenchmarkCascadeFrame(b *testing.B) {
	for name, value := range map[string]string{"TERM": "xterm-256color", "COLORTERM": "truecolor", "LC_ALL": "C.UTF-8", "NO_COLOR": ""} {
		b.Setenv(name, value)
	}
	for _, size := range []image.Point{{80, 24}, {200, 55}} {
		b.Run(fmt.Sprintf("%dx%d", size.X, size.Y), func(b *testing.B) {
			tty := &nullTty{size: size, drained: make(chan struct{})}
			screen, err := tcell.NewTerminfoScreenFromTty(newFilteredTty(tty, nil))
			if err == nil {
				err = screen.Init()
			}
			if err != nil {
				b.Fatal(err)
			}
			defer screen.Fini()
			session := newSession(b, jewels.Rules{}, map[string]string{"mode": "zen"})
			d, c, now := newDisplay(screen), control(session), epoch
			var scene render.Scene
			for b.Loop() {
				if !scene.Animating {
					moves, _ := session.Game().Legal(session.State())
					m := moves[len(moves)-1] // the lowest, so that the most gems fall
					c.Handle(render.Pointer{Phase: render.Press, Cell: render.Center(m.At)}, now)
					c.Handle(render.Pointer{Phase: render.Release, Cell: render.Center(m.To)}, now)
				}
				now = now.Add(time.Second / 60)
				scene = c.Scene(now)
				d.show(scene)
			}
			b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N), "ms/frame")
			b.ReportMetric(float64(tty.written)/float64(b.N), "bytes/frame")
		})
	}
}
