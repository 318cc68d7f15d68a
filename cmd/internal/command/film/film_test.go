package film

import (
	"bytes"
	"image"
	"image/draw"
	"image/gif"
	"math"
	"testing"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/app/catalog"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/art"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// played returns a game of up to some random moves, made at a steady pace.
func played(name string, options map[string]string, moves int, pace time.Duration) (*match.Session, render.Recording) {
	entry, _ := catalog.New().Find(name)
	game := must(match.NewGame(must(entry.Load(nil)), options))
	s, chance := must(match.NewSession(game, match.Terms{Seed: 1})), match.NewRand(1)
	for s.State().Moves < moves && !s.State().Over {
		s.Tick(pace)
		must(s.Play(must(game.RandomMove(s.State(), &chance))))
	}
	return s, render.Recording{Record: s.Record(), Rules: game.Rules()}
}

// watch makes a GIF and decodes it. It passes each picture that a viewer shows to see.
func watch(r render.Recording, from int, style Style, see func(*image.RGBA)) (g *gif.GIF, span Span, length time.Duration) {
	var b bytes.Buffer
	span = must(WriteGIF(&b, r, from, style))
	g = must(gif.DecodeAll(&b))
	screen := image.NewRGBA(g.Image[0].Rect)
	for i, frame := range g.Image {
		if length += time.Duration(g.Delay[i]) * 10 * time.Millisecond; see != nil {
			draw.Draw(screen, frame.Rect, frame, frame.Rect.Min, draw.Over)
			see(screen)
		}
	}
	return g, span, length
}

// worstError returns the greatest mean difference, out of 255, in a run of 16 pixels.
func worstError(a, b *image.RGBA) (worst float64) {
	const run = 4 * 16
	for i := 0; i+run <= len(a.Pix); i += run {
		sum := 0.0
		for k := i; k < i+run; k++ {
			sum += math.Abs(float64(a.Pix[k]) - float64(b.Pix[k]))
		}
		worst = max(worst, sum/run)
	}
	return worst
}

func TestGIFRunsFromTheOpeningToTheEnd(t *testing.T) {
	for _, name := range []string{"2048", "jewels", "crates", "discs", "trail"} {
		t.Run(name, func(t *testing.T) {
			s, r := played(name, nil, 1, 0)
			style := Style{Pixels: 200}
			opening := Still(s.Game(), must(s.Game().Start(1)), style)
			var first, last *image.RGBA
			g, span, _ := watch(r, 0, style, func(screen *image.RGBA) {
				if last = screen; first == nil {
					first = &image.RGBA{Pix: bytes.Clone(screen.Pix)}
				}
			})
			if span != (Span{1, 1}) || max(g.Config.Width, g.Config.Height) != 200 || len(g.Image) < 2 || g.LoopCount != 0 {
				t.Errorf("got moves %v in %d frames of %v, looping %d", span, len(g.Image), last.Rect, g.LoopCount)
			}
			for _, frame := range g.Image[1:] {
				if frame.Rect == last.Rect || bytes.Count(frame.Pix, frame.Pix[:1]) == len(frame.Pix) && frame.At(frame.Rect.Min.X, frame.Rect.Min.Y) == frame.Palette[0xFF] {
					t.Fatalf("a frame of %v holds all or nothing", frame.Rect)
				}
			}
			if a, b := worstError(first, opening), worstError(last, Still(s.Game(), s.State(), style)); a > 12 || b > 12 {
				t.Errorf("the first frame is off by %.1f, and the last by %.1f", a, b)
			}
		})
	}
}

func TestRepaintingOnlyWhatChangedLeavesNoTrace(t *testing.T) {
	_, r := played("jewels", map[string]string{"size": "6", "kinds": "5", "specials": "true"}, 2, 0)
	c := must(selectClip(r, 1, ""))
	painter := newScenePainter(c.firstScene(), MinPixels)
	for s := range c.frames {
		want := image.NewRGBA(painter.image.Rect)
		painter.painter.Paint(art.Bitmap{RGBA: want}, s.scene, painter.view)
		if e := worstError(painter.picture(s.scene), want); e > 0.1 {
			t.Fatalf("in move %d a frame is off by %.2f", s.played, e)
		}
	}
}

func TestPicturesHaveNoControls(t *testing.T) {
	_, r := played("jewels", nil, 1, 0)
	for s := range must(selectClip(r, 0, "")).frames {
		scene, stats := s.scene, s.scene.Boards[0].Stats
		if scene.Title != "Jewels" || len(stats) != 1 || stats[0].Label != "Score" || scene.Buttons != nil || scene.Notice != "" {
			t.Fatalf("got %q with %v, %v and %q", scene.Title, stats, scene.Buttons, scene.Notice)
		}
	}
}

func TestThemeAndNoMoves(t *testing.T) {
	_, r := played("2048", nil, 0, 0)
	for theme, want := range map[string][3]uint8{"": {0xFA, 0xF8, 0xEF}, "dark": {0x12, 0x13, 0x2A}, "high-contrast": {}} {
		g, span, _ := watch(r, 0, Style{theme, MinPixels}, func(screen *image.RGBA) {
			if got := [3]uint8(screen.Pix); got != want {
				t.Errorf("the page of theme %q is %x, want %x", theme, got, want)
			}
		})
		if len(g.Image) != 1 || span.Last != 0 {
			t.Errorf("got %d frames, of moves %v", len(g.Image), span)
		}
	}
}

func TestPausesAreShortenedAndCostNoFrames(t *testing.T) {
	_, r := played("2048", nil, 3, time.Hour)
	g, _, length := watch(r, 0, Style{Pixels: MinPixels}, nil)
	if motion := length - firstFrameTime - lastFrameTime; motion < 2*mostGap || motion > 3*mostGap || len(g.Image) >= int(motion/frameTime) {
		t.Errorf("three moves take %v and %d frames", length, len(g.Image))
	}
}

func TestALongRecordIsCut(t *testing.T) {
	s, r := played("2048", map[string]string{"size": "8"}, 5000, 0)
	style := Style{Pixels: MinPixels}
	var last *image.RGBA
	_, end, endLength := watch(r, 0, style, func(screen *image.RGBA) { last = screen })
	if e := worstError(last, Still(s.Game(), s.State(), style)); end.First < 5000-mostMoves || end.Last != 5000 || e > 12 {
		t.Errorf("got moves %v, and a last frame that is off by %.1f", end, e)
	}
	_, middle, middleLength := watch(r, 300, style, nil)
	if middle.First != 300 || middle.Last < 340 || middle.Last > 300+mostMoves {
		t.Errorf("from move 300, got moves %v", middle)
	}
	for _, length := range []time.Duration{endLength, middleLength} {
		if length < lastMoveTime || length > firstFrameTime+MaxLength+lastFrameTime {
			t.Errorf("a GIF lasts %v", length)
		}
	}
}
