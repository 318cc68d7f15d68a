package script

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"go.starlark.net/starlark"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/internal/engine"
)

// A declaration is what a script says in its call of game().
type declaration struct {
	line int // of that call, or 0 before it
	info match.Info
	// title and author are whole, while info has them short enough for a screen.
	title, author string
	levels        []*levelValue
	legend        map[rune]square
	// legendOrder has the characters that the script itself declares.
	legendOrder []rune
	vars        map[string]string // the encoded starting values
	hud         []hudItem
}

const mostButtons, mostStats, longestName = 9, 6, 40

// declareGame is game().
func declareGame(thread *starlark.Thread, b *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	c := callOf(thread)
	if !c.loading || c.rules.line != 0 {
		return nil, hinted("game() is called a second time", "Call it once, at the top of the script.")
	}
	d := declaration{line: int(thread.CallFrame(1).Pos.Line)}
	size := sizeArg{W: 8, H: 8}
	var levels starlark.Value = starlark.Tuple{}
	var players, secret stringsArg
	var buttons buttonsArg
	var tick starlark.Value
	var hand, carry starlark.Value
	var keep, layers, inert stringsArg
	var hud hudArg
	var looks styleArgs
	var field string
	var sounds *starlark.Dict
	var music starlark.Value
	var hints hintsArg
	var marks markArgs
	var undo optionalBool
	legend, vars, options := new(starlark.Dict), new(starlark.Dict), new(starlark.Dict)
	err := starlark.UnpackArgs(b.Name(), args, kwargs, "title", &d.info.Title,
		"size??", &size, "levels??", &levels, "legend??", &legend, "vars??", &vars, "hud??", &hud,
		"buttons??", &buttons, "options??", &options, "help??", &d.info.Help, "author??", &d.info.Author, "field??", &field,
		"intro??", (*storyArg)(&d.info.Intro), "outro??", (*storyArg)(&d.info.Outro), "hints??", &hints, "undo??", &undo,
		"players??", &players, "secret??", &secret,
		"keep??", &keep, "layers??", &layers, "inert??", &inert,
		"tick??", &tick,
		"mark??", &marks.mark, "alphabet??", &marks.alphabet, "boxes??", &marks.boxes,
		"hand??", &hand, "carry??", &carry,
		"style??", &looks.style, "wall??", &looks.wall, "ground??", &looks.ground,
		"sounds??", &sounds, "music??", &music)
	if err != nil {
		return nil, err
	}
	d.title, d.author = clip(d.info.Title, 500), clip(d.info.Author, 500)
	d.info.Size, d.info.Title, d.info.Author = grid.Size(size), clip(d.info.Title, 60), clip(d.info.Author, 60)
	d.info.NoHints, d.info.Advises, d.info.NoUndo = hints.none, hints.own, !undo.or(tick == nil)
	d.info.Inert = inert
	d.setHelp(d.info.Help)
	c.rules.declaration = d
	return starlark.None, cmp.Or(c.rules.setLayers(layers), c.rules.setLevels(levels, legend), c.rules.setVars(vars, hud), c.rules.setKeep(keep),
		c.rules.setPlayers(players, tick != nil), c.rules.setSecret(secret),
		c.rules.setHand(hand), c.rules.setCarry(carry),
		c.rules.setTick(tick), c.rules.setButtons(buttons.names), c.rules.setButtonKeys(buttons.keys),
		c.rules.setMarks(marks),
		c.rules.setOptions(options), c.rules.setField(field), c.rules.setStyle(looks), c.rules.setSounds(sounds, music))
}

// setHelp undoes the line breaks of a long string, and takes its first sentence as the summary.
func (d *declaration) setHelp(text string) {
	d.info.Help = clip(strings.Join(strings.Fields(text), " "), 1000)
	summary, _, _ := strings.Cut(d.info.Help, ". ")
	d.info.Summary = cmp.Or(clip(strings.TrimSuffix(summary, "."), 70), d.info.Title)
}

func (d *declaration) setField(name string) error {
	field, ok := map[string]match.Field{"": match.AutoField, "tray": match.Tray, "chequer": match.Chequer, "flat": match.Flat}[name]
	if !ok {
		return fmt.Errorf(`game: field is "tray", "chequer" or "flat", not %q`, name)
	}
	d.info.Field = field
	return nil
}

