//go:build unix

package term

import (
	"bytes"
	"strconv"
)

// A shortener rewrites a frame from tcell so that it shows the same in fewer bytes. Wherever
// the style changes, tcell resets all of it and sets both colours, even for a space.
type shortener struct {
	out        []byte
	want, sent textStyle
	known      bool // whether sent is what the terminal has
	plainSet   bool // whether it is known to be in its usual character set
	row        int  // of its cursor, or 0 if that is not known
	column     int
}

// A textStyle holds the parameters of the sequences that set it, which are empty for the defaults.
type textStyle struct {
	ink, paper []byte
	attrs      uint16 // a bit for each of the parameters 1 to 9
}

// shorten returns a frame in fewer bytes, which are valid until the next call.
func (s *shortener) shorten(frame []byte) []byte {
	*s = shortener{out: s.out[:0]}
	styled := false // whether want is all of the style, which it is from the first reset on
	for len(frame) > 0 {
		n := tokenLength(frame)
		token, last := frame[:n], frame[n-1]
		frame = frame[n:]
		control := n > 2 && token[0] == '\x1b' && token[1] == '['
		switch {
		case string(token) == "\x1b(B", string(token) == "\x0f":
			if !s.plainSet {
				s.out, s.plainSet = append(s.out, token...), true
			}
		case control && last == 'm' && (styled || n == 3) && s.want.apply(token[2:n-1]):
			styled = true
		case control && last == 'H':
			s.move(token)
		default:
			if styled {
				s.setStyle(last == ' ' && n == 1)
			}
			s.out = append(s.out, token...)
			switch {
			case token[0] >= ' ' && (n == 1 || isBlock(token)):
				s.column++
			case control && last == 'm': // one that it does not know
				styled, s.known = false, false
			case token[0] < ' ':
				s.row, s.plainSet = 0, false
			default: // terminals differ on the widths of other characters
				s.row = 0
			}
		}
	}
	if styled {
		s.setStyle(false)
	}
	return s.out
}

// isBlock reports whether a character in UTF-8 is one of the block elements, U+2580 to U+259F.
func isBlock(c []byte) bool { return len(c) == 3 && c[0] == 0xE2 && c[1] == 0x96 && c[2] < 0xA0 }

// tokenLength returns the length of the control sequence or the character at the start of some output.
func tokenLength(p []byte) int {
	n := 1
	switch {
	case bytes.HasPrefix(p, []byte("\x1b[")):
		for n = 2; n < len(p) && p[n] < '@'; {
			n++
		}
		return min(n+1, len(p))
	case bytes.HasPrefix(p, []byte("\x1b(")):
		return min(3, len(p))
	case p[0] >= 0x80:
		for n < len(p) && p[n]&0xC0 == 0x80 {
			n++
		}
		if n == 1 && len(p) > 1 && p[1] >= ' ' { // in another encoding than UTF-8, two bytes may be one character
			n++
		}
	}
	return n
}

// apply changes a style by the parameters of one sequence, if it knows them all.
func (t *textStyle) apply(params []byte) bool {
	next := *t
	for more := true; more; {
		all := params
		var code []byte
		code, params, more = bytes.Cut(params, []byte(";"))
		if string(code) == "38" || string(code) == "48" { // and 5 with an index, or 2 with three channels
			fields := 2
			if bytes.HasPrefix(params, []byte("2;")) {
				fields = 4
			}
			for range fields {
				_, params, more = bytes.Cut(params, []byte(";"))
			}
		}
		whole := bytes.TrimSuffix(all[:len(all)-len(params)], []byte(";"))
		switch {
		case len(code) == 0, string(code) == "0":
			next = textStyle{}
		case len(code) == 1:
			next.attrs |= 1 << (code[0] - '0')
		case len(code) == 2 && (code[0] == '3' || code[0] == '9'):
			next.ink = whole
		case len(code) == 2 && code[0] == '4', len(code) == 3 && code[0] == '1' && code[1] == '0':
			next.paper = whole
		default:
			return false
		}
	}
	*t = next
	return true
}

// setStyle sends as much of the wanted style as the terminal lacks. A plain space needs no ink.
func (s *shortener) setStyle(space bool) {
	want, start := s.want, len(s.out)
	if space && want.attrs == 0 && s.known && s.sent.attrs == 0 && (want.paper != nil || s.sent.paper == nil) {
		want.ink = s.sent.ink
	}
	s.out = append(s.out, "\x1b["...)
	if !s.known || s.sent.attrs&^want.attrs != 0 || want.ink == nil && s.sent.ink != nil || want.paper == nil && s.sent.paper != nil {
		s.out, s.sent = append(s.out, "0;"...), textStyle{}
	}
	for code := range byte(10) {
		if (want.attrs&^s.sent.attrs)>>code&1 != 0 {
			s.out = append(s.out, '0'+code, ';')
		}
	}
	if !bytes.Equal(want.ink, s.sent.ink) {
		s.out = append(append(s.out, want.ink...), ';')
	}
	if !bytes.Equal(want.paper, s.sent.paper) {
		s.out = append(append(s.out, want.paper...), ';')
	}
	if s.sent, s.known = want, true; len(s.out) == start+2 {
		s.out = s.out[:start]
	} else {
		s.out[len(s.out)-1] = 'm'
	}
}

// move puts the cursor somewhere, by a step to the right if that will do.
func (s *shortener) move(sequence []byte) {
	y, x, _ := bytes.Cut(sequence[2:len(sequence)-1], []byte(";"))
	row, _ := strconv.Atoi(string(y)) // what is not a number leaves the place unknown
	column, _ := strconv.Atoi(string(x))
	if row > 0 && row == s.row && column > s.column {
		s.out = append(strconv.AppendInt(append(s.out, "\x1b["...), int64(column-s.column), 10), 'C')
	} else {
		s.out = append(s.out, sequence...)
	}
	s.row, s.column = row, column
}
