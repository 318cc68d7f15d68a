package coach

import (
	"math/rand/v2"
	"testing"
)

// SetSeed makes the bots' choices follow from a seed until the test ends.
func SetSeed(t testing.TB, seed uint64) {
	usual := newSeed
	t.Cleanup(func() { newSeed = usual })
	newSeed = rand.New(rand.NewPCG(seed, 0)).Uint64
}
