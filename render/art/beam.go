package art

import (
	"image"
	"image/color"
	"math"

	"github.com/puzzles/puzzles/render"
)

// A ray is a level bar of white light with soft, round ends, placed by its middle.
type ray struct{ length int } // between the middles of its ends

const rayWidth = 64

func (r ray) paint() *image.RGBA {
	img := image.NewRGBA(rectAround(image.Point{}, r.length+rayWidth+2, rayWidth+2))
	shade(img, img.Rect, func(x, y float64) color.RGBA {
		return fade(white, smooth(1.5*(1-point{max(math.Abs(x)-float64(r.length)/2, 0), y}.length()/(rayWidth/2))))
	})
	return img
}

func (f *frame) beams(b render.Board, area BoardArea) {
	for _, beam := range b.Beams {
		from, to, width := place(b, area, beam.From), place(b, area, beam.To), beam.Width*float64(area.Cell)
		f.ray(from, to, 1.4*width, fade(beam.Color, 0.8*beam.Alpha))
		f.ray(from, to, 0.8*width, fade(mix(beam.Color, white, 0.5), 0.8*beam.Alpha))
		f.ray(from, to, 0.4*width, fade(white, beam.Alpha)) // its hot core
	}
}

// ray draws a bar of light at any angle, by stretching the nearest of a few pictures.
func (f *frame) ray(from, to render.Vec, width float64, tint color.RGBA) {
	if width <= 0 {
		return
	}
	way := point{to.X - from.X, to.Y - from.Y}
	sin, cos := math.Sincos(math.Atan2(way.y, way.x))
	var bar ray
	if aspect := way.length() / width; aspect > 0.25 {
		bar.length = round(rayWidth * math.Exp2(min(math.Round(math.Log2(aspect)), 4)))
	}
	stretch := (way.length() + width) / float64(bar.length+rayWidth)
	f.draw(bar, Stamp{
		At: render.Vec{X: from.X + way.x/2, Y: from.Y + way.y/2}, Scale: width / rayWidth,
		Axis: render.Vec{X: stretch * cos, Y: stretch * sin}, Tint: tint,
	})
}
