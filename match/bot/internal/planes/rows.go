package planes

import (
	"math/bits"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/internal/gem"
)

// margin is the number of empty rows above and below the board, which save checks at its edges.
const margin = 2

// rows hold a board, whose top row is at index margin.
type rows [margin + gem.MaxSide + margin]row

// lastRow is the index of the lowest row that any board has.
const lastRow = margin + gem.MaxSide - 1

// masks hold some cells of each row.
type masks [len(rows{})]uint32

func (m *masks) count(height int) (cells int) {
	for _, columns := range m[margin : margin+height] {
		cells += bits.OnesCount32(columns)
	}
	return cells
}

// load sets the kinds and the specials of a position, and reports whether [Game.Load] takes it.
func load(s match.State, o *gem.Options, gems, specials *rows) bool {
	if s.Board.Size() != o.Size || s.NoRefill {
		return false
	}
	*gems, *specials = rows{}, rows{}
	for p, tile := range s.Board.All() {
		kind, special, isGem := gem.Parse(tile)
		if !isGem || special != gem.Plain && !o.Specials {
			return false
		}
		if gems.set(uint(p.X), margin+p.Y, uint(kind+1)); special != gem.Plain {
			specials.set(uint(p.X), margin+p.Y, uint(special))
		}
	}
	return !gems.findLines(new(masks), margin, margin+o.Size.H-1)
}

// tiles is the reverse of load.
func tiles(size grid.Size, gems, specials *rows) match.Board {
	board := grid.New[match.Tile](size)
	for p := range size.Points() {
		var tile match.Tile
		if kind := gems[margin+p.Y].at(uint(p.X)); kind > 0 {
			tile = gem.Kinds[kind-1]
		}
		board.Set(p, gem.Special(specials[margin+p.Y].at(uint(p.X))).On(tile))
	}
	return board
}

func (r *rows) set(x uint, y int, kind uint) { r[y] = r[y].with(rowOf[kind], 1<<x) }

// swap makes a swap, and returns the rows that changed.
func (r *rows) swap(s Swap) (top, bottom int) {
	y, column := margin+int(s.Y), uint32(1)<<s.X
	here := r[y]
	if s.Down {
		r[y], r[y+1] = here.with(r[y+1], column), r[y+1].with(here, column)
		return y, y + 1
	}
	r[y] = here.with(here.right(1), column).with(here.left(1), column<<1)
	return y, y
}

// findLines marks the cells that are in a line, and reports whether there are any.
// Only the rows from top to bottom have changed since there were none.
func (r *rows) findLines(lines *masks, top, bottom int) bool {
	var found uint32
	var from1Above, from2Above uint32 // the upright lines that began in those rows
	top = max(top-2, margin)
	pair := r[top].like(r[top+1])
	for y := top; y <= bottom; y++ {
		three := (*[3]row)(r[y:])
		here := three[0]
		pairs, next := here.like(here.right(1)), three[1].like(three[2])
		flat, upright := here.filled()&pairs&(pairs>>1), here.filled()&pair&next
		cells := flat | flat<<1 | flat<<2 | upright | from1Above | from2Above
		lines[y], found = cells, found|cells
		pair, from1Above, from2Above = next, upright, from1Above
	}
	lines[bottom+1], lines[bottom+2] = from1Above|from2Above, from1Above
	return found != 0
}

// drop takes out some cells of row y, and lets those above them fall.
func (r *rows) drop(y int, columns uint32) {
	above, falling := row{}, r[margin:y+1]
	for i, here := range falling {
		falling[i], above = here.with(above, columns), here
	}
}
