package vorbis

import "slices"

// The ways in which a residue lays out its vectors.
const (
	strided     = iota // each is spread over its partition
	consecutive        // one follows another
	interleaved        // as consecutive, with all channels woven into one
)

const passes = 8

// A residue is the detail of a spectrum. It is cut into partitions, each of a class that
// says with which book each pass refines it.
type residue struct {
	layout, begin, end, partition int
	classBook                     *codebook
	classes                       [][passes]*codebook
}

func readResidue(r *bitReader, books []codebook) residue {
	res := residue{layout: r.int(16), begin: r.int(24), end: r.int(24), partition: r.int(24) + 1}
	need(res.layout <= interleaved)
	res.classes = make([][passes]*codebook, r.int(6)+1)
	res.classBook = &books[r.int(8)]
	used := make([]int, len(res.classes)) // a bit for each pass
	for i := range used {
		if used[i] = r.int(3); r.flag() {
			used[i] |= r.int(5) << 3
		}
	}
	for i := range used {
		for pass := range passes {
			if used[i]>>pass&1 == 1 {
				res.classes[i][pass] = &books[r.int(8)]
			}
		}
	}
	return res
}

// read fills those of some channels, all zero, that are coded in a packet.
func (res *residue) read(r *bitReader, channels [][]float32, coded []bool) {
	if !slices.Contains(coded, true) {
		return
	}
	if res.layout == interleaved {
		woven := make([]float32, len(channels)*len(channels[0]))
		res.fill(r, [][]float32{woven})
		for c, channel := range channels {
			for i := range channel {
				channel[i] = woven[i*len(channels)+c]
			}
		}
		return
	}
	var wanted [][]float32
	for c, channel := range channels {
		if coded[c] {
			wanted = append(wanted, channel)
		}
	}
	res.fill(r, wanted)
}

// fill stops early at the end of the packet, which an encoder may cut short to save space.
func (res *residue) fill(r *bitReader, channels [][]float32) {
	count, perEntry := max(min(res.end, len(channels[0]))-res.begin, 0)/res.partition, res.classBook.size
	classes := make([][]int, len(channels))
	for c := range classes {
		classes[c] = make([]int, count+perEntry)
	}
	for pass := range passes {
		for p := 0; p < count && !r.ended; p++ {
			for c := 0; pass == 0 && p%perEntry == 0 && c < len(channels); c++ {
				digits := res.classBook.entry(r)
				for i := p + perEntry - 1; i >= p; i-- {
					classes[c][i], digits = digits%len(res.classes), digits/len(res.classes)
				}
			}
			for c, channel := range channels {
				if book := res.classes[classes[c][p]][pass]; book != nil {
					res.refine(r, book, channel[res.begin+p*res.partition:][:res.partition])
				}
			}
		}
	}
}

func (res *residue) refine(r *bitReader, book *codebook, partition []float32) {
	count := len(partition) / book.size
	for i := range count {
		vector, at, stride := book.vector(r), i*book.size, 1
		if r.ended {
			return
		}
		if res.layout == strided {
			at, stride = i, count
		}
		for j, value := range vector {
			partition[at+j*stride] += value
		}
	}
}
