package planes

import (
	"math/bits"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/internal/gem"
)

// drawKind returns any of the kinds in play.
func drawKind(o *gem.Options, dice *match.Rand) uint { return uint(dice.IntN(o.Kinds)+1) & 7 }

// drawKindExcept returns one of the kinds in play, but none whose bit is set in banned.
func drawKindExcept(banned uint8, o *gem.Options, dice *match.Rand) uint {
	allowed := uint8(1<<(o.Kinds&7)-1) << 1 &^ banned
	return uint(nthBit[allowed][dice.IntN(bits.OnesCount8(allowed))&7]) & 7
}

// nthBit holds the places of each byte's set bits, lowest first.
var nthBit = func() (table [256][8]uint8) {
	for set := range table {
		for n, rest := 0, uint8(set); rest != 0; n, rest = n+1, rest&(rest-1) {
			table[set][n] = uint8(bits.TrailingZeros8(rest))
		}
	}
	return table
}()

// deal fills the board, from the bottom row up, with random gems that make no line.
func (r *rows) deal(o *gem.Options, dice *match.Rand) {
	for y := margin + o.Size.H - 1; y >= margin; y-- {
		stacked := r[y+1].only(r[y+1].like(r[y+2]))
		var dealt row
		var last, paired uint // the kind on the left, and the same if there are two of it
		for x := range uint(o.Size.W) {
			kind := drawKindExcept(1<<paired|1<<stacked.at(x&31), o, dice)
			if paired = 0; kind == last {
				paired = kind
			}
			dealt, last = dealt.plus(rowOf[kind].only(1<<(x&31))), kind
		}
		r[y] = dealt
	}
}

// calmKind returns a random kind that makes no line at x, y, where there is a gap with none but gaps above.
func (r *rows) calmKind(x uint, y int, o *gem.Options, dice *match.Rand) uint {
	west, east := r[y].left(1), r[y].right(1)
	var banned uint8
	for _, pair := range [...][2]row{{west, west.left(1)}, {west, east}, {east, east.right(1)}, {r[y+1], r[y+2]}} {
		if kind := pair[0].at(x); kind == pair[1].at(x) {
			banned |= 1 << kind
		}
	}
	return drawKindExcept(banned, o, dice)
}
