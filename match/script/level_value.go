package script

import (
	"cmp"
	"fmt"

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
	err := unpackArgs(b.Name(), args, kwargs, "map", &base,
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
func levelName(text string) string { return oneLine(text, 60) }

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
