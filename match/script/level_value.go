package script

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"github.com/puzzles/puzzles/match"
)

// A levelValue is an item of game(levels=), as level() makes it. It never changes.
type levelValue struct {
	opaque
	drawing *drawing // nil for an empty board
	info    match.LevelInfo
	style   draftStyle
	vars    map[string]string // the encoded starting values that take the place of the game's
	line    int               // of the call of level(), or 0
}

// A drawing is a level's map.
type drawing struct {
	text   string
	padded bool // whether it is from maps(), so that a space is a cell and short rows are padded
	line   int  // of its first row in the script, or 0
}

// levelOf returns the level that is only a map.
func levelOf(d drawing) *levelValue { return &levelValue{opaque: "level", drawing: &d} }

// asLevel reads a level, or a map that stands for one.
func asLevel(v starlark.Value) (*levelValue, bool) {
	if text, ok := starlark.AsString(v); ok {
		return levelOf(drawing{text: text}), true
	}
	l, ok := v.(*levelValue)
	return l, ok
}

// makeLevel is level(). Given a level in place of a map, it returns a copy with the changes.
func makeLevel(thread *starlark.Thread, b *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	var base, style starlark.Value
	var name, intro, outro storyArg
	var vars *starlark.Dict
	var stars starsArg
	err := starlark.UnpackArgs(b.Name(), args, kwargs, "map", &base,
		"name??", &name, "intro??", &intro, "outro??", &outro, "vars??", &vars, "stars??", &stars, "style??", &style)
	if err != nil {
		return nil, err
	}
	l := levelValue{opaque: "level"}
	if given, ok := asLevel(base); ok {
		l = *given
	} else if base != starlark.None {
		return nil, hinted("level: the map is a string, not "+brief(base), `Write level("#.# ...", name="First"), or level(None, ...) for an empty board.`)
	}
	l.line = int(thread.CallFrame(1).Pos.Line)
	c := callOf(thread)
	c.charge((len(intro) + len(outro)) / 8)
	l.info.Name, l.info.Intro, l.info.Outro = cmp.Or(levelName(string(name)), l.info.Name), cmp.Or(string(intro), l.info.Intro), cmp.Or(string(outro), l.info.Outro)
	if stars != nil {
		l.info.Stars = stars
	}
	if style != nil {
		if l.style, err = readStyle(style); err != nil {
			return nil, hinted("level: "+err.Error(), styleHint)
		}
	}
	if vars != nil {
		l.vars, err = c.encodeLevelVars(vars, l.line)
	}
	return &l, err
}

// levelName puts a name on one short line.
func levelName(text string) string { return clip(strings.Join(strings.Fields(text), " "), 60) }

func (c *call) encodeLevelVars(vars *starlark.Dict, line int) (map[string]string, error) {
	encoded := map[string]string{}
	for key, value := range vars.Entries() {
		name, ok := starlark.AsString(key)
		if !ok {
			return nil, hinted(fmt.Sprintf("level: %s cannot be a name in vars", brief(key)), `Write vars={"lives": 5}.`)
		}
		text, err := c.rules.encode(name, value, func() int { return line })
		if err != nil {
			return nil, err
		}
		c.charge(1 + len(text)/4)
		encoded[name] = text
	}
	return encoded, nil
}

// A starsArg is an argument that is the goals for one, two and three stars.
type starsArg []int

func (goals *starsArg) Unpack(v starlark.Value) error {
	items, err := itemsOf(v)
	*goals = make(starsArg, len(items))
	for i := 0; err == nil && i < len(items); i++ {
		(*goals)[i], err = starlark.AsInt32(items[i])
	}
	if err != nil || len(items) != match.MaxStars {
		return hinted("got "+brief(v)+", want three whole numbers", starsHint)
	}
	return nil
}

const starsHint = "Give the scores that earn one, two and three stars, as in stars=[100, 200, 300]. " +
	"In a game without points, give the most moves that do, as in stars=[30, 20, 15]."

// describeLevels holds the levels against the rest of the game, and lists them in its info.
func (r *Rules) describeLevels() error {
	checked := map[*levelValue]bool{}
	for i, l := range r.levels {
		r.info.LevelInfo = append(r.info.LevelInfo, l.info)
		if l.style != (draftStyle{}) {
			r.pending = append(r.pending, func() { r.info.LevelInfo[i].Style = r.finishStyle(l.style, l.line) })
		}
		if checked[l] {
			continue
		}
		checked[l] = true
		for _, name := range slices.Sorted(maps.Keys(l.vars)) {
			if _, declared := r.vars[name]; !declared {
				return r.errorAt(l.line, fmt.Sprintf("level: vars sets %q, which is not in the game's vars", name),
					fmt.Sprintf(`Give it a starting value: game(..., vars={%q: 0}).`, name))
			}
		}
		switch goals := l.info.Stars; {
		case r.info.Unscored && !slices.IsSortedFunc(goals, func(a, b int) int { return cmp.Compare(b, a) }):
			r.warnings.add(r.errorAt(l.line, "the game gives no points, so stars counts moves and should fall", starsHint))
		case !r.info.Unscored && !slices.IsSorted(goals):
			r.warnings.add(r.errorAt(l.line, "the game gives points, so stars counts those and should rise", starsHint))
		}
	}
	return nil
}

// begin sets up a level's board, and those of its variables that the game has not set already.
func (r *Rules) begin(t *match.Turn, l *levelValue) {
	if l.drawing != nil {
		r.lay(t, *l.drawing)
	}
	for name, text := range l.vars {
		t.SetVar(name, cmp.Or(t.Var(name), text))
	}
}

// Vars returns the value that each variable has before setup runs, as a script would write it.
// The level counts from 1, and 0 gives the values in game().
func (r *Rules) Vars(level int) map[string]string {
	vars := maps.Clone(r.vars)
	if level > 0 && level <= len(r.levels) {
		maps.Copy(vars, r.levels[level-1].vars)
	}
	return vars
}
