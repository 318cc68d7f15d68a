package cli

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"

	"github.com/spf13/pflag"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
)

// addOptionFlags adds a flag for each of a game's options. Those that the user
// sets are collected in chosen.
func addOptionFlags(flags *pflag.FlagSet, info match.Info, chosen map[string]string) error {
	for _, o := range info.Options {
		if flags.Lookup(o.Name) != nil {
			return fmt.Errorf("%s cannot have an option %q: puzzles has a flag of that name", info.Name, o.Name)
		}
		flag := flags.VarPF(optionFlag{o, chosen}, o.Name, "", o.Help)
		if _, ok := o.Default.(bool); ok {
			flag.NoOptDefVal = "true"
		}
	}
	return nil
}

// An optionFlag keeps an option's text, which [match.NewGame] will check.
type optionFlag struct {
	option match.Option
	chosen map[string]string
}

func (f optionFlag) Set(text string) error {
	f.chosen[f.option.Name] = text
	return nil
}

func (f optionFlag) String() string { return fmt.Sprint(f.option.Default) }

func (f optionFlag) Type() string {
	switch f.option.Default.(type) {
	case bool:
		return "bool"
	case string:
		return "WORD"
	case grid.Size:
		return "WxH"
	default:
		return "N"
	}
}

// A seedFlag is --seed, which is random unless it is set.
type seedFlag struct {
	value uint64
	set   bool
}

func (f *seedFlag) addTo(flags *pflag.FlagSet) {
	flags.Var(f, "seed", "start a new game from this number; a seed always gives the same game")
}

func (f *seedFlag) Set(text string) error {
	n, err := strconv.ParseUint(text, 10, 64)
	if err != nil {
		return errors.New("a seed is a whole number from 0 to " + strconv.FormatUint(math.MaxUint64, 10))
	}
	f.value, f.set = n, true
	return nil
}

func (f *seedFlag) String() string { return "" }

func (f *seedFlag) Type() string { return "N" }

func (f *seedFlag) get() uint64 {
	if f.set {
		return f.value
	}
	return rand.Uint64()
}
