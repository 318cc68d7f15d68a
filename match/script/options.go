package script

import (
	"errors"
	"fmt"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/starlarkstruct"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/internal/engine"
)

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

func optionValues(options match.Options) starlark.Value {
	fields := make(starlark.StringDict, len(options))
	for name, value := range options {
		switch value := value.(type) {
		case int:
			fields[name] = starlark.MakeInt(value)
		case float64:
			fields[name] = starlark.Float(value)
		case bool:
			fields[name] = starlark.Bool(value)
		case string:
			fields[name] = starlark.String(value)
		case grid.Size:
			fields[name] = starlark.Tuple{starlark.MakeInt(value.W), starlark.MakeInt(value.H)}
		}
	}
	return starlarkstruct.FromStringDict(starlark.String("options"), fields)
}
