package term

import (
	"strconv"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/puzzles/puzzles/render/internal/widget"
)

// widthOf returns the columns that text takes, measured as tcell measures them.
func widthOf(text string) int { return uniseg.StringWidth(text) }

// cut splits text after as many whole characters as fit some columns.
func cut(text string, room int) (head, rest string) {
	for rest = text; rest != ""; {
		_, after, width, _ := uniseg.FirstGraphemeClusterInString(rest, -1)
		if room -= width; room < 0 {
			break
		}
		rest = after
	}
	return text[:len(text)-len(rest)], rest
}

// truncate fits text to some columns, and shows where it had to stop.
func truncate(text string, room int) string {
	const dots = "..."
	if widthOf(text) <= room {
		return text
	}
	if room <= 2*len(dots) {
		text, _ = cut(text, room)
		return text
	}
	text, _ = cut(text, room-len(dots))
	return text + dots
}

// shorten fits a label to some columns, by whole words if it can.
func shorten(label string, room int) string {
	head, rest := cut(label, room)
	if i := strings.LastIndex(head, " "); i > 0 && rest != "" && rest[0] != ' ' {
		return head[:i]
	}
	return head
}

// wrap breaks a paragraph into lines of some columns.
func wrap(text string, room int) []string {
	room = max(room, 4) // enough for the widest character
	return widget.Wrap(text, func(line string) (string, string) { return cut(line, room) })
}

// abbreviate shortens a tile's label for some columns. A number is never cut, which
// would make it another: 131072 becomes 128k, and stays that long if there is no room.
func abbreviate(label string, room int) string {
	n, err := strconv.Atoi(label)
	if err != nil {
		return truncate(label, room)
	}
	unit := 1000
	if n%1024 == 0 {
		unit = 1024
	}
	for _, suffix := range "kMGTPE" {
		if len(label) <= room || n/unit == 0 {
			break
		}
		n /= unit
		label = strconv.Itoa(n) + string(suffix)
	}
	return label
}
