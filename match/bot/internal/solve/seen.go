package solve

// A hashSet holds well-mixed hashes in 8 bytes each, which is a third of what a map takes.
type hashSet struct {
	places []uint64 // a power of two of them, with 0 in those that are free
	n      int
}

func newHashSet() hashSet { return hashSet{places: make([]uint64, 256)} }

// find returns the place that a hash has or would have, and what is stored for it.
func (s *hashSet) find(hash uint64) (*uint64, uint64) {
	hash = max(hash, 1)
	for i := hash; ; i++ {
		if place := &s.places[i&uint64(len(s.places)-1)]; *place == hash || *place == 0 {
			return place, hash
		}
	}
}

func (s *hashSet) has(hash uint64) bool {
	place, _ := s.find(hash)
	return *place != 0
}

// add takes a hash that is not in the set.
func (s *hashSet) add(hash uint64) {
	if s.full() {
		old := s.places
		s.places = make([]uint64, 2*len(old))
		for _, hash := range old {
			if hash != 0 {
				s.put(hash)
			}
		}
	}
	s.put(hash)
	s.n++
}

func (s *hashSet) full() bool { return s.n >= len(s.places)/5*4 }

func (s *hashSet) put(hash uint64) {
	place, stored := s.find(hash)
	*place = stored
}

// bytes returns what the set will take after one more hash, so that a search can give up before it grows.
func (s *hashSet) bytes() int {
	if s.full() {
		return 16 * len(s.places)
	}
	return 8 * len(s.places)
}

// A link says how a position was reached: from which one, by which of the moves to try there.
type link struct{ from, move uint32 }

// A trail has the link of each position, in the order in which they were found.
// It grows by pages, so that it never needs room for a copy.
type trail struct {
	pages [][]link
	n     uint32
}

const linksPerPage = 1 << 10

// add returns the number of the new position.
func (t *trail) add(l link) uint32 {
	if t.n%linksPerPage == 0 {
		t.pages = append(t.pages, make([]link, linksPerPage))
	}
	t.pages[t.n/linksPerPage][t.n%linksPerPage] = l
	t.n++
	return t.n - 1
}

func (t *trail) at(i uint32) link { return t.pages[i/linksPerPage][i%linksPerPage] }

func (t *trail) bytes() int { return 8 * int(t.n) }
