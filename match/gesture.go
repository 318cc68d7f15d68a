package match

import (
	"iter"
	"slices"

	"github.com/puzzles/puzzles/grid"
)

// A Gesture is a kind of move. Every renderer can play every gesture. Each constant
// says which fields of [Move] it uses.
type Gesture uint8

// A gestureRow is all that the engine knows of one gesture. Each has a file of its own, which adds its row.
type gestureRow struct {
	name    string // the first word of its moves' text
	example string // for the message about a move that cannot be read
	text    func(m Move) string
	read    func(r *moveReader) Move // what follows the name; nil if the text does not begin with that
	// fits reports whether a move is well formed. Its At is known to be on the board.
	fits func(g *Game, m Move, board Board) bool
	// candidates yields moves to try, until that returns false, and reports whether it got
	// to the end. Seeded bots pick among them, so their order never changes.
	candidates func(g *Game, s State, yield func(Move) bool) bool
}

// gestures is an array, as bots look a gesture up for every move that they try.
var gestures [32]gestureRow

// allGestures returns all the gestures that there are.
func allGestures() []Gesture {
	var all []Gesture
	for g, row := range gestures {
		if row.name != "" {
			all = append(all, Gesture(g))
		}
	}
	return all
}

// String returns the gesture's name in lower case.
func (g Gesture) String() string { return gestures[g].name }

// fits reports whether m is a well-formed move of this game in s.
func (g *Game) fits(m Move, s *State) bool {
	if choices := g.choices(*s); choices != nil {
		return m.answers(choices)
	}
	board := s.Board
	return slices.Contains(g.info.Gestures, m.Gesture) && m.Dir <= grid.Down && board.Size().Contains(m.At) &&
		gestures[m.Gesture].fits(g, m, board) && !g.stopped(m, s) && !s.misplaced(m)
}

// plainCandidates yields the moves that fit s, apart from paths.
func (g *Game) plainCandidates(s State) iter.Seq[Move] {
	return func(yield func(Move) bool) {
		if choices := g.choices(s); choices != nil {
			for _, name := range choices {
				if !yield(Move{Gesture: Choose, Name: name}) {
					break
				}
			}
			return
		}
		offer := func(m Move) bool { return !gestures[m.Gesture].fits(g, m, s.Board) || g.stopped(m, &s) || yield(m) }
		for _, gesture := range g.info.Gestures {
			if !gestures[gesture].candidates(g, s, offer) {
				return
			}
		}
	}
}

// fromEachCell returns the candidates of a gesture whose moves begin at a cell, in reading order.
func fromEachCell(from func(p grid.Point, size grid.Size, yield func(Move) bool) bool) func(*Game, State, func(Move) bool) bool {
	return func(_ *Game, s State, yield func(Move) bool) bool {
		size := s.Board.Size()
		for p := range size.Points() {
			if !from(p, size, yield) {
				return false
			}
		}
		return true
	}
}

// cellGesture returns the row of a gesture that only picks a cell.
func cellGesture(g Gesture, name string) gestureRow {
	return gestureRow{
		name: name, example: `"` + name + ` 3,4"`,
		text: func(m Move) string { return name + " " + m.At.String() },
		read: func(r *moveReader) Move { return Move{Gesture: g, At: r.point()} },
		fits: func(*Game, Move, Board) bool { return true },
		candidates: fromEachCell(func(p grid.Point, _ grid.Size, yield func(Move) bool) bool {
			return yield(Move{Gesture: g, At: p})
		}),
	}
}
