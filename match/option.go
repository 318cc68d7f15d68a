package match

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzles/puzzles/grid"
)

// An Option is a setting that a rule set declares. It becomes one of the game's flags.
type Option struct {
	Name string
	Help string
	// Default gives the option's type too: an int, float64, bool, string or [grid.Size].
	Default any
	// Check, if not nil, is given a value of that type and says what is wrong with it.
	Check func(value any) error
}

// reservedOptions returns the names that are kept for the engine's own flags and
// settings. The list never grows, so a game's option cannot come to clash later.
func reservedOptions() []string {
	return strings.Fields("auto bot check daily depth effort games gif gui help jobs json level max-moves mute " +
		"network new output player record renderer seed server theme timed version versus")
}

// ReservedOption reports whether a name is kept for one of the engine's own flags and
// settings, in any letter case and with _ for -. No name is ever added to those.
func ReservedOption(name string) bool {
	return slices.Contains(reservedOptions(), strings.ReplaceAll(strings.ToLower(name), "_", "-"))
}

// IntOption returns an option that takes a whole number from low to high.
func IntOption(name string, value, low, high int, help string) Option {
	return Option{name, fmt.Sprintf("%s, %d to %d", help, low, high), value, func(v any) error {
		if n, _ := v.(int); n < low || n > high {
			return fmt.Errorf("must be from %d to %d", low, high)
		}
		return nil
	}}
}

// ChoiceOption returns an option that takes one of some words, the first by default.
func ChoiceOption(name, help string, choices ...string) Option {
	list := strings.Join(choices, " or ")
	return Option{name, help + ": " + list, choices[0], func(v any) error {
		if word, _ := v.(string); !slices.Contains(choices, word) {
			return errors.New("must be " + list)
		}
		return nil
	}}
}

// SizeOption returns the option "size", which sets the size of the board.
func SizeOption(value grid.Size, low, high int) Option {
	return Option{"size", fmt.Sprintf("the board, as N or WxH, %d to %d a side", low, high), value, func(v any) error {
		if s, _ := v.(grid.Size); min(s.W, s.H) < low || max(s.W, s.H) > high {
			return fmt.Errorf("must be from %d to %d a side", low, high)
		}
		return nil
	}}
}

// Parse reads a value as a player types it, and checks it.
func (o Option) Parse(text string) (any, error) {
	value, err := parseLike(o.Default, strings.TrimSpace(text))
	if err != nil || o.Check == nil {
		return value, err
	}
	err = o.Check(value)
	if word, ok := value.(string); ok && err != nil && o.Check(strings.ToLower(word)) == nil {
		return strings.ToLower(word), nil
	}
	return value, err
}

func parseLike(example any, text string) (any, error) {
	var value any
	var err error
	var want string
	switch example.(type) {
	case string:
		return text, nil
	case int:
		value, err = strconv.Atoi(text)
		want = "a whole number"
	case float64:
		value, err = strconv.ParseFloat(text, 64)
		want = "a number"
	case bool:
		value, err = strconv.ParseBool(strings.ToLower(text))
		want = "true or false"
	case grid.Size:
		value, err = parseSize(text)
		want = "a size such as 5 or 8x6"
	default:
		return nil, fmt.Errorf("cannot be a %T", example)
	}
	if err != nil {
		return nil, errors.New("must be " + want)
	}
	return value, nil
}

func parseSize(text string) (grid.Size, error) {
	width, height, both := strings.Cut(strings.NewReplacer("X", "x", "×", "x").Replace(text), "x")
	if !both {
		height = width
	}
	w, errW := strconv.Atoi(strings.TrimSpace(width))
	h, errH := strconv.Atoi(strings.TrimSpace(height))
	return grid.Size{W: w, H: h}, errors.Join(errW, errH)
}

// Options hold a value for each of a game's options. Treat them as read-only.
type Options map[string]any

// Int returns a whole-number option, or 0 if there is none of that name.
func (o Options) Int(name string) int { n, _ := o[name].(int); return n }

// Bool returns a true-or-false option, or false if there is none of that name.
func (o Options) Bool(name string) bool { b, _ := o[name].(bool); return b }

// Text returns any option in the form that [Option.Parse] reads.
func (o Options) Text(name string) string {
	if text, ok := o[name].(string); ok {
		return text
	}
	return fmt.Sprint(o[name])
}

// chooseOptions starts from the defaults and applies what the player chose.
func chooseOptions(declared []Option, chosen map[string]string) (Options, error) {
	options := make(Options, len(declared))
	for _, o := range declared {
		if ReservedOption(o.Name) {
			return nil, fmt.Errorf("%s cannot be a game's option: puzzles keeps these names for its own flags: %s", o.Name, strings.Join(reservedOptions(), ", "))
		}
		options[o.Name] = o.Default
		if text, ok := chosen[o.Name]; ok {
			value, err := o.Parse(text)
			if err != nil {
				return nil, fmt.Errorf("%s %w, not %s", o.Name, err, quote(text))
			}
			options[o.Name] = value
		}
	}
	for name := range chosen {
		if _, ok := options[name]; !ok {
			return nil, fmt.Errorf("there is no option %s", quote(name))
		}
	}
	return options, nil
}
