package match

import (
	"fmt"
	"strconv"
	"strings"
)

// A Tile is what a cell holds: a number, a named kind, or a kind with a number.
// The zero Tile is an empty cell.
type Tile struct {
	Kind    string
	Value   int
	Special string // an extra power, which matching ignores
}

var (
	// Empty is the tile of a cell that holds nothing.
	Empty = Tile{}
	// Wall never moves, matches or clears, and is what lies off the board.
	Wall = Tile{Kind: wallKind}
)

const wallKind = "#"

// MaxValue is the largest number that a tile's text may hold. It leaves room for
// any sum of tiles, and JSON readers keep it exact.
const MaxValue = 1 << 53

// Number returns the tile that shows n.
func Number(n int) Tile {
	if n == 0 {
		return Tile{Kind: "0"} // a visible zero, unlike the zero Tile
	}
	return Tile{Value: n}
}

// IsNumber reports whether t is a number with no named kind.
func (t Tile) IsNumber() bool { return t.Kind == "" && t.Value != 0 || t.Kind == "0" }

// isEmpty and isWall are t == Empty and t == Wall, without a copy of t or a call that compares strings.
func (t *Tile) isEmpty() bool { return t.Kind == "" && t.Value == 0 && t.Special == "" }
func (t *Tile) isWall() bool  { return t.Kind == wallKind && t.Value == 0 && t.Special == "" }

// IsPiece reports whether t is something to play with: neither empty nor a wall.
func (t Tile) IsPiece() bool { return !t.isEmpty() && !t.isWall() }

// Matches reports whether t and u are pieces of the same kind and value. A
// special of no kind matches nothing.
func (t Tile) Matches(u Tile) bool { return t.matches(&u) }

func (t *Tile) matches(u *Tile) bool {
	return t.Value == u.Value && t.Kind == u.Kind && (t.Value != 0 || t.Kind != "" && t.Kind != wallKind)
}

// String returns t as in a board's text: ".", "#", "2", "A", "bomb=3",
// "A:flame" or "*:hyper".
func (t Tile) String() string {
	text := t.Kind
	switch {
	case t == Empty:
		return "."
	case t.Kind == "" && t.Value == 0:
		text = "*"
	case t.Kind == "":
		text = strconv.Itoa(t.Value)
	case t.Value != 0:
		text += "=" + strconv.Itoa(t.Value)
	}
	if t.Special != "" {
		text += ":" + t.Special
	}
	return text
}

// ParseTile reads the text that [Tile.String] writes.
func ParseTile(text string) (Tile, error) {
	switch text {
	case ".":
		return Empty, nil
	case "#":
		return Wall, nil
	}
	if isWord(text) {
		return Tile{Kind: text}, nil
	}
	base, special, hasSpecial := strings.Cut(text, ":")
	tile, err := parseBase(base, hasSpecial)
	if err == nil && hasSpecial {
		tile.Special, err = special, checkName(special)
	}
	if err != nil {
		return Empty, fmt.Errorf("bad tile %s: %w", quote(text), err)
	}
	return tile, nil
}

// isWord reports whether text is a name in small ASCII letters, as scripts give thousands of times a second.
func isWord(text string) bool {
	for _, c := range []byte(text) {
		if c < 'a' || c > 'z' {
			return false
		}
	}
	return text != "" && len(text) <= maxNameLen
}

func parseBase(text string, hasSpecial bool) (Tile, error) {
	if text == "*" && hasSpecial {
		return Empty, nil
	}
	if isInteger(text) {
		n, err := parseValue(text)
		return Number(n), err
	}
	kind, value, hasValue := strings.Cut(text, "=")
	if err := checkName(kind); err != nil {
		return Empty, err
	}
	if kind == "." || kind == "#" || isInteger(kind) || kind == "*" && hasSpecial {
		return Empty, fmt.Errorf("%q cannot name a kind", kind)
	}
	if !hasValue {
		return Tile{Kind: kind}, nil
	}
	n, err := parseValue(value)
	return Tile{Kind: kind, Value: n}, err
}

func isInteger(text string) bool {
	digits := strings.TrimPrefix(text, "-")
	return digits != "" && strings.Trim(digits, "0123456789") == ""
}

func parseValue(text string) (int, error) {
	n, err := strconv.Atoi(text)
	if err != nil || n > MaxValue || n < -MaxValue {
		return 0, fmt.Errorf("a tile's number is a whole number up to %d", MaxValue)
	}
	return n, nil
}
