package vorbis

import (
	"math"
	"slices"
)

// A floor is the outline of a spectrum: straight lines, in decibels, between some points.
type floor struct {
	partitions []*floorClass
	multiplier int
	xs         []int
	order      []int    // of the points, from left to right
	neighbours [][2]int // for each point, the nearest earlier ones on its left and right
}

type floorClass struct {
	points, bits int
	master       *codebook
	books        []*codebook // some may be nil
}

func readFloor(r *bitReader, books []codebook) floor {
	var f floor
	var classes [16]floorClass
	used := 0
	for range r.int(5) {
		class := r.int(4)
		f.partitions, used = append(f.partitions, &classes[class]), max(used, class+1)
	}
	for i := range used {
		class := &classes[i]
		if class.points, class.bits = r.int(3)+1, r.int(2); class.bits > 0 {
			class.master = &books[r.int(8)]
		}
		class.books = make([]*codebook, 1<<class.bits)
		for j := range class.books {
			if n := r.int(8); n > 0 {
				class.books[j] = &books[n-1]
			}
		}
	}
	f.multiplier = r.int(2) + 1
	width := r.int(4)
	f.xs = []int{0, 1 << width}
	for _, class := range f.partitions {
		for range class.points {
			x := r.int(width)
			need(!slices.Contains(f.xs, x))
			f.xs = append(f.xs, x)
		}
	}
	f.arrange()
	return f
}

func (f *floor) arrange() {
	for i, x := range f.xs {
		left, right := 0, 1
		for j, other := range f.xs[:i] {
			if other < x && other > f.xs[left] {
				left = j
			}
			if other > x && other < f.xs[right] {
				right = j
			}
		}
		f.order, f.neighbours = append(f.order, i), append(f.neighbours, [2]int{left, right})
	}
	slices.SortFunc(f.order, func(a, b int) int { return f.xs[a] - f.xs[b] })
}

// top returns the limit of a point's height.
func (f *floor) top() int { return [...]int{256, 128, 86, 64}[f.multiplier-1] }

// read returns a packet's number for each point, or nil if the channel is silent.
func (f *floor) read(r *bitReader) []int {
	if !r.flag() {
		return nil
	}
	ys := append(make([]int, 0, len(f.xs)), r.int(bitsFor(f.top()-1)), r.int(bitsFor(f.top()-1)))
	for _, class := range f.partitions {
		choices := 0
		if class.master != nil {
			choices = class.master.entry(r)
		}
		for range class.points {
			y := 0
			if book := class.books[choices%len(class.books)]; book != nil {
				y = book.entry(r)
			}
			ys, choices = append(ys, y), choices>>class.bits
		}
	}
	if r.ended {
		return nil
	}
	return ys
}

// resolve turns each number into a height, and returns which points are corners. A number
// is the distance from the line between the point's neighbours.
func (f *floor) resolve(ys []int) []bool {
	corners := make([]bool, len(ys))
	corners[0], corners[1] = true, true
	for i := 2; i < len(ys); i++ {
		left, right := f.neighbours[i][0], f.neighbours[i][1]
		expected := ys[left] + (ys[right]-ys[left])*(f.xs[i]-f.xs[left])/(f.xs[right]-f.xs[left])
		n, above := ys[i], f.top()-expected
		if n != 0 {
			corners[left], corners[right], corners[i] = true, true, true
		}
		switch oneSided := n >= 2*min(above, expected); {
		case n == 0:
			ys[i] = expected
		case oneSided && above > expected:
			ys[i] = n
		case oneSided:
			ys[i] = f.top() - n - 1
		case n%2 == 1:
			ys[i] = expected - (n+1)/2
		default:
			ys[i] = expected + n/2
		}
	}
	return corners
}

// amplitudes are the heights of a floor, which span 140 dB.
var amplitudes = func() (table [256]float32) {
	for i := range table {
		table[i] = float32(math.Pow(1.0649863e-07, 1-float64(i)/255))
	}
	return table
}()

// addTo adds the product of the outline and a residue to a spectrum.
func (f *floor) addTo(spectrum, residue []float32, ys []int) {
	corners := f.resolve(ys)
	x0, y0 := 0, ys[0]*f.multiplier
	lineTo := func(x1, y1 int) {
		for x := x0; x < min(x1, len(spectrum)); x++ {
			spectrum[x] += residue[x] * amplitudes[min(max(y0+(y1-y0)*(x-x0)/(x1-x0), 0), 255)]
		}
		x0, y0 = x1, y1
	}
	for _, i := range f.order[1:] {
		if corners[i] {
			lineTo(f.xs[i], ys[i]*f.multiplier)
		}
	}
	lineTo(len(spectrum), y0)
}
