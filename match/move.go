package match

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzles/puzzles/grid"
)

// A Move is one thing that a player asks for. The zero Move is a swipe left.
type Move struct {
	Gesture Gesture
	Dir     grid.Dir
	At, To  grid.Point
	N       int
	Cells   []grid.Point
	Name    string
}

// Equal reports whether m and n are the same move.
func (m Move) Equal(n Move) bool {
	return m.Gesture == n.Gesture && m.Dir == n.Dir && m.At == n.At && m.To == n.To &&
		m.N == n.N && m.Name == n.Name && slices.Equal(m.Cells, n.Cells)
}

// String returns m as "left", "swap 3,4 4,4", "tap 3,4", "column 3",
// "drag 3,4 right 2", "path 0,0 1,0 1,1", "button NAME", "tick" or "choose NAME".
func (m Move) String() string { return gestures[m.Gesture].text(m) }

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
		return Move{}, fmt.Errorf("bad move %s: write %s", quote(text), moveExamples())
	}
	return m, nil
}

func moveExamples() string {
	var examples []string
	for _, g := range Gestures() {
		examples = append(examples, gestures[g].example)
	}
	last := len(examples) - 1
	return strings.Join(examples[:last], ", ") + " or " + examples[last]
}

// A moveReader takes words off the front, and notes if one was not what it should be.
type moveReader struct {
	words []string
	bad   bool
}

func (r *moveReader) move() Move {
	if len(r.words) == 1 && !strings.EqualFold(r.words[0], Tick.String()) {
		return Move{Gesture: Swipe, Dir: r.dir()}
	}
	name := r.word()
	for i := range gestures {
		if row := &gestures[i]; row.read != nil && strings.EqualFold(name, row.name) {
			return row.read(r)
		}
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

// rest takes all the words that are left.
func (r *moveReader) rest() string {
	text := strings.Join(r.words, " ")
	r.words = nil
	return text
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
