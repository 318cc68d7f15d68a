package match

import (
	"cmp"
	"errors"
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
	// secondVersion is that of a game with carried values or a named opponent, of positions with layers, and of a save with an original or a restart.
	secondVersion = 2
	// thirdVersion is that of a real-time game.
	thirdVersion = 3
)

// maxAssists leaves room for kinds of help that later releases may add.
const maxAssists = 16

// maxFieldsSize bounds the lines of a header, apart from the script. Read, they take many times their size.
const maxFieldsSize = 8 << 20

// ErrNewerFormat is matched by the error for a record or a save from a later release.
var ErrNewerFormat = errors.New("is from a newer version of puzzles")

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

func parseSeconds(text string) (time.Duration, error) {
	if whole, fraction, _ := strings.Cut(text, "."); len(fraction) == 3 { // as we write it, which is read faster
		seconds, errSeconds := strconv.ParseUint(whole, 10, 32)
		ms, errMS := strconv.ParseUint(fraction, 10, 32)
		if errSeconds == nil && errMS == nil {
			return time.Duration(seconds*1000+ms) * time.Millisecond, nil
		}
	}
	d, err := time.ParseDuration(text + "s")
	if err != nil || d < 0 {
		return 0, fmt.Errorf("%s is not a number of seconds", quote(text))
	}
	return d, nil
}

// word quotes text only if it would not survive as the rest of a line.
func word(text string) string {
	if quoted := strconv.Quote(text); text == "" || quoted[1:len(quoted)-1] != text || strings.TrimSpace(text) != text {
		return quoted
	}
	return text
}

