package match

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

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
// "drag 3,4 right 2", "path 0,0 1,0 1,1", "button NAME", "choose NAME", "tick",
// "mark 3,4", "type 3,4 7", "place 0 3,4" or "relocate 0,0 3,4".
func (m Move) String() string { return gestures[m.Gesture].text(m) }

// maxMoveSize is over twice the text of a path through all cells of the largest board.
const maxMoveSize = 64 << 10

// ParseMove reads the text that [Move.String] writes, in any letter case.
func ParseMove(text string) (Move, error) {
	for _, d := range grid.Dirs() { // the commonest moves need no cutting into words
		if text == d.String() {
			return Move{Gesture: Swipe, Dir: d}, nil
		}
	}
	if len(text) > maxMoveSize {
		return Move{}, fmt.Errorf("the move %s is longer than the limit of %d KiB", quote(text), maxMoveSize>>10)
	}
	r := moveReader{text: strings.TrimSpace(text)}
	m := r.move()
	if r.bad || r.text != "" {
		return Move{}, fmt.Errorf("bad move %s: write %s", quote(text), moveExamples())
	}
	return m, nil
}

func moveExamples() string {
	var examples []string
	for _, g := range allGestures() {
		examples = append(examples, gestures[g].example)
	}
	last := len(examples) - 1
	return strings.Join(examples[:last], ", ") + " or " + examples[last]
}

// A moveReader takes words off the front, and notes if one was not what it should be.
type moveReader struct {
	text string // with no space at either end
	bad  bool
}

func (r *moveReader) move() Move {
	if !strings.ContainsFunc(r.text, unicode.IsSpace) && !strings.EqualFold(r.text, Tick.String()) {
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
	word := r.text
	if i := strings.IndexFunc(word, unicode.IsSpace); i >= 0 {
		word = word[:i]
	}
	r.text, r.bad = strings.TrimSpace(r.text[len(word):]), r.bad || word == ""
	return word
}

// rest takes all the words that are left.
func (r *moveReader) rest() string {
	var words strings.Builder
	for r.text != "" {
		if words.WriteString(r.word()); r.text != "" {
			words.WriteByte(' ')
		}
	}
	return words.String()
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
