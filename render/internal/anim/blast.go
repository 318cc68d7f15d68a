package anim

import (
	"image/color"
	"math"
	"slices"
	"time"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/internal/look"
	"github.com/puzzles/puzzles/render/scene"
)

// A blast is a special taking other cells with it, or an effect that looks like one.
type blast struct {
	match.Effect
	color color.RGBA
	// fitted is set if its size follows its cells. A special's own blast has one size.
	fitted bool
}

const (
	blastTime = 420 * time.Millisecond
	grandTime = 850 * time.Millisecond
	grandHold = 280 * time.Millisecond // for which the tiles wait, before they fall into a grand blast
)

var fireColor = look.RGB(0xFF9A2E)

// blastOf returns the blast of an event, if it has one.
func (v *View) blastOf(e match.Event) (b blast, ok bool) {
	if e.Type != match.Blasted && e.Type != match.Flashed {
		return blast{}, false
	}
	b = blast{Effect: match.Effect{From: e.From, Cells: e.Cells, Grand: e.Grand}, color: gold}
	if e.Tile.IsPiece() {
		tile := v.looks.Tile(e.Tile)
		b.Aura, b.color = tile.Aura, tile.Color
	}
	if e.Type == match.Flashed {
		b.Aura, b.fitted = match.Aura(e.Text), true
	}
	return b, true
}

// blast shows a blast in the manner of its aura.
func (es *effects) blast(now time.Time, bl blast) {
	if !bl.Grand {
		es.add(now, blastTime, bl.draw)
		return
	}
	es.add(now, grandTime, func(b *scene.Board, age float64) {
		bl.lightCells(b, age)
		bl.draw(b, age)
		bl.shockWave(b, age)
		b.Shake = grid.Vec{X: math.Sin(47 * age), Y: math.Cos(38 * age)}.Scale(0.16 * (1 - age) * (1 - age))
	})
}

func (bl blast) draw(b *scene.Board, age float64) {
	from, reach := grid.Center(bl.From), EaseOut(min(2.5*age, 1))
	light := scene.Beam{From: from, To: from, Color: bl.color, Alpha: 1 - age*age}
	ray := func(to grid.Point, width float64) {
		if bl.Grand {
			width *= 1.4
		}
		light.To, light.Width = from.Lerp(grid.Center(to), reach), width*(1-age)
		b.Beams = append(b.Beams, light)
	}
	switch {
	case bl.Aura == match.Flame:
		light.Color, light.Width = fireColor, (2*bl.radius()+1.4)*reach
		b.Beams = append(b.Beams, light)
		b.Shake = grid.Vec{Y: 0.06 * (1 - age) * math.Sin(28*age)}
	case bl.Aura == match.Spark, bl.Aura == match.Nova:
		width := 0.8
		if bl.Aura == match.Nova {
			width, b.Shake = 3, grid.Vec{X: 0.12 * (1 - age) * math.Sin(34*age)}
		}
		for _, d := range grid.Dirs() {
			ray(b.Size.Line(bl.From, d.Opposite()).Start, width)
		}
		for _, end := range bl.diagonalEnds() {
			ray(end, 0.8)
		}
	case len(bl.Cells) == 0:
		light.Width = 2.2 * reach
		b.Beams = append(b.Beams, light)
	default:
		const mostRays = 60
		for i := 0; i < len(bl.Cells); i += 1 + len(bl.Cells)/mostRays {
			light.Color = bl.tint(len(b.Beams))
			ray(bl.Cells[i], 0.22)
		}
	}
}

// tint returns the colour of one of the blast's rays or sparks.
func (bl blast) tint(i int) color.RGBA {
	switch {
	case bl.Aura == match.Hyper && bl.Grand:
		return look.RGB(festive[i%len(festive)])
	case bl.Aura == match.Flame:
		return fireColor
	}
	return bl.color
}

// radius returns how many cells a ball of fire reaches to each side.
func (bl blast) radius() float64 {
	radius := 1
	for _, p := range bl.Cells {
		if d := p.Sub(bl.From); bl.fitted {
			radius = max(radius, d.X, -d.X, d.Y, -d.Y)
		}
	}
	return float64(radius)
}

// diagonalEnds returns how far the cells run along each diagonal on which they go past a neighbour.
func (bl blast) diagonalEnds() (ends []grid.Point) {
	for _, step := range [...]grid.Point{{X: 1, Y: 1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: -1, Y: -1}} {
		n := 0
		for bl.fitted && slices.Contains(bl.Cells, bl.From.Add(step.Mul(n+1))) {
			n++
		}
		if n > 1 {
			ends = append(ends, bl.From.Add(step.Mul(n)))
		}
	}
	return ends
}

// lightCells makes each cell flare as a wave from the middle passes it.
func (bl blast) lightCells(b *scene.Board, age float64) {
	const mostFlares = 100
	for i := 0; i < len(bl.Cells); i += 1 + len(bl.Cells)/mostFlares {
		d, at := bl.Cells[i].Sub(bl.From), grid.Center(bl.Cells[i])
		if t := (age - min(0.055*math.Hypot(float64(d.X), float64(d.Y)), 0.55)) / 0.45; t > 0 && t < 1 {
			b.Beams = append(b.Beams, scene.Beam{From: at, To: at, Width: 1.1 * EaseOut(t), Color: bl.tint(i), Alpha: 0.9 * (1 - t)})
		}
	}
}

// shockWave sends two rings of sparks across the board.
func (bl blast) shockWave(b *scene.Board, age float64) {
	const sparks = 96
	for i := range sparks {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / sparks)
		reach := 0.6 * float64(max(b.Size.W, b.Size.H)) * EaseOut(age) * (1 - 0.3*float64(i%2))
		b.Sparks = append(b.Sparks, scene.Spark{
			At:     grid.Center(bl.From).Add(grid.Vec{X: cos, Y: sin}.Scale(reach)),
			Radius: (0.1 + 0.09*pseudoRandom(i)) * (1 - 0.5*age), Color: bl.tint(i / 2), Alpha: 1 - age*age,
		})
	}
}