func unword(text string) string {
	if unquoted, err := strconv.Unquote(text); err == nil && text[0] == '"' {
		return unquoted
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
	line(true, "game", word(r.Game))
	line(true, "revision", word(r.Revision))
	for _, name := range slices.Sorted(maps.Keys(r.Options)) {
		line(true, "option "+name, word(r.Options[name]))
	}
	line(r.Level > 0, "level", r.Level)
	line(true, "seed", r.Seed)
	line(r.Daily != "", "daily", r.Daily)
	line(r.Limit > 0, "timed", formatSeconds(r.Limit))
	line(r.Versus != "", "versus", word(r.Versus))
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

// ParseRecord reads the text that [Record.String] writes.
func ParseRecord(text string) (Record, error) {
	r, err := ParsePackedRecord(text)
	return r.unpacked(), err
}

// ParsePackedRecord is [ParseRecord] for a text that may be long. It leaves Moves nil, and keeps the
// moves packed in no more memory than their text. [Record.Len] and [Record.Move] give them.
func ParsePackedRecord(text string) (Record, error) {
	r := Record{packed: listFor(text)}
	var ticks tickReader
	ended := false
	err := r.parse(text, "record", func(key, rest string) error {
		if ended {
			return errors.New("there is more after the end")
		}
		if ended = key == "end"; ended {
			return nil
		}
		if key == "ticks" {
			var err error
			if r.packed, err = ticks.read(r.packed, rest); err == nil {
				r.Clock = max(r.Clock, r.packed.at(r.packed.len-1).When)
			}
			return err
		}
		move, err := parseTimedMove(key, rest)
		r.packed, r.Clock = r.packed.append(move), max(r.Clock, move.When)
		return err
	})
	// A cut is likely to spoil the last move, which is then not the fault to name.
	if !ended && (err == nil || r.packed.len > 0 && !hasEnd(text)) {
		err = errors.New(`the record is cut off: its last line is not "end"`)
	}
	return r, err
}

func hasEnd(text string) bool {
	text = strings.TrimSpace(text)
	first, _ := cutWord(text[strings.LastIndex(text, "\n")+1:])
	return first == "end"
}

func parseTimedMove(seconds, move string) (TimedMove, error) {
	when, err := parseSeconds(seconds)
	if err != nil {
		return TimedMove{}, err
	}
	m, err := ParseMove(move)
	return TimedMove{m, when}, err
}

// cutWord splits off a line's first word, in lower case.
func cutWord(line string) (first, rest string) {
	line = strings.TrimSpace(line)
	if i := strings.IndexFunc(line, func(r rune) bool { return r == ' ' || r == '\t' }); i >= 0 {
		line, rest = line[:i], strings.TrimSpace(line[i:])
	}
	return strings.ToLower(line), rest
}

// parse reads the header of a record or a save into r, and gives each later line to body.
func (r *Record) parse(text, kind string, body func(key, rest string) error) error {
	if len(text) > MaxRecordSize {
		return fmt.Errorf("the %s is larger than the limit of %d MiB", kind, MaxRecordSize>>20)
	}
	r.Options = map[string]string{}
	var script strings.Builder
	started, seeded, inBody, number, fieldsSize := false, false, false, 0, 0
	for line := range strings.Lines(strings.TrimPrefix(text, "\uFEFF")) {
		number++
		var err error
		switch key, rest := cutWord(line); {
		case key == "":
		case !started:
			if err := checkFormat(line, kind); err != nil {
				return err
			}
			started = true
		case inBody:
			err = body(key, rest)
		case line[0] == '|':
			script.WriteString(strings.TrimPrefix(strings.TrimRight(line[1:], "\r\n"), " "))
			script.WriteByte('\n')
		case key == "moves":
			inBody = true
		case fieldsSize+len(line) > maxFieldsSize:
			err = fmt.Errorf("the header is larger than the limit of %d MiB", maxFieldsSize>>20)
		default:
			fieldsSize += len(line)
			// A copy of the value lets the whole text be freed.
			err, seeded = r.parseField(key, strings.Clone(rest)), seeded || key == "seed"
		}
		if err != nil {
			return fmt.Errorf("line %d: %w", number, err)
		}
	}
	r.Script = strings.TrimSuffix(script.String(), "\n")
	switch {
	case !started:
		return checkFormat("", kind)
	case !inBody:
		return fmt.Errorf("the %s is cut off before its moves", kind)
	case r.Game == "":
		return fmt.Errorf("the %s names no game", kind)
	case !seeded:
		return fmt.Errorf("the %s has no seed", kind)
	}
	return nil
}

func checkFormat(line, kind string) error {
	var version int
	if _, err := fmt.Sscanf(strings.ToLower(strings.TrimSpace(line)), "puzzles "+kind+" %d", &version); err != nil || version < 1 {
		return fmt.Errorf(`this is not a %s: it does not begin "puzzles %[1]s %d"`, kind, firstVersion)
	}
	if version > thirdVersion {
		return fmt.Errorf("the %s %w: its format is %d, and this reads %d", kind, ErrNewerFormat, version, thirdVersion)
	}
	return nil
}

func (r *Record) parseField(key, value string) (err error) {
	switch key {
	case "game":
		r.Game = unword(value)
	case "revision":
		r.Revision = unword(value)
	case "option":
		name, text, _ := strings.Cut(value, " ")
		r.Options[name] = unword(strings.TrimSpace(text))
	case "level":
		r.Level, err = strconv.Atoi(value)
	case "seed":
		r.Seed, err = strconv.ParseUint(value, 10, 64)
	case "daily":
		r.Daily = value
		_, err = time.Parse(time.DateOnly, value)
	case "timed":
		r.Limit, err = parseSeconds(value)
	case "versus":
		r.Versus = strings.ToLower(unword(value))
	case "began":
		r.Began, err = time.Parse(time.RFC3339Nano, strings.ToUpper(value))
	case "time":
		r.Clock, err = parseSeconds(value)
	case "assisted":
		if len(r.Assists) == maxAssists {
			return fmt.Errorf("there are more kinds of help than the limit of %d", maxAssists)
		}
		a := Assist(strings.ToLower(value))
		if err = checkName(value); !slices.Contains(r.Assists, a) {
			r.Assists = append(r.Assists, a)
		}
	case "rules":
		r.Changed = true
	case "won", "carried":
		r.carry = cmp.Or(r.carry, new(carry))
		err = r.carry.parseLine(key, value)
	case "start":
		r.Start = new(State)
		if *r.Start, err = decodeState(value); err != nil {
			return err
		}
	default:
		return fmt.Errorf("%s is not a line of the header", quote(key))
	}
	if err != nil {
		return fmt.Errorf("bad %s %s", key, quote(value))
	}
	return nil
}
