// Package planes is plain jewels, a whole row at a time, for bots that play millions
// of moves. Package jewels is the reference that its tests hold it to: from the same
// generator, both give the same game.
package planes

import (
	"math/bits"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
)

const (
	maxSide = 32
	// margin is the number of empty rows above and below the board, which save checks at its edges.
	margin = 2
	// lastRefill is the wave after which the plain rules stop a cascade in a way of their own.
	lastRefill = 50
)

// A Game is a position with its options. It is a plain value, so a copy plays on by itself.
type Game struct {
	Score, Moves int

	size    grid.Size
	kinds   int
	combo   bool
	columns uint32 // a bit for each
	rows    [margin + maxSide + margin]row
}

// New returns an empty board for a game of jewels, unless that has specials.
func New(options match.Options) (Game, bool) {
	size, _ := options["size"].(grid.Size)
	g := Game{size: size, kinds: options.Int("kinds"), combo: options.Text("scoring") == "combo", columns: 1<<size.W - 1}
	return g, !options.Bool("specials")
}

// Load sets the position, if the board is of the game's size, full of plain gems and without a line.
func (g *Game) Load(s match.State) bool {
	if s.Board.Size() != g.size || s.NoRefill {
		return false
	}
	for p, tile := range s.Board.All() {
		if len(tile.Kind) != 1 || tile.Kind < "A" || tile.Kind > "G" || tile.Special != "" {
			return false
		}
		g.rows[margin+p.Y] = g.rows[margin+p.Y].with(allOf(uint32(tile.Kind[0]-'A'+1)), 1<<p.X)
	}
	g.Score, g.Moves = s.Score, s.Moves
	var lines masks
	return !g.findLines(&lines, margin+g.size.H)
}

// Board returns the gems as tiles.
func (g *Game) Board() match.Board {
	board := grid.New[match.Tile](g.size)
	for p := range g.size.Points() {
		if kind := g.rows[margin+p.Y].kindAt(uint(p.X)); kind > 0 {
			board.Set(p, match.Tile{Kind: "ABCDEFG"[kind-1 : kind]})
		}
	}
	return board
}

// Deal starts a new game, on a board that has a move and no line.
func (g *Game) Deal(dice *match.Rand) {
	g.Score, g.Moves = 0, 0
	for swaps := (Swaps{}); swaps.Count == 0; g.FindSwaps(&swaps) {
		g.dealCalmly(dice)
	}
}

// Play makes a legal swap, and lets the board settle. It reports false if that took so
// many waves that the plain rules would have come to another board.
func (g *Game) Play(s Swap, dice *match.Rand) bool {
	y, column := margin+int(s.Y), uint32(1)<<s.X
	if r := g.rows[y]; s.Down {
		g.rows[y], g.rows[y+1] = r.with(g.rows[y+1], column), g.rows[y+1].with(r, column)
		y++
	} else {
		g.rows[y] = r.with(r.right(1), column).with(r.left(1), column<<1)
	}
	g.Moves++
	var lines masks
	for wave := 1; ; wave++ {
		if !g.findLines(&lines, y+1) {
			return wave <= lastRefill+1
		}
		var n int
		n, y = g.collapse(&lines)
		points := n * n / 3
		if g.combo {
			points *= wave
		}
		g.Score += points
		g.fill(dice)
	}
}

// masks hold some cells of each row.
type masks [margin + maxSide + margin]uint32

// findLines sets lines to the cells that are in a line, and reports whether there are any.
// Nothing has changed from row end downward, so no line begins there.
func (g *Game) findLines(lines *masks, end int) bool {
	var found uint32
	var from1Above, from2Above uint32 // the upright lines that began in those rows
	rows := g.rows[margin : end+margin]
	pair := rows[0].like(rows[1])
	for y, r := range rows[:len(rows)-2] {
		pairs, next := r.like(r.right(1)), rows[y+1].like(rows[y+2])
		flat, upright := g.columns&pairs&(pairs>>1), g.columns&pair&next
		cells := flat | flat<<1 | flat<<2 | upright | from1Above | from2Above
		lines[margin+y], found = cells, found|cells
		pair, from1Above, from2Above = next, upright, from1Above
	}
	lines[end], lines[end+1] = from1Above|from2Above, from1Above
	return found != 0
}

// collapse takes out the lines and lets the gems above them fall. It returns how many
// gems that took and the lowest row that changed, and leaves lines empty.
func (g *Game) collapse(lines *masks) (gems, lowest int) {
	for y, columns := range lines[:margin+g.size.H] {
		if columns == 0 {
			continue
		}
		above := row{}
		for i, r := range g.rows[margin : y+1] {
			g.rows[margin+i], above = r.with(above, columns), r
		}
		gems, lowest, lines[y] = gems+bits.OnesCount32(columns), y, 0
	}
	return gems, lowest
}

// fill drops random gems into the gaps, which are all at the top, from the lowest up.
func (g *Game) fill(dice *match.Rand) {
	y := margin
	for y < margin+g.size.H && g.rows[y].gems() != g.columns {
		y++
	}
	for y--; y >= margin; y-- {
		r := g.rows[y]
		for gaps := g.columns &^ r.gems(); gaps != 0; gaps &= gaps - 1 {
			r = r.with(allOf(uint32(dice.IntN(g.kinds)+1)), gaps&-gaps)
		}
		g.rows[y] = r
	}
}

// dealCalmly fills the board, from the bottom row up, with random gems that make no line.
func (g *Game) dealCalmly(dice *match.Rand) {
	for y := margin + g.size.H - 1; y >= margin; y-- {
		below := g.rows[y+1]
		stacked := row{}.with(below, below.like(g.rows[y+2]))
		var r row
		var last, paired uint32 // the kind on the left, and the same if there are two of it
		for x := range uint(g.size.W) {
			calm := (uint32(1)<<g.kinds - 1) << 1 &^ (1<<paired | 1<<stacked.kindAt(x))
			kind := uint32(nthBit[uint8(calm)][dice.IntN(bits.OnesCount32(calm))&7])
			if paired = 0; kind == last {
				paired = kind
			}
			r, last = r.with(allOf(kind), 1<<x), kind
		}
		g.rows[y] = r
	}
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
