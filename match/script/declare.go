package script

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"go.starlark.net/starlark"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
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
	var (
		players, secret, keep, layers, inert stringsArg
		tick, hand, relocate, music          starlark.Value
		field                                string
		buttons                              buttonsArg
		hud                                  hudArg
		hints                                hintsArg
		undo                                 optionalBool
		looks                                styleArgs
		marks                                markArgs
		sounds                               *starlark.Dict
	)
	legend, vars, options := new(starlark.Dict), new(starlark.Dict), new(starlark.Dict)
	err := unpackArgs(b.Name(), args, kwargs, "title", &d.info.Title,
		"size??", &size, "levels??", &levels, "legend??", &legend, "vars??", &vars, "hud??", &hud,
		"buttons??", &buttons, "options??", &options, "help??", &d.info.Help, "author??", &d.info.Author, "field??", &field,
		"intro??", (*storyArg)(&d.info.Intro), "outro??", (*storyArg)(&d.info.Outro), "hints??", &hints, "undo??", &undo,
		"players??", &players, "secret??", &secret,
		"keep??", &keep, "layers??", &layers, "inert??", &inert,
		"tick??", &tick,
		"mark??", &marks.mark, "alphabet??", &marks.alphabet, "boxes??", &marks.boxes,
		"hand??", &hand, "relocate??", &relocate,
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
		c.rules.setHand(hand), c.rules.setRelocate(relocate),
		c.rules.setTick(tick), c.rules.setButtons(buttons.names), c.rules.setButtonKeys(buttons.keys),
		c.rules.setMarks(marks),
		c.rules.setOptions(options), c.rules.setField(field), c.rules.setStyle(looks), c.rules.setSounds(sounds, music))
}

// setHelp undoes the line breaks of a long string, and takes its first sentence as the summary.
func (d *declaration) setHelp(text string) {
	d.info.Help = oneLine(text, 1000)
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
