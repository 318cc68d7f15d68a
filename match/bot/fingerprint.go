package bot

import (
	"encoding/binary"
	"hash/maphash"

	"github.com/puzzles/puzzles/match"
)

var fingerprintSeed = maphash.MakeSeed()

// fingerprint stands for all that rules can read of a position, but for the generator.
// Among a million, two share one about once in 30 million searches.
func fingerprint(s match.State) uint64 {
	sum := maphash.Comparable(fingerprintSeed, [...]int{s.Score, s.Moves, s.Board.Size().W}) +
		maphash.Comparable(fingerprintSeed, [...]bool{s.Won, s.NoRefill}) +
		layerPrint(match.TileLayer, s.Board) + layerPrint(match.FloorLayer, s.Floor)
	for name, layer := range s.Layers {
		sum += layerPrint(name, layer) // in any order
	}
	for name, value := range s.Vars {
		sum += maphash.Comparable(fingerprintSeed, [2]string{name, value}) // in any order
	}
	return sum
}

// layerPrint hashes a layer in one piece, which is several times as fast as tile by tile.
func layerPrint(name string, layer match.Board) uint64 {
	data := append(append(make([]byte, 0, 1024), byte(len(name))), name...)
	tiles := layer.RawValues()
	for i := range tiles {
		t := &tiles[i]
		data = binary.AppendVarint(append(data, byte(len(t.Kind)), byte(len(t.Special))), int64(t.Value))
		data = append(append(data, t.Kind...), t.Special...)
	}
	return maphash.Bytes(fingerprintSeed, data)
}
