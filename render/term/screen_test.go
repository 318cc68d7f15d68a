package term

import (
	"image"
	"strings"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
)

// A fakeScreen is tcell's simulation with some number of colours.
type fakeScreen struct {
	tcell.SimulationScreen
	depth depth
}

func (s fakeScreen) Colors() int { return int(s.depth) }

type terminalKind struct {
	name, charset string
	depth         depth
}

var (
	best          = terminalKind{"true colour", "UTF-8", trueColor}
	terminalKinds = []terminalKind{
		best, {"256", "UTF-8", colors256}, {"16", "UTF-8", colors16}, {"8", "UTF-8", colors8}, {"no colour", "UTF-8", noColor},
		{"ASCII", "US-ASCII", colors256}, {"ASCII without colour", "US-ASCII", noColor},
	}
)

func (k terminalKind) open(t testing.TB, width, height int) *display {
	screen := fakeScreen{tcell.NewSimulationScreen(k.charset), k.depth}
	if err := screen.Init(); err != nil {
		t.Fatal(err)
	}
	screen.SetSize(width, height)
	return newDisplay(screen)
}

func eachKind(t *testing.T, test func(*testing.T, terminalKind)) {
	for _, k := range terminalKinds {
		t.Run(k.name, func(t *testing.T) { test(t, k) })
	}
}

// textIn returns the text in some columns and rows of the screen.
func textIn(d *display, area image.Rectangle) string {
	var text strings.Builder
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; {
			cluster, _, width := d.screen.Get(x, y)
			text.WriteString(cluster)
			x += width
		}
		text.WriteByte('\n')
	}
	return text.String()
}

func textOf(d *display) string { return textIn(d, image.Rectangle{Max: d.size}) }

func wantText(t testing.TB, d *display, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if !strings.Contains(textOf(d), text) {
			t.Errorf("%q is not on screen:\n%s", text, textOf(d))
		}
	}
}

// find returns where some text starts on a screen without wide characters.
func find(t testing.TB, d *display, text string) image.Point {
	t.Helper()
	before, _, ok := strings.Cut(textOf(d), text)
	if !ok {
		t.Fatalf("%q is not on screen:\n%s", text, textOf(d))
	}
	return image.Pt(widthOf(before[strings.LastIndex(before, "\n")+1:]), strings.Count(before, "\n"))
}

var epoch = time.Unix(1000, 0)

// newSession starts a game, on a given board if there are rows.
func newSession(t testing.TB, rules match.Rules, options map[string]string, rows ...string) *match.Session {
	t.Helper()
	game, err := match.NewGame(rules, options)
	if err != nil {
		t.Fatal(err)
	}
	s, err := game.Start(3)
	if err != nil {
		t.Fatal(err)
	}
	if rows != nil {
		board, err := match.ParseBoard(rows...)
		if err != nil {
			t.Fatal(err)
		}
		if s, err = game.StartAt(s, board); err != nil {
			t.Fatal(err)
		}
	}
	return match.NewSessionAt(game, s)
}

func control(session *match.Session) *render.Controller {
	return render.NewController(render.Config{Session: session})
}

// settled returns the scene once some input has been handled and all is still.
func settled(session *match.Session, inputs ...render.Input) render.Scene {
	c := control(session)
	for _, in := range inputs {
		c.Handle(in, epoch)
	}
	for now := epoch; ; now = now.Add(50 * time.Millisecond) {
		if scene := c.Scene(now); !scene.Animating {
			return scene
		}
	}
}
