package collection

import (
	"slices"
	"strings"
	"unicode"
)

// A gap is the lines between two maps, before the first or after the last.
type gap []line

func isBlank(l line) bool { return l.kind == blank }

// top returns the lines up to the first blank one, and the rest.
func (g gap) top() (top, rest gap) {
	if i := slices.IndexFunc(g, isBlank); i >= 0 {
		return g[:i], g[i:]
	}
	return g, nil
}

// paragraphs returns the first and the last run of notes.
func (g gap) paragraphs() (first, last gap) {
	for len(g) > 0 {
		top, rest := g.top()
		if len(top) > 0 {
			if last = top; first == nil {
				first = top
			}
		}
		g = rest[min(1, len(rest)):]
	}
	return first, last
}

// best returns the first of the notes that name a map best.
func (g gap) best() line {
	var best line
	for _, l := range g {
		worded := strings.ContainsFunc(l.text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) })
		if l.kind >= prose && l.kind > best.kind && (worded || l.kind >= quoted && l.text != "") {
			best = l
		}
	}
	return best
}

// name names each map from the gaps around it. The notes at the two ends of the collection
// tell which way the others point.
func name(maps []Map, gaps []gap) {
	const longestHeading = 3 // lines; more are about the whole collection
	_, heading := gaps[0].paragraphs()
	if len(heading) > longestHeading && heading.best().kind != title {
		heading = heading[len(heading)-1:]
		if isBlank(gaps[0][len(gaps[0])-1]) && !strings.ContainsAny(heading[0].text[max(len(heading[0].text)-1, 0):], "0123456789") {
			heading = nil
		}
	}
	tail := gaps[len(maps)]
	touching, _ := tail.top()
	ending, _ := tail.paragraphs()
	first, last := heading.best().kind, ending.best().kind
	allBelow := last >= prose && first == blank || last == title && first != title
	allAbove := last < prose && first >= prose && !slices.ContainsFunc(touching, func(l line) bool { return l.kind == remark })

	above := heading
	for i := range maps {
		below, rest := gaps[i+1].top()
		switch {
		case allBelow && below.best().kind == blank && (len(below) == 0 || last == title) && len(touching) == 0:
			below, _ = rest.paragraphs()
			rest = nil
		case allAbove && rest.best().kind == blank && (len(rest) == 0 || below.best().kind == first):
			below, rest = nil, below
		}
		best := above.best()
		if b := below.best(); b.kind > prose && (b.kind > best.kind || b.kind == best.kind && len(touching) > 0) || best.kind == blank && allBelow {
			best = b
		}
		maps[i].Name = best.text
		_, above = rest.paragraphs()
	}
}
