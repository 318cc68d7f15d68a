package look

import (
	"math/bits"
	"strconv"

	"github.com/puzzles/puzzles/match"
)

// powerColors are for 2, 4, 8 and so on. Past the last, those from 8192 repeat.
var powerColors = [...]uint32{
	0xEEE4DA, 0xEDE0C8, 0xF2B179, 0xF59563, 0xF67C5F, 0xF65E3B, 0xEDCF72, 0xEDCC61, 0xEDC850, 0xEDC53F, 0xEDC22E,
	0x3C3A32, 0x6B3FA0, 0x2B5FB8, 0x12808A, 0x2E7D32, 0xB0286B, 0x8A4B12, 0x1B2A6B, 0x8E1B1B, 0x55606B,
}

// otherColors are for all other numbers. There are 17, a prime that tells apart
// the small numbers, the multiples of three and most of Fibonacci's.
var otherColors = [...]uint32{
	0x8FA3B0, 0x9CD3EA, 0xD9A441, 0x6CC4A1, 0xC77DBA, 0x5B9BD5, 0xE58A7B, 0x9B7FD4, 0x4E8F8B,
	0xB5C95A, 0xD4638F, 0x4F7CAC, 0xC98F5A, 0x5DAF6B, 0x7A6BB5, 0xCF5C4F, 0x3FA7B8,
}

func numberLook(n int) match.Look {
	look := match.Look{Shape: match.Block, Label: strconv.Itoa(n)}
	if n < 2 || n&(n-1) != 0 {
		look.Color = RGB(otherColors[uint(n)%uint(len(otherColors))])
		return look
	}
	const repeatFrom = 12
	rank := bits.Len(uint(n)) - 2
	if rank >= len(powerColors) {
		rank = repeatFrom + (rank-repeatFrom)%(len(powerColors)-repeatFrom)
	}
	look.Color, look.Ink = RGB(powerColors[rank]), RGB(0xF9F6F2)
	if rank < 2 {
		look.Ink = RGB(0x776E65)
	}
	return look
}
