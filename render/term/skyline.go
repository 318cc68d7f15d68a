package term

import (
	"image/color"
	"math"

	"github.com/puzzles/puzzles/match"
)

// A skyline stands for a scenery among 256 colours, where the nearest to its own dark tints are all greys.
// Light text can be read on each of its colours.
type skyline struct {
	sky, far uint32
	crests   float64 // of the far ridge, in 80 columns
	peaked   bool    // whether those are sharp
}

var skylines = map[match.Scenery]skyline{
	match.Harbour: {sky: 0x00005F, far: 0x005F87, crests: 7},
	match.Reef:    {sky: 0x005F5F, far: 0x00005F, crests: 4},
	match.Arctic:  {sky: 0x00005F, far: 0x5F5F87, crests: 5, peaked: true},
	match.Desert:  {sky: 0x5F0000, far: 0x875F00, crests: 2},
	match.Ruins:   {sky: 0x5F005F, far: 0x00005F, crests: 3, peaked: true},
	match.Forest:  {sky: 0x005F00, far: 0x005F5F, crests: 11, peaked: true},
}

// drawSkyline paints a sky, a far ridge, and a near one in the page's grey for the buttons to stand on.
func (d *display) drawSkyline(s skyline) {
	size := d.size.Mul(2)
	d.fill(rect(0, 0, size.X, size.Y), rgb(s.sky))
	ridge := func(paint color.RGBA, top func(turn float64) float64) {
		for x := range d.size.X {
			y := round(top(2*math.Pi*float64(x)/80) * float64(size.Y))
			d.fill(rect(2*x, y, 2, size.Y-y), paint)
		}
	}
	ridge(rgb(s.far), func(turn float64) float64 {
		wave := math.Sin(turn * s.crests)
		if s.peaked {
			wave = 1.6 * math.Asin(wave)
		}
		return 0.6 + 0.03*wave + 0.02*math.Sin(turn*1.3+1)
	})
	ridge(d.theme.Page, func(turn float64) float64 { return 0.76 + 0.03*math.Sin(turn*1.5+2) })
}
