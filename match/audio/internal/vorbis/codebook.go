package vorbis

import (
	"math"
	"math/bits"
)

// A codebook is a Huffman code, whose entries may each stand for a vector.
type codebook struct {
	tree    [][2]int32 // each branch is a later node, or ^entry, or 0 for no code
	size    int        // of a vector
	vectors []float32
}

// readCodebook takes the book's memory from a budget, since a few bytes can ask for gigabytes.
func readCodebook(r *bitReader, budget *int) codebook {
	need(r.int(24) == 0x564342)
	book := codebook{size: r.int(16)}
	entries := r.int(24)
	need(book.size > 0 && entries <= *budget/book.size)
	*budget -= entries * book.size
	book.buildTree(readLengths(r, entries))
	if lookup := r.int(4); lookup != 0 {
		need(lookup <= 2)
		book.readVectors(r, entries, lookup == 1)
	}
	return book
}

// readLengths returns the length of each entry's code, or 0 where it has none.
func readLengths(r *bitReader, entries int) []int {
	lengths := make([]int, 0, entries)
	if ordered := r.flag(); ordered {
		for length := r.int(5) + 1; len(lengths) < entries; length++ {
			count := r.int(bitsFor(entries - len(lengths)))
			need(length <= 32 && len(lengths)+count <= entries)
			for range count {
				lengths = append(lengths, length)
			}
		}
		return lengths
	}
	sparse := r.flag()
	for range entries {
		length := 0
		if !sparse || r.flag() {
			length = r.int(5) + 1
		}
		lengths = append(lengths, length)
	}
	return lengths
}

func bitsFor(n int) int { return bits.Len(uint(n)) }

// buildTree gives each entry in turn the lowest code of its length that is free.
func (b *codebook) buildTree(lengths []int) {
	type branch struct{ node, side int }
	b.tree = make([][2]int32, 1)
	var free [33][]branch // by depth, the lowest last
	free[1] = []branch{{0, 1}, {0, 0}}
	for entry, length := range lengths {
		if length == 0 {
			continue
		}
		depth := length
		for len(free[depth]) == 0 {
			depth--
			need(depth > 0)
		}
		at := free[depth][len(free[depth])-1]
		free[depth] = free[depth][:len(free[depth])-1]
		for ; depth < length; depth++ {
			node := len(b.tree)
			b.tree = append(b.tree, [2]int32{})
			b.tree[at.node][at.side] = int32(node)
			free[depth+1], at = append(free[depth+1], branch{node, 1}), branch{node, 0}
		}
		b.tree[at.node][at.side] = ^int32(entry)
	}
	if b.tree[0][1] == 0 { // a book of one entry takes either bit
		b.tree[0][1] = b.tree[0][0]
	}
}

// readVectors reads a value for each place of each vector or, for a lattice, a few that all share.
func (b *codebook) readVectors(r *bitReader, entries int, lattice bool) {
	least, step := readFloat(r), readFloat(r)
	width, cumulative := r.int(4)+1, r.flag()
	count := entries * b.size
	if lattice {
		count = int(math.Pow(float64(entries)+0.5, 1/float64(b.size)))
	}
	values := make([]float32, count)
	for i := range values {
		values[i] = least + step*float32(r.int(width))
	}
	b.vectors = make([]float32, entries*b.size)
	for entry := range entries {
		digits, sum := entry, float32(0)
		for i := entry * b.size; i < (entry+1)*b.size; i++ {
			index := i
			if lattice {
				index, digits = digits%count, digits/count
			}
			if b.vectors[i] = values[index] + sum; cumulative {
				sum = b.vectors[i]
			}
		}
	}
}

func readFloat(r *bitReader) float32 {
	mantissa, exponent := float64(r.int(21)), r.int(10)
	if r.flag() {
		mantissa = -mantissa
	}
	return float32(math.Ldexp(mantissa, exponent-788))
}

func (b *codebook) entry(r *bitReader) int {
	for node := int32(0); ; {
		if node = b.tree[node][r.bit()]; node < 0 {
			return int(^node)
		}
		need(node != 0)
	}
}

func (b *codebook) vector(r *bitReader) []float32 { return b.vectors[b.entry(r)*b.size:][:b.size] }
