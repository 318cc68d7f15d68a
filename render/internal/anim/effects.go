package anim

import (
	"image/color"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/internal/look"
	"github.com/puzzles/puzzles/render/scene"
)

// An effect is decoration that outlives the step that began it, and that nothing
// waits for. It draws itself at an age from 0 to 1.
type effect struct {
	born time.Time
	life time.Duration
	draw func(b *scene.Board, age float64)
}

type effects struct {
	live []effect
	off  bool // for players who want no animation
}

// mostEffects keeps a hurried cascade on a huge board from slowing the frames.
const mostEffects = 400

func (es *effects) add(born time.Time, life time.Duration, draw func(*scene.Board, float64)) {
	if !es.off {
		es.live = append(es.live[max(len(es.live)+1-mostEffects, 0):], effect{born, life, draw})
	}
}

// draw adds the effects that are alive now to b, and forgets the others.
func (es *effects) draw(b *scene.Board, now time.Time) {
	es.live = slices.DeleteFunc(es.live, func(e effect) bool { return now.Sub(e.born) >= e.life })
	for _, e := range es.live {
		e.draw(b, Progress(now.Sub(e.born), e.life))
	}
}

// pseudoRandom returns a number from 0 to 1 that looks random but depends only on its
// arguments, so that a scene is a function of events and time.
func pseudoRandom(keys ...int) float64 {
	var pcg rand.PCG
	var h uint64
	for _, key := range keys {
		pcg.Seed(h, uint64(key))
		h = pcg.Uint64()
	}
	return float64(h>>11) / (1 << 53)
}

// shatter throws sparks from a cell.
func (es *effects) shatter(now time.Time, p grid.Point, tint color.RGBA) {
	const sparks = 7
	es.add(now, 480*time.Millisecond, func(b *scene.Board, age float64) {
		for i := range sparks {
			angle := 2 * math.Pi * (float64(i) + pseudoRandom(p.X, p.Y, i)) / sparks
			reach := (0.45 + 0.75*pseudoRandom(i, p.X, p.Y)) * EaseOut(age)
			b.Sparks = append(b.Sparks, scene.Spark{
				At:     grid.Center(p).Add(grid.Vec{X: reach * math.Cos(angle), Y: reach*math.Sin(angle) + 0.5*age*age}),
				Radius: (0.07 + 0.07*pseudoRandom(p.Y, i, p.X)) * (1 - 0.6*age),
				Color:  tint,
				Alpha:  1 - age*age,
			})
		}
	})
}

// debris throws small copies of a look up from a cell, to fall and dwindle.
func (es *effects) debris(now time.Time, p grid.Point, of match.Look) {
	const pieces = 5
	of.Label, of.Aura = "", ""
	es.add(now, 520*time.Millisecond, func(b *scene.Board, age float64) {
		for i := range pieces {
			angle := 2 * math.Pi * (float64(i) + pseudoRandom(i, p.Y, p.X)) / pieces
			reach := 0.25 + 0.6*EaseOut(age)
			b.Debris = append(b.Debris, scene.Sprite{
				Look:  of,
				At:    grid.Center(p).Add(grid.Vec{X: reach * math.Cos(angle), Y: reach*math.Sin(angle) + age*(1.6*age-0.7)}),
				Scale: (0.24 + 0.16*pseudoRandom(p.X, i, p.Y)) * (1 - age*age),
			})
		}
	})
}

// confetti throws sparks of many colours up from the foot of the board.
func (es *effects) confetti(now time.Time) {
	es.add(now, 1700*time.Millisecond, func(b *scene.Board, age float64) {
		w, h := float64(b.Size.W), float64(b.Size.H)
		for i := range 90 {
			drift, lift := pseudoRandom(i, 1)-0.5, 2.2+2*pseudoRandom(i, 2)
			b.Sparks = append(b.Sparks, scene.Spark{
				At:     grid.Vec{X: w * (0.5 + drift*(0.2+1.1*EaseOut(age))), Y: h * (1 - lift*age*(1-age))},
				Radius: (0.008 + 0.01*pseudoRandom(i, 3)) * max(w, h),
				Color:  look.RGB(festive[i%len(festive)]),
				Alpha:  min(3*(1-age), 1),
			})
		}
	})
}

// float lets text drift up from a place, and stay on the board.
func (es *effects) float(now time.Time, f scene.Float) {
	es.add(now, 900*time.Millisecond, func(b *scene.Board, age float64) {
		shown := f
		halfWidth := min(0.32*f.Size*float64(len(f.Text)), float64(b.Size.W)/2)
		shown.At.X = min(max(f.At.X, halfWidth), float64(b.Size.W)-halfWidth)
		shown.At.Y -= 0.7 * EaseOut(age)
		shown.Alpha = min(3*(1-age), 1)
		b.Floats = append(b.Floats, shown)
	})
}

// nudge leans the whole field toward d and back, for a swipe that moves nothing.
func (es *effects) nudge(now time.Time, d grid.Dir) {
	es.add(now, 140*time.Millisecond, func(b *scene.Board, age float64) { b.Shake = d.Vec().Scale(0.05 * hump(age)) })
}

// gain shows points beside the score.
func (es *effects) gain(now time.Time, text string) {
	es.add(now, 600*time.Millisecond, func(b *scene.Board, age float64) { b.Stats[0].Gain, b.Stats[0].GainAge = text, age })
}

// highlight shrinks a ball of light onto some cells, which on a large board are easy to miss.
func (es *effects) highlight(now time.Time, cells []grid.Point) {
	es.add(now, 450*time.Millisecond, func(b *scene.Board, age float64) {
		for _, p := range cells {
			at := grid.Center(p)
			b.Beams = append(b.Beams, scene.Beam{From: at, To: at, Width: 2.4 - 1.4*EaseOut(age), Color: gold, Alpha: 0.6 * (1 - age)})
		}
	})
}

var (
	gold    = look.RGB(0xFFD85A)
	festive = [...]uint32{0xFFD22E, 0xF0334B, 0x2F8CFF, 0x27CE66, 0xC255F5, 0xFF8824}
)
