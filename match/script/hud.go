package script

import (
	"cmp"
	"fmt"
	"image/color"
	"math"
	"strings"
	"unicode"

	"go.starlark.net/starlark"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/internal/limit"
)

// A hudItem is a var that is shown beside the board. To a script it is the result of bar() or goals().
type hudItem struct {
	opaque
	name  string
	most  starlark.Value // for a bar, a number or the name of a var
	color color.RGBA
	goals bool
}

// makeBar is bar().
func makeBar(_ *starlark.Thread, b *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	const hint = `Write bar("health", "most", "red") to measure one var against another, or bar("health", 10).`
	item := hudItem{opaque: "bar"}
	paint := (*colorArg)(&item.color)
	if err := unpackArgs(b.Name(), args, kwargs, "var", &item.name, "most", &item.most, "color??", paint, "colour??", paint); err != nil {
		return nil, hinted(err.Error(), hint)
	}
	_, named := item.most.(starlark.String)
	if most, _ := starlark.AsFloat(item.most); !named && !(most > 0) {
		return nil, hinted("bar: the most is a var's name or a number above 0, not "+brief(item.most), hint)
	}
	return item, nil
}

// A hudArg is an argument that is a list of names, bars and goals, or just one.
type hudArg []hudItem

func (hud *hudArg) Unpack(v starlark.Value) error {
	items := oneOrMore(v)
	for _, item := range items {
		switch item := item.(type) {
		case starlark.String:
			*hud = append(*hud, hudItem{name: string(item)})
		case hudItem:
			*hud = append(*hud, item)
		default:
			return fmt.Errorf("got %s, want a list of strings and bars", item.Type())
		}
	}
	return nil
}

// reads returns the names of the vars that an item shows.
func (item hudItem) reads() []string {
	if most, ok := item.most.(starlark.String); ok {
		return []string{item.name, string(most)}
	}
	return []string{item.name}
}

// check says what is wrong with an item, given the starting values of the vars.
func (item hudItem) check(vars *starlark.Dict) error {
	for _, name := range item.reads() {
		value, found, _ := vars.Get(starlark.String(name)) // a string can always be hashed
		hint := fmt.Sprintf(`Give it a starting value: vars={%q: 0}.`, name)
		if !found {
			return hinted(fmt.Sprintf("game: hud names %q, which is not in vars", name), hint)
		}
		if _, ok := readGoals(value); item.goals && !ok {
			return hinted(fmt.Sprintf("game: goals are a dict from tile to whole number, and %s starts as %s", name, brief(value)), goalsHint)
		}
		if _, isNumber := starlark.AsFloat(value); item.most != nil && !isNumber {
			return hinted(fmt.Sprintf("game: a bar measures numbers, and %s starts as %s", name, brief(value)), hint)
		}
	}
	return nil
}

// Report implements [match.Reporter] with the variables named in hud.
func (r *Rules) Report(t *match.Turn) []match.Stat {
	c := r.newCall(t)
	defer c.release()
	stats := make([]match.Stat, len(r.hud))
	for i, item := range r.hud {
		stats[i] = r.stat(item, &c.vars)
	}
	return stats
}

func (r *Rules) stat(item hudItem, vars *variables) match.Stat {
	label := []rune(strings.ReplaceAll(item.name, "_", " "))
	label[0] = unicode.ToUpper(label[0])
	stat := match.Stat{Label: string(label), Value: "?"}
	value, err := vars.Attr(item.name)
	most := item.most
	if name, ok := most.(starlark.String); ok && err == nil {
		most, err = vars.Attr(string(name))
	}
	if err != nil {
		return stat
	}
	if item.goals {
		if goals, ok := readGoals(value); ok {
			stat.Value, stat.Goals = cmp.Or(goalsText(goals), "-"), goals
		}
		return stat
	}
	if stat.Value, stat.Tiles = display(value); most == nil {
		var tooLarge bool
		if stat.Pieces, tooLarge = piecesIn(value); stat.Pieces != nil {
			stat.Value = piecesText(stat.Pieces)
		} else if tooLarge {
			r.warnings.add(r.errorAt(r.line, fmt.Sprintf("hud cannot draw %s: a piece there spans at most %d cells a side", item.name, limit.PieceSide), ""))
		}
		return stat
	}
	limit, _ := display(most)
	stat.Value, stat.Tiles, stat.Bar = stat.Value+"/"+limit, nil, &match.Bar{Color: item.color}
	have, _ := starlark.AsFloat(value)
	if full, _ := starlark.AsFloat(most); full > 0 && !math.IsNaN(have/full) {
		stat.Bar.Share = min(max(have/full, 0), 1)
	}
	return stat
}

// display returns a value as text and, if it is one or a few tiles, as those.
// In a list, numbers and names stand for tiles; alone, they are a count or a word.
func display(v starlark.Value) (string, []match.Tile) {
	const mostShown = 6
	items := oneOrMore(v)
	_, isList := v.(*starlark.List)
	var words []string
	var tiles []match.Tile
	for _, item := range items[:min(len(items), mostShown)] {
		_, isTile := item.(tile)
		switch t, err := asTile(item); {
		case item == starlark.None:
			words = append(words, "-")
		case err == nil && (isTile || isList):
			if words = append(words, t.String()); t.IsPiece() {
				tiles = append(tiles, t)
			}
		default:
			words = append(words, textOf(item))
		}
	}
	return clip(strings.Join(words, " "), 24), tiles
}
