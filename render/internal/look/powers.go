package look

import (
	"image/color"
	"strconv"

	"github.com/puzzles/puzzles/match"
)

// Powers are the colours of the tiles 2, 4, 8 and so on up to 131072: the face's, then the label's.
type Powers [17][2]uint32

// At returns the colours of a rank, which is 0 for the tile 2.
func (p *Powers) At(rank int) (face, ink color.RGBA) { return RGB(p[rank][0]), RGB(p[rank][1]) }

// VividPowers go once round the colour wheel, from cream to the gold of 2048. Later tiles are dark, with gold labels.
var VividPowers = Powers{
	{0xF5EEE1, 0x5C4F42}, {0xF1D6A2, 0x5C4326}, {0xF8AC5E, 0x5A2C0A}, {0xE96F26, 0xFFFFFF}, {0xE03E36, 0xFFFFFF},
	{0xD6337F, 0xFFFFFF}, {0x9355E6, 0xFFFFFF}, {0x3480EB, 0xFFFFFF}, {0x0E9DA6, 0xFFFFFF}, {0x3FA23C, 0xFFFFFF},
	{0xFFD21F, 0x5A3200},
	{0x5B21B6, 0xFFE27A}, {0x1D3FAF, 0xFFE27A}, {0x0B6470, 0xFFE27A}, {0x8E1257, 0xFFE27A}, {0x1E6B2A, 0xFFE27A}, {0x93200F, 0xFFE27A},
}

// StarkPowers are those of the high-contrast theme. A terminal with 256 colours has them all.
var StarkPowers = Powers{
	{0xFFFFFF, 0}, {0xFFD7AF, 0}, {0xFFAF5F, 0}, {0xFF8700, 0}, {0xFF8787, 0},
	{0xFF87D7, 0}, {0xAF87FF, 0}, {0x5FAFFF, 0}, {0x00D7D7, 0}, {0x5FD75F, 0},
	{0xFFFF00, 0},
	{0x5F00AF, 0xFFFFFF}, {0x0000D7, 0xFFFFFF}, {0x005F5F, 0xFFFFFF}, {0x87005F, 0xFFFFFF}, {0x005F00, 0xFFFFFF}, {0x870000, 0xFFFFFF},
}

// ranks has the rank of each face in the classic, the vivid and the stark colours.
var ranks = func() map[color.RGBA]int {
	const firstDark = 11
	all := map[color.RGBA]int{}
	for rank := range len(Powers{}) {
		all[RGB(VividPowers[rank][0])], all[RGB(StarkPowers[rank][0])] = rank, rank
	}
	for i, face := range powerColors {
		all[RGB(face)] = min(i, firstDark) + max(i-firstDark, 0)%(len(Powers{})-firstDark)
	}
	return all
}()

// RankOf returns the place among [Powers] of a block that has the usual colour of a power of two.
func RankOf(l match.Look) (rank int, ok bool) {
	if l.Shape != match.Block || l.Picture != nil || l.Label == "" {
		return 0, false
	}
	rank, ok = ranks[l.Color]
	// A game may well have a tile of its own in one of the stark colours, such as white.
	if face, _ := StarkPowers.At(rank); ok && l.Color == face {
		n, _ := strconv.Atoi(l.Label)
		usual, isPower := ranks[numberLook(n).Color]
		ok = isPower && usual == rank
	}
	return rank, ok
}
