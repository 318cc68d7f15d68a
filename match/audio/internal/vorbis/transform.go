package vorbis

import (
	"math"
	"math/bits"
	"math/cmplx"
)

// A transform is the inverse modified cosine transform of one size of block.
type transform struct {
	size                 int
	slope                []float32 // the rising half of the window
	before, roots, after []complex128
	work                 []complex128
}

func newTransform(size int) *transform {
	t := &transform{size: size, work: make([]complex128, size/4)}
	half := float64(size / 2)
	for i := range size / 2 {
		sin := math.Sin((float64(i) + 0.5) / half * math.Pi / 2)
		t.slope = append(t.slope, float32(math.Sin(math.Pi/2*sin*sin)))
	}
	for i := range size / 4 {
		angle := -math.Pi * float64(i) / half
		t.before = append(t.before, cmplx.Rect(1, angle-math.Pi/4/half))
		t.roots, t.after = append(t.roots, cmplx.Rect(1, 4*angle)), append(t.after, cmplx.Rect(1, angle))
	}
	return t
}

// samples returns the block of a spectrum, which it overwrites. The block is the
// spectrum's DCT-IV, unfolded, and that is a Fourier transform of half the length.
func (t *transform) samples(spectrum []float32) []float32 {
	n, quarter := len(spectrum), len(t.work)
	for i := range quarter {
		reversed := bits.Reverse32(uint32(i)) >> (33 - bitsFor(quarter))
		t.work[reversed] = complex(float64(spectrum[2*i]), float64(spectrum[n-1-2*i])) * t.before[i]
	}
	for span := 1; span < quarter; span *= 2 {
		stride := quarter / (2 * span)
		for start := 0; start < quarter; start += 2 * span {
			for i := range span {
				a, b := t.work[start+i], t.work[start+span+i]*t.roots[i*stride]
				t.work[start+i], t.work[start+span+i] = a+b, a-b
			}
		}
	}
	for i, c := range t.work {
		c *= t.after[i]
		spectrum[2*i], spectrum[n-1-2*i] = float32(real(c)), float32(-imag(c))
	}
	block := make([]float32, t.size)
	for i := range quarter {
		early, late := spectrum[quarter+i], -spectrum[quarter-1-i]
		block[i], block[n-1-i] = early, -early
		block[n+i], block[2*n-1-i] = late, late
	}
	return block
}
