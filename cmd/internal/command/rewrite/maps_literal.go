package rewrite

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A literal is a string as it is written, in parts.
type literal struct {
	raw   bool
	quote string
	body  []character
}

// A character is one of a literal's, as it is written and as it reads. An escaped line end reads as nothing.
type character struct{ source, value string }

func parseLiteral(source string) (l literal) {
	source, l.raw = strings.CutPrefix(source, "r")
	if l.quote = source[:1]; len(source) >= 6 && strings.HasPrefix(source, strings.Repeat(l.quote, 3)) {
		l.quote = source[:3]
	}
	for body := source[len(l.quote) : len(source)-len(l.quote)]; body != ""; {
		_, size := utf8.DecodeRuneInString(body)
		c := character{body[:size], body[:size]}
		switch {
		case l.raw || body[0] != '\\':
		case body[1] == '\n':
			c = character{body[:2], ""}
		case body[1] >= '0' && body[1] <= '7': // with up to three digits, where Go wants three
			digits := min(len(body)-1-len(strings.TrimLeft(body[1:], "01234567")), 3)
			code, _ := strconv.ParseInt(body[1:1+digits], 8, 32)
			c = character{body[:1+digits], string(rune(code))}
		default:
			if r, _, rest, err := strconv.UnquoteChar(body, body[1]); err == nil {
				c = character{body[:len(body)-len(rest)], string(r)}
			}
		}
		l.body, body = append(l.body, c), body[len(c.source):]
	}
	return l
}

// opening returns what comes before the body.
func (l literal) opening() string {
	if l.raw {
		return "r" + l.quote
	}
	return l.quote
}

// escape returns text as it is written inside the literal.
func (l literal) escape(text string) string {
	if l.raw {
		return text
	}
	return strings.NewReplacer(`\`, `\\`, l.quote[:1], `\`+l.quote[:1]).Replace(text)
}

// joined returns some characters as one.
func joined(characters []character) character {
	var source, value strings.Builder
	for _, c := range characters {
		source.WriteString(c.source)
		value.WriteString(c.value)
	}
	return character{source.String(), value.String()}
}

// fields splits the body at white space. There is one space more than there are rows, and the outer two may be empty.
func (l literal) fields() (rows []character, spaces []string) {
	isSpace := func(c character) bool { return strings.TrimFunc(c.value, unicode.IsSpace) == "" }
	rest := l.body
	take := func(until func(character) bool) character {
		n := slices.IndexFunc(rest, until)
		if n < 0 {
			n = len(rest)
		}
		taken := joined(rest[:n])
		rest = rest[n:]
		return taken
	}
	for {
		if spaces = append(spaces, take(func(c character) bool { return !isSpace(c) }).source); len(rest) == 0 {
			return rows, spaces
		}
		rows = append(rows, take(func(c character) bool { return c.value != "" && isSpace(c) }))
	}
}

// rowsOf returns the rows of the map that a literal holds.
func rowsOf(source string) []string {
	return strings.Fields(joined(parseLiteral(source).body).value)
}

// redrawn returns a map's literal with other rows, in the same quotes and layout.
func redrawn(source string, rows []string) string {
	if slices.Equal(rows, rowsOf(source)) {
		return source
	}
	l := parseLiteral(source)
	old, spaces := l.fields()
	lead, between, tail := spaces[0], spaces[1:max(len(spaces)-1, 1)], spaces[len(spaces)-1]
	if len(between) == 0 {
		between = []string{" "}
		if i := strings.LastIndexByte(lead, '\n'); i >= 0 && !strings.Contains(lead, `\`) {
			between[0] = lead[i:]
		}
	}
	if l.raw && strings.ContainsAny(strings.Join(rows, ""), `\`+l.quote) {
		l.raw, old = false, nil
	}
	var b strings.Builder
	b.WriteString(l.opening() + lead)
	for y, row := range rows {
		if y > 0 {
			b.WriteString(between[min(y, len(between))-1])
		}
		// A bare quote may be safe only where it stood.
		if y < len(old) && old[y].value == row && !strings.HasSuffix(row, l.quote[:1]) {
			b.WriteString(old[y].source)
		} else {
			b.WriteString(l.escape(row))
		}
	}
	return b.String() + tail + l.quote
}
