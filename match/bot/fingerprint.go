package bot

import (
	"hash/maphash"

	"github.com/puzzles/puzzles/match"
)

var fingerprintSeed = maphash.MakeSeed()

// fingerprint stands for all that rules can read of a position, but for the generator.
// Among a million, two share one about once in 30 million searches.
func fingerprint(s match.State) uint64 {
	var h maphash.Hash
	h.SetSeed(fingerprintSeed)
	for _, layer := range [...]match.Board{s.Board, s.Floor} {
		for _, tile := range layer.All() {
			maphash.WriteComparable(&h, tile)
		}
	}
	maphash.WriteComparable(&h, [...]int{s.Score, s.Moves, s.Board.Size().W})
	maphash.WriteComparable(&h, [...]bool{s.Won, s.NoRefill})
	sum := h.Sum64()
	for name, layer := range s.Layers {
		h.Reset()
		maphash.WriteComparable(&h, name)
		for _, tile := range layer.All() {
			maphash.WriteComparable(&h, tile)
		}
		sum += h.Sum64() // in any order
	}
	for name, value := range s.Vars {
		sum += maphash.Comparable(fingerprintSeed, [2]string{name, value}) // in any order
	}
	return sum
}
