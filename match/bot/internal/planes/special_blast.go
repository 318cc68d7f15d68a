package planes

import (
	"math/bits"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match/internal/gem"
)

// A shot is a special that is about to go off.
type shot struct {
	cell
	trigger uint8 // the kind that set it off, or 0 if a hyper did
}

// blast adds to the doomed cells the hypers just swapped, and all that the specials among them reach.
// They go off in the order of the plain rules, since a hyper answers to the first that hits it.
func (g *Special) blast(doomed *masks, swapped []cell) {
	var partner uint8 // the kind that a hyper was swapped with
	for i, c := range swapped {
		if g.kindAt(c) == 0 {
			doomed[c.y] |= 1 << c.x
			partner = uint8(g.kindAt(swapped[1-i]))
		}
	}
	end := margin + g.large.options.Size.H
	shots := make([]shot, 0, 32)
	for y := margin; y < end; y++ {
		shots = appendShots(shots, y, doomed[y]&g.specials[y].filled(), partner) // any hyper among them was just swapped
	}
	for i := 0; i < len(shots); i++ {
		s := shots[i]
		special, kind := g.specialAt(s.cell), uint8(g.kindAt(s.cell))
		for y := margin; y < end; y++ {
			hit := g.reach(s, special, y) &^ doomed[y] & g.filled(y)
			doomed[y] |= hit
			shots = appendShots(shots, y, hit&g.specials[y].filled(), kind)
		}
	}
}

func appendShots(shots []shot, y int, columns uint32, trigger uint8) []shot {
	for ; columns != 0; columns &= columns - 1 {
		shots = append(shots, shot{cell{uint8(bits.TrailingZeros32(columns)), uint8(y)}, trigger})
	}
	return shots
}

// reach returns the columns that a shot covers in row y.
func (g *Special) reach(s shot, special gem.Special, y int) uint32 {
	switch {
	case special != gem.Hyper:
		return uint32(blastRows[special][max(y-int(s.y), int(s.y)-y)] >> (gem.MaxSide - s.x))
	case s.trigger == 0:
		return g.large.columns
	}
	return g.large.gems[y].like(rowOf[s.trigger])
}

// blastRows hold the columns that each special covers at each distance in rows, with its own at bit [gem.MaxSide].
var blastRows = func() (table [gem.Hyper][gem.MaxSide]uint64) {
	for special := gem.Flame; special < gem.Hyper; special++ {
		for p := range (grid.Size{W: 2 * gem.MaxSide, H: gem.MaxSide}).Points() {
			if special.Reaches(grid.Pt(p.X-gem.MaxSide, p.Y)) {
				table[special][p.Y] |= 1 << p.X
			}
		}
	}
	return table
}()
