package planes

// kinds hold a number from 0 to 7 for each of some cells, in three planes with a bit for
// each cell. The kinds of gem count from 1, so 0 is a gap or a place off the board.
type kinds[Cells uint32 | uint64] struct{ a, b, c Cells }

// A row has column x at bit x.
type row = kinds[uint32]

// left returns the kinds as seen n cells further left: bit i tells of cell i-n.
func (k kinds[Cells]) left(n uint) kinds[Cells] { return kinds[Cells]{k.a << n, k.b << n, k.c << n} }

// right returns the kinds as seen n cells further right.
func (k kinds[Cells]) right(n uint) kinds[Cells] { return kinds[Cells]{k.a >> n, k.b >> n, k.c >> n} }

// filled returns the cells that do not hold 0.
func (k kinds[Cells]) filled() Cells { return k.a | k.b | k.c }

// like returns the cells in which k and l hold the same, be it a gem or nothing.
func (k kinds[Cells]) like(l kinds[Cells]) Cells { return ^(k.a ^ l.a | (k.b ^ l.b) | (k.c ^ l.c)) }

// only returns k with 0 in all but some cells.
func (k kinds[Cells]) only(cells Cells) kinds[Cells] {
	return kinds[Cells]{k.a & cells, k.b & cells, k.c & cells}
}

// plus returns the gems of both k and l, which must not have one in the same cell.
func (k kinds[Cells]) plus(l kinds[Cells]) kinds[Cells] {
	return kinds[Cells]{k.a | l.a, k.b | l.b, k.c | l.c}
}

// with returns k with some of its cells taken from l.
func (k kinds[Cells]) with(l kinds[Cells], cells Cells) kinds[Cells] {
	return kinds[Cells]{k.a ^ (k.a^l.a)&cells, k.b ^ (k.b^l.b)&cells, k.c ^ (k.c^l.c)&cells}
}

// at returns the kind in cell i.
func (k kinds[Cells]) at(i uint) uint { return uint(k.a>>i&1 | k.b>>i&1<<1 | k.c>>i&1<<2) }

// rowOf and wordOf hold each kind in every cell.
var rowOf, wordOf = uniform[uint32](), uniform[uint64]()

func uniform[Cells uint32 | uint64]() (table [8]kinds[Cells]) {
	for i := range table {
		kind := Cells(i)
		table[i] = kinds[Cells]{-(kind & 1), -(kind >> 1 & 1), -(kind >> 2 & 1)}
	}
	return table
}
