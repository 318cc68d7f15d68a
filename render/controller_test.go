package render_test

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"pgregory.net/rapid"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/jewels"
	"github.com/puzzles/puzzles/match/twenty48"
	"github.com/puzzles/puzzles/render"
)

func TestKeysAtOnceGiveTheSameGameAsSlowOnes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules, options := match.Rules(twenty48.Rules{}), map[string]string{"target": "16", "size": "3"}
		if rapid.Bool().Draw(t, "jewels") {
			rules, options = jewels.Rules{}, map[string]string{"size": "5", "kinds": "4", "mode": "zen"}
		}
		all := strings.Fields("left right up down a s D W space space space")
		keys := rapid.SliceOfN(rapid.SampledFrom(all), 40, 40).Draw(t, "keys")
		fast, slow := startGame(t, rules, options, ""), startGame(t, rules, options, "")
		fast.press(strings.Join(keys, " "))
		for _, key := range keys {
			slow.press(key)
			slow.settle()
		}
		if !fast.session.State().Equal(slow.session.State()) {
			t.Fatalf("at once: %s\nslowly:  %s", fast.board(), slow.board())
		}
	})
}

func TestThePictureComesToRestOnTheRealBoard(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := startGame(t, twenty48.Rules{}, map[string]string{"size": "5x4"}, "")
		for range 12 {
			p.press(rapid.SampledFrom(strings.Fields("h j k l")).Draw(t, "key"))
			p.wait(time.Duration(rapid.Int64Range(0, 3e8).Draw(t, "pause")))
		}
		board, s := p.settle().Boards[0], p.session.State()
		if len(board.Sprites) != len(s.Board.Find(match.Tile.IsPiece)) || board.Stats[0].Value != fmt.Sprint(s.Score) {
			t.Fatalf("%d sprites and %v for %s", len(board.Sprites), board.Stats, p.board())
		}
		for _, sprite := range board.Sprites {
			if cell := sprite.At.Cell(); sprite.Look.Label != s.Board.At(cell).String() || sprite.At != render.Center(cell) || sprite.Scale != 1 {
				t.Fatalf("%+v is not a resting tile of %s", sprite, p.board())
			}
		}
	})
}

func TestAMergeSlidesThenPops(t *testing.T) {
	p := startGame(t, twenty48.Rules{}, nil, "2 . . 2")
	p.press("left")
	sprites := p.wait(40 * time.Millisecond).Boards[0].Sprites
	if len(sprites) != 2 || sprites[0].At.X != 0.5 || sprites[1].At.X <= 0.5 || sprites[1].At.X >= 3.5 || sprites[0].Look.Label != "2" {
		t.Errorf("in mid-slide: %+v", sprites)
	}
	sprites = p.wait(120 * time.Millisecond).Boards[0].Sprites
	if len(sprites) != 1 || sprites[0].Look.Label != "4" || sprites[0].Scale <= 1 {
		t.Errorf("after it: %+v", sprites)
	}
}

func TestThePictureCatchesUpWithABurstOfMoves(t *testing.T) {
	p := startGame(t, twenty48.Rules{}, map[string]string{"size": "8"}, "")
	p.press(strings.Repeat("left down right up ", 25))
	if got, want := p.wait(600 * time.Millisecond).Boards[0].Stats[0].Value, fmt.Sprint(p.session.State().Score); got != want {
		t.Errorf("the score shown is %s, want %s", got, want)
	}
}

const twoWaves = "B . ./A C ./A . ./C A ./B B D/B D D"

func TestEachWaveBeepsAsItBursts(t *testing.T) {
	p := startGame(t, jewels.Rules{}, nil, twoWaves)
	p.drag(mid(1, 3), mid(0, 3))
	var pitches []float64
	for scene := p.wait(0); scene.Animating; {
		flashing := slices.ContainsFunc(scene.Boards[0].Sprites, func(s render.Sprite) bool { return s.Flash > 0.5 })
		p.heard = nil
		scene = p.wait(5 * time.Millisecond)
		for _, tone := range p.heard {
			if tone.Voice != render.Beep {
				continue
			}
			if pitches = append(pitches, tone.Hz); !flashing || tone.Length != 100*time.Millisecond {
				t.Errorf("%+v sounded with flashing = %v", tone, flashing)
			}
		}
	}
	if !slices.Equal(pitches, []float64{440, 453}) {
		t.Errorf("pitches = %v", pitches)
	}
}

func TestMuteSilencesEverything(t *testing.T) {
	p := startGame(t, twenty48.Rules{}, nil, "2 2 4 .")
	p.press("m left")
	if p.settle(); len(p.heard) > 0 {
		t.Errorf("muted, but heard %v", p.heard)
	}
	p.press("m left")
	if p.settle(); len(p.heard) == 0 {
		t.Error("heard nothing after unmuting")
	}
}

func TestEveryWayToSwap(t *testing.T) {
	for name, swap := range map[string]func(*player){
		"drag":      func(p *player) { p.drag(mid(1, 3), render.Vec{X: 1.05, Y: 3.6}) },
		"two click": func(p *player) { p.drag(mid(2, 5)); p.drag(mid(0, 3)); p.drag(mid(1, 3)) },
		"keys":      func(p *player) { p.press("down enter h") },
	} {
		p := startGame(t, jewels.Rules{}, nil, twoWaves)
		if swap(p); p.session.State().Score != 9 {
			t.Errorf("%s: score %d on %s", name, p.session.State().Score, p.board())
		}
	}
}

