package match

import (
	"math/bits"
	"math/rand/v2"
)

// Rand is a game's only source of chance. It is a plain value, so a copy of a
// [State] has the same future as the original.
type Rand struct{ pcg rand.PCG }

// NewRand returns the generator of a seed.
func NewRand(seed uint64) Rand {
	const stream = 0x9e3779b97f4a7c15 // any constant will do, but changing it changes every game
	var r Rand
	r.pcg.Seed(seed, stream)
	return r
}

// IntN returns a number from 0 to n-1. The reduction is our own because the
// standard library's may differ between platforms and versions; its bias is
// below n/2^64.
func (r *Rand) IntN(n int) int {
	high, _ := bits.Mul64(r.pcg.Uint64(), uint64(n))
	return int(high)
}

// Shuffle puts list in a random order.
func Shuffle[T any](r *Rand, list []T) {
	for i := len(list) - 1; i > 0; i-- {
		j := r.IntN(i + 1)
		list[i], list[j] = list[j], list[i]
	}
}
