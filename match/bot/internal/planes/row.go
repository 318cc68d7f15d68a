package planes

// A row holds each cell's kind in three bit planes, with column x at bit x. The kinds
// count from 1, so 0 is a gap or a place off the board.
type row struct{ a, b, c uint32 }

// left returns the row as seen n cells further left: bit x tells of cell x-n.
func (r row) left(n uint) row { return row{r.a << n, r.b << n, r.c << n} }

// right returns the row as seen n cells further right.
func (r row) right(n uint) row { return row{r.a >> n, r.b >> n, r.c >> n} }

func (r row) gems() uint32 { return r.a | r.b | r.c }

// like returns the columns in which r and s hold the same, be it a gem or nothing.
func (r row) like(s row) uint32 { return ^(r.a ^ s.a | (r.b ^ s.b) | (r.c ^ s.c)) }

// with returns r with some of its columns taken from s.
func (r row) with(s row, columns uint32) row {
	return row{r.a ^ (r.a^s.a)&columns, r.b ^ (r.b^s.b)&columns, r.c ^ (r.c^s.c)&columns}
}

// kindAt returns the kind in column x.
func (r row) kindAt(x uint) uint32 { return r.a>>x&1 | r.b>>x&1<<1 | r.c>>x&1<<2 }

// allOf returns a row with one kind in every column.
func allOf(kind uint32) row { return row{-(kind & 1), -(kind >> 1 & 1), -(kind >> 2 & 1)} }
