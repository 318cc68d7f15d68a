package textfile

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/encoding"
)

// A Change replaces the bytes from Start up to End of a file's decoded text.
type Change struct {
	Start, End int
	Text       string // with Unix line ends
}

// ErrDamaged is for a file in which some bytes are no characters, so that a place in its text has no sure place in the file.
var ErrDamaged = errors.New("some of its bytes are not text; save it as UTF-8")

// Splice makes changes, which must not overlap, to the text that [Decode] gives for data. Every other
// byte stays. New text gets the file's encoding, and the line end of the line on which it begins.
// Changes that insert at one place keep their order.
func Splice(data []byte, changes ...Change) ([]byte, error) {
	text := Decode(data)
	encoder := cmp.Or(encodingOf(data), encoding.Nop).NewEncoder()
	places, err := placesOf(text, data, encoder)
	if err != nil {
		return nil, err
	}
	changes = slices.Clone(changes)
	slices.SortStableFunc(changes, func(a, b Change) int { return cmp.Or(a.Start-b.Start, a.End-b.End) })
	var out []byte
	var want strings.Builder
	done, copied := 0, 0 // of text, and of data
	for _, c := range changes {
		if c.Start < done || c.End < c.Start || c.End > len(text) || places[c.Start] < 0 || places[c.End] < 0 {
			return nil, fmt.Errorf("the change of bytes %d to %d overlaps another, or does not fit the text", c.Start, c.End)
		}
		lineEnd, _ := encoder.String("\n")
		if i := nearestLineEnd(text, c.Start); i >= 0 {
			lineEnd = string(data[places[i]:places[i+1]])
		}
		out = append(out, data[copied:places[c.Start]]...)
		for i, line := range strings.Split(c.Text, "\n") {
			encoded, err := encoder.String(line)
			if err != nil {
				return nil, fmt.Errorf("its encoding cannot hold %q; save it as UTF-8", line)
			}
			if i > 0 {
				out = append(out, lineEnd...)
			}
			out = append(out, encoded...)
		}
		want.WriteString(text[done:c.Start] + c.Text)
		done, copied = c.End, places[c.End]
	}
	// A lone CR may meet an LF, and what is left of a file may read as another encoding.
	if out = append(out, data[copied:]...); Decode(out) != want.String()+text[done:] {
		return nil, errors.New("it would not read the same after the change; save it as UTF-8, with one kind of line end")
	}
	return out, nil
}

// placesOf returns the offset in data of each offset in its text, or -1 inside a character.
func placesOf(text string, data []byte, encoder *encoding.Encoder) ([]int, error) {
	encoded := map[rune][]byte{}
	at := 0
	take := func(r rune) bool {
		b, ok := encoded[r]
		if !ok {
			b, _ = encoder.Bytes([]byte(string(r))) // nil for what the encoding lacks
			encoded[r] = b
		}
		if len(b) == 0 || !bytes.HasPrefix(data[at:], b) {
			return false
		}
		at += len(b)
		return true
	}
	take('\uFEFF')
	places := slices.Repeat([]int{-1}, len(text)+1)
	for i, r := range text {
		places[i] = at
		if cr := r == '\n' && take('\r'); !take(r) && !cr {
			return nil, ErrDamaged
		}
	}
	places[len(text)] = at
	return places, nil
}

// nearestLineEnd returns the offset of the first line end from an offset on, or else of the last, or -1.
func nearestLineEnd(text string, from int) int {
	if i := strings.IndexByte(text[from:], '\n'); i >= 0 {
		return from + i
	}
	return strings.LastIndexByte(text, '\n')
}
