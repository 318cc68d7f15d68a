package match

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"
)

// The versions of the record format and the save format, which share their header.
const (
	firstVersion = 1
	// secondVersion is that of a game with carried values or a named opponent, of positions with
	// layers, and of a save with an original or a restart.
	secondVersion = 2
	// thirdVersion is that of a real-time game.
	thirdVersion = 3
)

// String returns the record's text, as docs/files.md describes it.
func (r Record) String() string {
	var b strings.Builder
	version := firstVersion
	moves := r.moves()
	for _, move := range moves.from(0) {
		if move.Gesture == Tick {
			version = thirdVersion
			break
		}
	}
	r.writeHeader(&b, "record", version)
	var line []byte
	ticks := 0
	for i, move := range moves.from(0) {
		if move.Gesture == Tick && keepsPace(moves.first(i+1)) {
			ticks++
			continue
		}
		line, ticks = append(move.appendTo(appendTicks(line[:0], ticks)), '\n'), 0
		b.Write(line)
	}
	b.Write(appendTicks(line[:0], ticks))
	b.WriteString("end\n")
	return b.String()
}

// String returns the seconds and then the move, as in "12.500 left".
func (m TimedMove) String() string { return string(m.appendTo(nil)) }

func (m TimedMove) appendTo(text []byte) []byte {
	return append(append(appendSeconds(text, m.When), ' '), m.Move.String()...)
}

func formatSeconds(d time.Duration) string { return string(appendSeconds(nil, d)) }

func appendSeconds(text []byte, d time.Duration) []byte {
	ms := d.Milliseconds()
	return append(strconv.AppendInt(text, ms/1000, 10), '.', byte('0'+ms/100%10), byte('0'+ms/10%10), byte('0'+ms%10))
}

// quoteValue quotes text only if it would not survive as the rest of a line.
func quoteValue(text string) string {
	if quoted := strconv.Quote(text); text == "" || quoted[1:len(quoted)-1] != text || strings.TrimSpace(text) != text {
		return quoted
	}
	return text
}

func (r Record) writeHeader(b *strings.Builder, kind string, version int) {
	line := func(present bool, key string, value any) {
		if present {
			fmt.Fprintln(b, key, value)
		}
	}
	if r.Versus != "" || r.carry != nil || r.Start != nil && len(r.Start.Layers) > 0 {
		version = max(version, secondVersion)
	}
	line(true, "puzzles "+kind, version)
	line(true, "game", quoteValue(r.Game))
	line(true, "revision", quoteValue(r.Revision))
	for _, name := range slices.Sorted(maps.Keys(r.Options)) {
		line(true, "option "+name, quoteValue(r.Options[name]))
	}
	line(r.Level > 0, "level", r.Level)
	line(true, "seed", r.Seed)
	line(r.Daily != "", "daily", r.Daily)
	line(r.Limit > 0, "timed", formatSeconds(r.Limit))
	line(r.Versus != "", "versus", quoteValue(r.Versus))
	line(!r.Began.IsZero(), "began", r.Began.UTC().Format(time.RFC3339Nano))
	line(true, "time", formatSeconds(r.Clock))
	for _, a := range r.Assists {
		line(true, "assisted", a)
	}
	line(r.Changed, "rules", "changed")
	if r.carry != nil {
		r.carry.writeLines(b)
	}
	if r.Start != nil {
		line(true, "start", encodeState(*r.Start))
	}
	if r.Script != "" {
		for text := range strings.SplitSeq(r.Script, "\n") {
			line(true, "|", text)
		}
	}
	b.WriteString("moves\n")
}
