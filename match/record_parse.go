package match

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
)

// maxAssists leaves room for kinds of help that later releases may add.
const maxAssists = 16

// maxFieldsSize bounds the lines of a header, apart from the script.
const maxFieldsSize = 8 << 20

// ErrNewerFormat is matched by the error for a record or a save from a later release.
var ErrNewerFormat = errors.New("is from a newer version of puzzles")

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
		r.Game = unquoteValue(value)
	case "revision":
		r.Revision = unquoteValue(value)
	case "option":
		if len(r.Options) == maxEntries {
			return errTooManyEntries
		}
		name, text, _ := strings.Cut(value, " ")
		r.Options[name] = unquoteValue(strings.TrimSpace(text))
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
		r.Versus = strings.ToLower(unquoteValue(value))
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
		if err = r.carry.parseLine(key, value); errors.Is(err, errTooManyEntries) {
			return err
		}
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

func unquoteValue(text string) string {
	if unquoted, err := strconv.Unquote(text); err == nil && text[0] == '"' {
		return unquoted
	}
	return text
}