func (d *declaration) setButtons(names []string) error {
	if len(names) > mostButtons {
		return errors.New("game: there are at most nine buttons, one for each key from 1 to 9")
	}
	for i, name := range names {
		if name == "" || name != clip(strings.Join(strings.Fields(name), " "), 20) || slices.Contains(names[:i], name) {
			return fmt.Errorf("game: the button %q needs a name of its own, of 1 to 20 characters with single spaces", name)
		}
	}
	d.info.Buttons = names
	return nil
}

var namePattern = regexp.MustCompile(`^\pL[\pL\d_]*$`)

// nameOf reads a dict's key that will be used after a dot.
func nameOf(key starlark.Value, where string) (string, error) {
	name, _ := starlark.AsString(key)
	if !namePattern.MatchString(name) || utf8.RuneCountInString(name) > longestName {
		return "", fmt.Errorf("game: %s cannot be a name in %s; use letters, digits and _", brief(key), where)
	}
	return name, nil
}

func (r *Rules) setVars(vars *starlark.Dict, hud []hudItem) error {
	d := &r.declaration
	d.vars, d.hud = map[string]string{}, hud
	for key, value := range vars.Entries() {
		name, err := nameOf(key, "vars")
		if err != nil {
			return err
		}
		if d.vars[name], err = r.encode(name, value, func() int { return d.line }); err != nil {
			return err
		}
	}
	if len(hud) > mostStats {
		return hinted(fmt.Sprintf("game: hud shows at most %d variables", mostStats), "Take some out of hud; they can stay in vars.")
	}
	for _, item := range hud {
		if err := item.check(vars); err != nil {
			return err
		}
	}
	return nil
}

func (d *declaration) setOptions(options *starlark.Dict) error {
	for key, value := range options.Entries() {
		name, err := nameOf(key, "options")
		if err != nil {
			return err
		}
		if match.ReservedOption(name) {
			return hinted(fmt.Sprintf("game: the option %q would clash with a flag of puzzles itself", name),
				"Give it another name. These are taken: "+strings.Join(engine.ReservedOptions(), ", ")+".")
		}
		option, err := optionOf(name, value)
		if err != nil {
			return fmt.Errorf("game: option %s: %w", name, err)
		}
		d.info.Options = append(d.info.Options, option)
	}
	return nil
}

// optionOf returns the option whose default is v.
func optionOf(name string, v starlark.Value) (match.Option, error) {
	option := match.Option{Name: name, Help: "the game's " + strings.ReplaceAll(name, "_", " ")}
	if _, pair := asPoint(v); pair && name == "size" {
		var size sizeArg
		err := size.Unpack(v)
		return match.SizeOption(grid.Size(size), 1, match.MaxSide), err
	}
	var err error
	switch v := v.(type) {
	case starlark.Bool:
		option.Default = bool(v)
	case starlark.Int:
		option.Default, err = starlark.AsInt32(v)
	case starlark.Float:
		option.Default = float64(v)
	case starlark.String:
		option.Default = string(v)
	default:
		var choices stringsArg
		if choices.Unpack(v) != nil || len(choices) == 0 {
			return option, errors.New("its default must be a number, a string, True, False, or a list of strings to choose from")
		}
		option = match.ChoiceOption(name, option.Help, choices...)
	}
	return option, err
}

// A sizeArg is an argument that is (width, height), or one number for both.
type sizeArg grid.Size

func (s *sizeArg) Unpack(v starlark.Value) error {
	items, err := itemsOf(v)
	if err != nil {
		items = []starlark.Value{v, v}
	}
	p, ok := asPoint(starlark.Tuple(items))
	if !ok || min(p.X, p.Y) < 1 || max(p.X, p.Y) > match.MaxSide {
		return hinted(fmt.Sprintf("a board has 1 to %d cells a side, not %s", match.MaxSide, brief(v)), "Write size=(8, 6) for 8 columns and 6 rows.")
	}
	*s = sizeArg{W: p.X, H: p.Y}
	return nil
}

// A stringsArg is an argument that is a list of strings, or just one.
type stringsArg []string

func (list *stringsArg) Unpack(v starlark.Value) error {
	items, err := itemsOf(v)
	if err != nil {
		items = []starlark.Value{v}
	}
	for _, item := range items {
		s, ok := starlark.AsString(item)
		if !ok {
			return fmt.Errorf("got %s, want a list of strings", item.Type())
		}
		*list = append(*list, s)
	}
	return nil
}

// An optionalBool is an argument whose default depends on the others.
type optionalBool struct{ given, value bool }

func (b *optionalBool) Unpack(v starlark.Value) error {
	b.given = true
	return starlark.UnpackArg(v, &b.value)
}

func (b *optionalBool) or(otherwise bool) bool { return b.value || !b.given && otherwise }
