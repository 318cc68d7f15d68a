package render_test

import (
	"cmp"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/script"
	"github.com/puzzles/puzzles/render"
)

const noisyScript = `game("Noisy", size=3, music="c3 g3",
     sounds={"push": "hit 7", "lost": "lost.wav", "refuse": "blip 1", "undo": "blip 2", "win": "power 3"})
def on_swipe(g, d):
    g.need(d != UP)
    g[(0, 0)] = g.moves + 1
    if d == LEFT:
        g.sound("push")
        g.sound("push")
    if d == RIGHT and g.moves > 3:
        g.win()
    elif d == RIGHT:
        g.sound("lost")
`

func TestAGamesSoundsTakeThePlaceOfTheEngines(t *testing.T) {
	p := startWith(t, render.Config{Session: scriptSession(t, noisyScript, match.Terms{})})
	for _, step := range [][2]string{
		{"left", "hit 7"}, {"right", "tone"}, {"down", "tone"}, {"up", "blip 1"}, {"u", "blip 2"},
		{"left left", "hit 7, hit 7"}, {"right", "power 3, tone"},
	} {
		p.heard = nil
		p.press(step[0])
		p.settle()
		var heard []string
		for _, tone := range p.heard {
			heard = append(heard, cmp.Or(tone.Sound.Text, "tone"))
		}
		if got := strings.Join(heard, ", "); got != step[1] {
			t.Errorf("%s sounds %q, want %q", step[0], got, step[1])
		}
	}
}

// A musicLog is a speaker that notes what it is told of music.
type musicLog []string

func (*musicLog) Play(...render.Tone) {}
func (l *musicLog) PlayMusic(music match.Sound, gain float64) {
	*l = append(*l, fmt.Sprintf("%q %g", music.Text, gain))
}

func TestMusicPlaysOnUntilThePlayerMutesOrLeaves(t *testing.T) {
	var log musicLog
	settings, session := render.DefaultSettings(), scriptSession(t, noisyScript, match.Terms{})
	settings.Volume, settings.MusicVolume = 0.5, 0.5
	p := &player{t: t, session: session, now: time.Unix(1e9, 0)}
	p.Controller = render.NewController(render.Config{Session: session, Settings: &settings, Speaker: &log,
		Offers: func() []render.Offer { return []render.Offer{{Game: session.Game()}} }})
	p.settle()
	p.Reload(func() (match.Rules, error) { return script.Load("t.star", noisyScript+"# changed", nil) })
	for _, action := range []render.Action{render.Left, render.Undo, render.NewGame, render.Mute, render.Mute, render.Games} {
		p.settle()
		p.Handle(action, p.now)
	}
	p.wait(time.Second)
	if got, want := strings.Join(log, ", "), `"c3 g3" 0.25, "c3 g3" 0, "c3 g3" 0.25, "" 0`; got != want {
		t.Errorf("the speaker is told %s, want %s", got, want)
	}
}
