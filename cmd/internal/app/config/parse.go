package config

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
)

// maxNames is far more than a config needs. The decoder compares each name with all the others.
const maxNames = 2000

// An entry is one key of the file, with its place. Names are folded.
type entry struct {
	table, key      string
	values          []string // one, or the items of a list
	line, tableLine int
}

// text returns the value as it would be typed after a flag; [8, 6] is the size 8x6.
func (e entry) text() string { return strings.Join(e.values, "x") }

// fold makes names that differ in letter case, or in - and _, the same.
func fold(name string) string { return strings.ReplaceAll(strings.ToLower(name), "-", "_") }

// parse lists the file's keys. It uses the library's parser directly, since a
// decoder keeps no lines.
func (c *Config) parse(text string) ([]entry, error) {
	text = strings.ReplaceAll(text, "\u00a0", " ") // as in text copied from a web page
	booleans := regexp.MustCompile(`(?im)=[ \t]*(true|false)[ \t]*(#|$)`)
	data := []byte(booleans.ReplaceAllStringFunc(text, strings.ToLower))
	r := reader{data: data, line: 1, lines: map[[2]string]int{}, config: c}
	var parser unstable.Parser
	var table []string
	for parser.Reset(data); parser.NextExpression() && r.err == nil; {
		if node := parser.Expression(); node.Kind == unstable.KeyValue {
			r.add(table, node)
		} else {
			table = r.path(nil, node)
			r.tableLine = r.line
		}
	}
	if r.err != nil {
		return nil, r.err
	}
	// Only the decoder knows all that is not TOML, and where.
	err := toml.Unmarshal(data, new(map[string]any))
	if err == nil {
		return r.entries, nil
	}
	line, message := 0, strings.TrimPrefix(err.Error(), "toml: ")
	if bad, ok := errors.AsType[*toml.DecodeError](err); ok {
		var column int
		line, column = bad.Position()
		message = nameCharacter(message, data, line, column)
	}
	if parser.Error() != nil {
		message += "\nText goes in straight quotes, as in theme = \"dark\" or size = \"8x6\"."
	}
	return nil, c.errorAt(line, "%s", message)
}

// nameCharacter mends a message of the decoder, which takes the first byte of a character
// for all of it, and so calls a curly quote â. Line and column count from 1, in bytes.
func nameCharacter(message string, data []byte, line, column int) string {
	lines := strings.Split(string(data), "\n")
	if line < 1 || line > len(lines) {
		return message
	}
	text := lines[line-1]
	for i, r := range text {
		if first := rune(text[i]); i+utf8.RuneLen(r) >= column && r >= utf8.RuneSelf {
			return strings.NewReplacer(
				fmt.Sprintf("%#U", first), fmt.Sprintf("%#U", r), string(first), string(r),
			).Replace(message)
		}
	}
	return message
}

type reader struct {
	config  *Config
	data    []byte
	entries []entry
	lines   map[[2]string]int // of each table and key so far
	err     error

	offset, line, tableLine, names int
}

// path returns a node's key under a table, and moves on to its line.
func (r *reader) path(table []string, node *unstable.Node) []string {
	path := slices.Clip(table)
	for parts := node.Key(); parts.Next(); {
		r.names++
		path = append(path, fold(string(parts.Node().Data)))
		for ; r.offset < int(parts.Node().Raw.Offset); r.offset++ {
			if r.data[r.offset] == '\n' {
				r.line++
			}
		}
	}
	if r.names > maxNames && r.err == nil {
		r.err = r.config.errorAt(r.line, "there are more keys and tables than the limit of %d", maxNames)
	}
	return path
}

func (r *reader) add(table []string, node *unstable.Node) {
	path, value := r.path(table, node), node.Value()
	if len(table) == 0 {
		r.tableLine = r.line
	}
	if value.Kind == unstable.InlineTable {
		for inner := value.Children(); inner.Next() && r.err == nil; {
			r.add(path, inner.Node())
		}
		return
	}
	e := entry{table: strings.Join(path[:len(path)-1], "."), key: path[len(path)-1], line: r.line, tableLine: r.tableLine}
	if value.Kind == unstable.Array {
		for items := value.Children(); items.Next(); {
			if kind := items.Node().Kind; kind == unstable.Array || kind == unstable.InlineTable {
				r.err = r.config.errorAt(e.line, "the list of %q may hold only words and numbers", e.key)
			}
			e.values = append(e.values, string(items.Node().Data))
		}
	} else {
		e.values = []string{string(value.Data)}
	}
	name := [2]string{e.table, e.key}
	if first, twice := r.lines[name]; twice {
		r.err = r.config.errorAt(e.line, "%q is set twice, first on line %d", e.key, first)
	}
	r.entries, r.lines[name] = append(r.entries, e), e.line
}
