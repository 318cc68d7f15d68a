package match

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzles/puzzles/grid"
)

// A Gesture is a kind of move. Every renderer can play every gesture.
type Gesture uint8

// The gestures, each with the fields of [Move] that it uses.
const (
	Swipe  Gesture = iota // Dir
	Swap                  // At and To, with At the upper or left one
	Tap                   // At
	Column                // At, the column's top cell
	Drag                  // the row or column through At, N cells toward Dir
	Path                  // Cells
	Button                // Name
)

var gestureNames = [...]string{"swipe", "swap", "tap", "column", "drag", "path", "button"}

// String returns the gesture's name in lower case.
func (g Gesture) String() string { return gestureNames[g] }

// A Move is one thing that a player asks for. The zero Move is a swipe left.
type Move struct {
	Gesture Gesture
	Dir     grid.Dir
	At, To  grid.Point
	N       int
	Cells   []grid.Point
	Name    string
}

// SwapMove returns the move that exchanges a and b, given in either order.
func SwapMove(a, b grid.Point) Move {
	if b.Compare(a) < 0 {
		a, b = b, a
	}
	return Move{Gesture: Swap, At: a, To: b}
}

// Equal reports whether m and n are the same move.
func (m Move) Equal(n Move) bool {
	return m.Gesture == n.Gesture && m.Dir == n.Dir && m.At == n.At && m.To == n.To &&
		m.N == n.N && m.Name == n.Name && slices.Equal(m.Cells, n.Cells)
}

// String returns m as "left", "swap 3,4 4,4", "tap 3,4", "column 3",
// "drag 3,4 right 2", "path 0,0 1,0 1,1" or "button NAME".
func (m Move) String() string {
	if m.Gesture == Swipe {
		return m.Dir.String()
	}
	words := []string{m.Gesture.String()}
	switch m.Gesture {
	case Swap:
		words = append(words, m.At.String(), m.To.String())
	case Tap:
		words = append(words, m.At.String())
	case Column:
		words = append(words, strconv.Itoa(m.At.X))
	case Drag:
		words = append(words, m.At.String(), m.Dir.String(), strconv.Itoa(m.N))
	case Path:
		for _, p := range m.Cells {
			words = append(words, p.String())
		}
	case Button:
		words = append(words, m.Name)
	}
	return strings.Join(words, " ")
}

// ParseMove reads the text that [Move.String] writes, in any letter case.
func ParseMove(text string) (Move, error) {
	for _, d := range grid.Dirs() { // the commonest moves need no cutting into words
		if text == d.String() {
			return Move{Gesture: Swipe, Dir: d}, nil
		}
	}
	r := moveReader{words: strings.Fields(text)}
	m := r.move()
	if r.bad || len(r.words) > 0 {
		return Move{}, fmt.Errorf(`bad move %s: write left, right, up, down, "swap 3,4 4,4", "tap 3,4", `+
			`"column 3", "drag 3,4 right 2", "path 0,0 1,0" or "button NAME"`, quote(text))
	}
	return m, nil
}

// A moveReader takes words off the front, and notes if one was not what it should be.
type moveReader struct {
	words []string
	bad   bool
}

func (r *moveReader) move() Move {
	if len(r.words) == 1 {
		return Move{Gesture: Swipe, Dir: r.dir()}
	}
	switch strings.ToLower(r.word()) {
	case "swap":
		return SwapMove(r.point(), r.point())
	case "tap":
		return Move{Gesture: Tap, At: r.point()}
	case "column":
		return Move{Gesture: Column, At: grid.Pt(r.number(r.word()), 0)}
	case "drag":
		return Move{Gesture: Drag, At: r.point(), Dir: r.dir(), N: r.number(r.word())}
	case "path":
		m := Move{Gesture: Path}
		for len(r.words) > 0 {
			m.Cells = append(m.Cells, r.point())
		}
		return m
	case "button":
		name := strings.Join(r.words, " ")
		r.words = nil
		return Move{Gesture: Button, Name: name}
	}
	r.bad = true
	return Move{}
}

func (r *moveReader) word() string {
	if len(r.words) == 0 {
		r.bad = true
		return ""
	}
	word := r.words[0]
	r.words = r.words[1:]
	return word
}

func (r *moveReader) number(text string) int {
	n, err := strconv.ParseInt(text, 10, 32)
	r.bad = r.bad || err != nil
	return int(n)
}

func (r *moveReader) point() grid.Point {
	x, y, _ := strings.Cut(r.word(), ",")
	return grid.Pt(r.number(x), r.number(y))
}

func (r *moveReader) dir() grid.Dir {
	word, dirs := r.word(), grid.Dirs()
	i := slices.IndexFunc(dirs[:], func(d grid.Dir) bool { return strings.EqualFold(word, d.String()) })
	r.bad = r.bad || i < 0
	return dirs[max(i, 0)]
}
