package film

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"slices"
)

// An rgb is a colour with channels from 0 to 255.
type rgb [3]float32

func rgbAt(pix []uint8) rgb { return rgb{float32(pix[0]), float32(pix[1]), float32(pix[2])} }

// channelWeights say roughly how much the eye minds an error in each channel.
var channelWeights = rgb{3, 4, 2}

func (c rgb) distance(d rgb) (sum float32) {
	for i := range c {
		sum += channelWeights[i] * (c[i] - d[i]) * (c[i] - d[i])
	}
	return sum
}

// Colours that agree in the top six bits of each channel share a bin.
const bins = 1 << 18

func binOf(pix []uint8) int { return int(pix[0]>>2)<<12 | int(pix[1]>>2)<<6 | int(pix[2]>>2) }

// A blend is a weighted mean of colours.
type blend struct {
	sum    [3]float64
	weight float64
}

func (b *blend) add(c rgb, weight float64) {
	for i := range c {
		b.sum[i] += float64(c[i]) * weight
	}
	b.weight += weight
}

func (b *blend) mean() rgb {
	return rgb{float32(b.sum[0] / b.weight), float32(b.sum[1] / b.weight), float32(b.sum[2] / b.weight)}
}

// A histogram counts the colours of some frames, and notes which pixels changed.
type histogram struct {
	bins  []blend
	first *image.RGBA
	moved []bool
}

func (s *histogram) add(img *image.RGBA) {
	if s.first == nil {
		s.first = &image.RGBA{Pix: slices.Clone(img.Pix), Stride: img.Stride, Rect: img.Rect}
		s.bins, s.moved = make([]blend, bins), make([]bool, len(img.Pix)/4)
	}
	for i := range s.moved {
		pix := img.Pix[4*i:]
		s.bins[binOf(pix)].add(rgbAt(pix), 1)
		s.moved[i] = s.moved[i] || [3]uint8(pix) != [3]uint8(s.first.Pix[4*i:])
	}
}

// A binColour is the colour of a bin, and how many pixels had it.
type binColour struct {
	rgb
	pixels float64
	// weight grows more slowly than pixels, so that a small tile still gets its colours beside a large background.
	weight float64
}

// A group is bins that will share one colour of the palette.
type group struct {
	members []binColour
	error   float64
	axis    int // the channel in which they differ most
	middle  float32
}

func newGroup(members []binColour) group {
	var all blend
	for _, s := range members {
		all.add(s.rgb, s.weight)
	}
	mean := all.mean()
	var spread [3]float64
	for _, s := range members {
		for i := range spread {
			spread[i] += s.weight * float64(channelWeights[i]*(s.rgb[i]-mean[i])*(s.rgb[i]-mean[i]))
		}
	}
	axis := slices.Index(spread[:], slices.Max(spread[:]))
	return group{members, spread[0] + spread[1] + spread[2], axis, mean[axis]}
}

// A palette maps colours to the few that a GIF can have.
type palette struct {
	colours []rgb
	known   []uint8 // for each bin, one more than its nearest colour, or 0
}

// palette picks up to n colours. It keeps halving the group with the greatest error,
// and then lets each bin move to the colour nearest it.
func (s *histogram) palette(n int) *palette {
	var members []binColour
	for _, b := range s.bins {
		if b.weight > 0 {
			members = append(members, binColour{b.mean(), b.weight, math.Pow(b.weight, 0.7)})
		}
	}
	groups := []group{newGroup(members)}
	for len(groups) < n {
		slices.SortFunc(groups, func(a, b group) int { return cmp.Compare(b.error, a.error) })
		g := groups[0]
		slices.SortFunc(g.members, func(a, b binColour) int { return cmp.Compare(a.rgb[g.axis], b.rgb[g.axis]) })
		half := slices.IndexFunc(g.members, func(s binColour) bool { return s.rgb[g.axis] > g.middle })
		if half <= 0 {
			break
		}
		groups[0] = newGroup(g.members[:half])
		groups = append(groups, newGroup(g.members[half:]))
	}

	p := &palette{colours: make([]rgb, len(groups)), known: make([]uint8, bins)}
	blends := make([]blend, len(groups))
	for i, g := range groups {
		for _, s := range g.members {
			blends[i].add(s.rgb, s.weight)
		}
	}
	const rounds = 3
	for round := range rounds + 1 {
		for i, b := range blends {
			if b.weight > 0 {
				p.colours[i] = b.mean()
			}
		}
		if clear(blends); round < rounds {
			for _, s := range members {
				blends[p.nearest(s.rgb)].add(s.rgb, s.pixels) // so that a flat area keeps its exact colour
			}
		}
	}
	return p
}

func (p *palette) nearest(c rgb) (index uint8) {
	least := float32(math.MaxFloat32)
	for i, own := range p.colours {
		if d := c.distance(own); d < least {
			index, least = uint8(i), d
		}
	}
	return index
}

// index is like nearest but cached: all pixels of a bin get the colour found for the first.
func (p *palette) index(pix []uint8) uint8 {
	known := &p.known[binOf(pix)]
	if *known == 0 {
		*known = p.nearest(rgbAt(pix)) + 1
	}
	return *known - 1
}

// patterned is like index, for a pixel of a glow. Where no colour is near, it adds
// a pattern that is fixed to the picture, and so hides bands but does not flicker.
func (p *palette) patterned(pix []uint8, x, y int) uint8 {
	const near = 300
	index := p.index(pix)
	if rgbAt(pix).distance(p.colours[index]) < near {
		return index
	}
	want, have := rgbAt(pix), p.colours[index]
	overshoot := [2][2]float32{{0, 1.5}, {3, 0}}[y%2][x%2]
	var beyond [3]uint8
	for i := range beyond {
		beyond[i] = uint8(min(max(want[i]+overshoot*(want[i]-have[i]), 0), 255))
	}
	return p.index(beyond[:])
}

// forGIF returns the colours, and after them a transparent one.
func (p *palette) forGIF() (colours color.Palette) {
	for _, c := range p.colours {
		colours = append(colours, color.RGBA{uint8(c[0] + 0.5), uint8(c[1] + 0.5), uint8(c[2] + 0.5), 0xFF})
	}
	return append(colours, color.RGBA{})
}

// dithered returns the histogram's first frame in the palette's colours. Where nothing
// moves, errors are spread as by Floyd and Steinberg, so that a gradient has no bands.
// Elsewhere the noise would flicker, and compress badly.
func (p *palette) dithered(s *histogram) []uint8 {
	const flat, most = 16, 10 // a distance too small to see, and the largest error passed on
	width := s.first.Rect.Dx()
	out := make([]uint8, len(s.moved))
	here, below := make([]rgb, width+2), make([]rgb, width+2)
	for i := range out {
		x, pix := i%width+1, s.first.Pix[4*i:]
		if x == 1 {
			here, below = below, here
			clear(below)
		}
		want := rgbAt(pix)
		if out[i] = p.index(pix); s.moved[i] || want.distance(p.colours[out[i]]) < flat {
			continue
		}
		for k := range want {
			want[k] += here[x][k]
		}
		out[i] = p.nearest(want)
		for k := range want {
			e := min(max(want[k]-p.colours[out[i]][k], -most), most) / 16
			here[x+1][k] += 7 * e
			below[x-1][k] += 3 * e
			below[x][k] += 5 * e
			below[x+1][k] += e
		}
	}
	return out
}