func TestAnIllegalSwapSwingsBack(t *testing.T) {
	p := startGame(t, jewels.Rules{}, nil, twoWaves)
	p.drag(mid(0, 0), mid(0, 1))
	swinging := 0
	for _, s := range p.wait(100 * time.Millisecond).Boards[0].Sprites {
		if math.Mod(s.At.Y, 1) != 0.5 {
			swinging++
		}
	}
	if swinging != 2 {
		t.Errorf("%d gems swing, want 2", swinging)
	}
	p.wantBoard(twoWaves)
}

func TestASwipeCountsFromTwentyPixelsAlongItsLongerAxis(t *testing.T) {
	p := startGame(t, twenty48.Rules{}, nil, "2 . ./. . .")
	p.drag(render.Vec{}, render.Vec{X: 0.19, Y: 0.19})
	p.wantBoard("2 . ./. . .")
	p.drag(render.Vec{}, render.Vec{X: 0.2, Y: 0.1}, render.Vec{X: 0.2, Y: 3})
	p.wantBoard(". . 2/. . .")
}

func TestWinningThenPlayingOn(t *testing.T) {
	p := startGame(t, twenty48.Rules{}, map[string]string{"target": "8"}, "4 4 8 .")
	p.press("left")
	if p.wait(time.Millisecond).Dialog != nil {
		t.Error("the dialog hides the winning move")
	}
	p.wantDialog("You win!")
	p.press("left")
	p.wantDialog("")
	p.wantBoard("16 . . .")
}

func TestAMoveThatWinsAndEndsShowsTheWin(t *testing.T) {
	p := startGame(t, twenty48.Rules{}, map[string]string{"target": "8"}, "")
	board, _ := match.ParseBoard("4 4", "16 32")
	s, _ := p.session.Game().StartAt(p.session.State(), board)
	p.Controller = render.NewController(render.Config{Session: match.NewSessionAt(p.session.Game(), s)})
	p.press("left")
	p.wantDialog("You win!")
}

func TestDialogs(t *testing.T) {
	p := startGame(t, twenty48.Rules{}, nil, "2 . .")
	p.press("? right")
	p.wantDialog("How to play")
	p.press("? esc right")
	p.wantDialog("Paused")
	p.wantBoard("2 . .")
	p.press("right right right enter")
	if !p.Done() {
		t.Error("the last button of the pause dialog did not quit")
	}

	p = startGame(t, twenty48.Rules{}, nil, "2 4")
	p.press("? esc")
	p.wantDialog("Game over")
	p.press("enter")
	p.wantDialog("")
}

func TestNothingIsDueWhileNothingMoves(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := startGame(t, twenty48.Rules{}, nil, "")
		p.press("left")
		p.wait(0)
		<-p.Due()
		p.settle()
		select {
		case <-p.Due():
			t.Error("a frame is due on a still board")
		case <-time.After(time.Hour):
		}
	})
}

func TestNumberColors(t *testing.T) {
	var row, got []string
	for n := 2; n <= 1<<21; n *= 2 {
		row = append(row, fmt.Sprint(n))
	}
	for _, s := range startGame(t, twenty48.Rules{}, nil, strings.Join(row, " ")).wait(0).Boards[0].Sprites {
		got = append(got, fmt.Sprintf("%02X%02X%02X", s.Look.Color.R, s.Look.Color.G, s.Look.Color.B))
	}
	const classic = "EEE4DA EDE0C8 F2B179 F59563 F67C5F F65E3B EDCF72 EDCC61 EDC850 EDC53F EDC22E 3C3A32"
	if !strings.HasPrefix(strings.Join(got, " "), classic) || len(slices.Compact(slices.Sorted(slices.Values(got)))) != len(row) {
		t.Errorf("colours = %v, want all different, starting %s", got, classic)
	}
}

func TestTheSameInputAtTheSameTimesGivesTheSameScenes(t *testing.T) {
	keys := rapid.SampledFrom(strings.Fields("left right up down space space enter n y u esc ? g"))
	rapid.Check(t, func(t *rapid.T) {
		game, err := match.NewGame(jewels.Rules{}, map[string]string{"size": "5", "kinds": "4", "specials": "true"})
		check(t, err)
		offer := render.Offer{Game: game, Open: func() (*match.Session, error) { return match.NewSession(game, match.Terms{}) }}
		cfg := render.Config{Offers: func() []render.Offer { return []render.Offer{offer} }}
		a, b := startWith(t, cfg), startWith(t, cfg)
		a.painted()
		b.painted()
		for range 30 {
			key, pause := keys.Draw(t, "key"), time.Duration(rapid.Int64Range(0, 4e8).Draw(t, "pause"))
			a.press(key)
			b.press(key)
			if x, y := a.wait(pause), b.wait(pause); !reflect.DeepEqual(x, y) || !slices.Equal(a.heard, b.heard) {
				t.Fatalf("after %s:\n%+v\n%+v", key, x, y)
			}
		}
	})
}

func TestOtherKeysForTheSameMoves(t *testing.T) {
	for _, keys := range []string{"ф ы в ц", "Ф Ы В Ц", "α σ δ ς", "4 2 6 8"} {
		p, want := startGame(t, twenty48.Rules{}, nil, ""), startGame(t, twenty48.Rules{}, nil, "")
		p.press(keys)
		want.press("left down right up")
		p.wantBoard(want.board())
	}
	p := sitDownToScript(t, "game('T', levels=['1.'], buttons=['A'])\ndef on_swipe(g, d): g.slide(d)\ndef on_button(g, name): g.score += 1")
	p.press("6")
	p.wantBoard("1 .")
}
