package anim

import (
	"fmt"
	"time"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/internal/look"
	"github.com/puzzles/puzzles/render/scene"
)

// startCue starts the sounds and effects of a cue.
func (v *View) startCue(c cue, now time.Time) {
	var cleared []grid.Point
	points := 0
	before := v.shown
	v.shown = c.after
	for _, e := range c.events {
		if b, ok := v.blastOf(e); ok {
			v.effects.blast(now, b)
		}
		switch e.Type {
		case match.Cleared:
			cleared = append(cleared, e.Cells...)
		case match.Changed:
			v.throwDebris(before.Board, e.To, now)
		case match.Floored:
			v.throwDebris(before.Floor, e.To, now)
		case match.Layered:
			v.throwDebris(before.Layer(e.Layer), e.To, now)
		case match.Scored:
			points += e.Points
		case match.Said:
			v.output.Say(e.Text, c.speaks)
			c.speaks = true
		case match.Won:
			v.effects.confetti(now)
		}
	}
	v.sound(c)
	for _, p := range cleared {
		v.effects.shatter(now, p, v.looks.Tile(c.before.At(p)).Color)
	}
	v.showPoints(points, cleared, c.wave, now)
}

// throwDebris throws off pieces of the jelly, ice or stone that a cell held before it changed.
func (v *View) throwDebris(layer match.Board, p grid.Point, now time.Time) {
	if !layer.Size().Contains(p) || !layer.At(p).IsPiece() {
		return
	}
	if old := v.looks.Tile(layer.At(p)); old.Shape == match.Jelly || old.Shape == match.Ice || old.Shape == match.Stone {
		v.effects.debris(now, p, old)
	}
}

// showPoints floats points over the cleared cells that earned them.
func (v *View) showPoints(points int, cleared []grid.Point, wave int, now time.Time) {
	if points == 0 {
		return
	}
	text := fmt.Sprintf("%+d", points)
	if len(cleared) == 0 {
		v.effects.gain(now, text)
		return
	}
	at := middleOf(cleared)
	at.Y = max(at.Y, 1.1)
	if wave > 1 {
		at.Y = max(at.Y, 1.7)
		v.effects.float(now, scene.Float{Text: fmt.Sprintf("Combo x%d", wave), At: at.Add(grid.Vec{Y: -0.65}), Size: 0.42, Color: gold})
	}
	v.effects.float(now, scene.Float{Text: text, At: at, Size: min(0.5+0.04*float64(wave), 0.75), Color: look.RGB(0xFFFFFF)})
}

// middleOf returns the middle of the cell nearest the average of cells. The
// average itself may lie far from all of them.
func middleOf(cells []grid.Point) grid.Vec {
	var sum grid.Vec
	for _, p := range cells {
		sum = sum.Add(grid.Center(p))
	}
	mean, best := sum.Scale(1/float64(len(cells))), grid.Center(cells[0])
	remoteness := func(v grid.Vec) float64 { d := v.Sub(mean); return d.X*d.X + d.Y*d.Y }
	for _, p := range cells {
		if remoteness(grid.Center(p)) < remoteness(best) {
			best = grid.Center(p)
		}
	}
	return best
}
