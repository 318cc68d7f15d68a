//go:build !js

package cli

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"github.com/puzzles/puzzles/cmd/internal/app/config"
	"github.com/puzzles/puzzles/cmd/internal/app/daily"
	"github.com/puzzles/puzzles/cmd/internal/online/api"
	"github.com/puzzles/puzzles/cmd/internal/online/client"
	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
)

// optionFlags are a game's own flags: its options, and its level if it has several.
type optionFlags struct {
	chosen map[string]string
	level  int
}

func (f *optionFlags) addTo(flags *pflag.FlagSet, info match.Info, levelHelp string) {
	f.chosen = map[string]string{}
	// A script's option max_jumps is the flag --max-jumps, and --max_jumps too.
	flags.SetNormalizeFunc(func(_ *pflag.FlagSet, name string) pflag.NormalizedName {
		return pflag.NormalizedName(strings.ReplaceAll(name, "_", "-"))
	})
	for _, o := range info.Options {
		if flags.Lookup(o.Name) != nil {
			continue // match.NewGame says why not, or the command has --option
		}
		flag := flags.VarPF(optionFlag{o, f.chosen}, o.Name, "", o.Help)
		if _, ok := o.Default.(bool); ok {
			flag.NoOptDefVal = "true"
		}
	}
	if f.level = min(info.Levels, 1); info.Levels > 0 && flags.Lookup("level") == nil { // tune has its own
		flags.IntVar(&f.level, "level", 1, fmt.Sprintf(levelHelp, info.Levels))
		flags.Lookup("level").DefValue = "0" // which the help leaves out
	}
}

func (f *optionFlags) game(rules match.Rules) (*match.Game, error) {
	if _, err := match.NewGame(rules, nil); err != nil {
		return nil, err // the rules' own fault, and not the command line's
	}
	game, err := match.NewGame(rules, f.chosen)
	if err == nil {
		game, err = game.AtLevel(f.level)
	}
	if err != nil {
		name, problem, _ := strings.Cut(err.Error(), " ")
		return nil, usagef("--%s %s", strings.ReplaceAll(name, "_", "-"), problem)
	}
	return game, nil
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

var errTwoSeeds = usagef("--daily and --seed each choose the seed; keep one")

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

// A dailyFlag is --daily, which is a switch that may also be given a date.
type dailyFlag daily.Day

func (f *dailyFlag) addTo(flags *pflag.FlagSet) {
	flags.VarPF(f, "daily", "", "play today's game, the same for everyone by UTC date; --daily=2026-03-14 plays that day's").NoOptDefVal = "true"
}

func (f *dailyFlag) Set(text string) error {
	on, notSwitch := strconv.ParseBool(text)
	switch date, err := time.Parse(time.DateOnly, text); {
	case on, strings.EqualFold(text, string(daily.Today)):
		*f = dailyFlag(daily.Today)
	case notSwitch == nil:
		*f = ""
	case err != nil:
		return errors.New("a day is a date such as 2026-03-14, or today")
	case date.After(time.Now()):
		return errors.New("that day has not begun, by UTC date")
	default:
		*f = dailyFlag(text)
	}
	return nil
}

func (f *dailyFlag) String() string { return "" }

func (f *dailyFlag) Type() string { return "bool" } // so that the help shows it bare

// A timeFlag is a length of time. A bare number counts seconds.
type timeFlag time.Duration

func (f *timeFlag) addTo(flags *pflag.FlagSet) {
	flags.Var(f, "timed", "end the game after this much playing time, such as 90s or 2m")
}

func (f *timeFlag) Set(text string) error {
	if _, err := strconv.ParseFloat(text, 64); err == nil {
		text += "s"
	}
	d, err := time.ParseDuration(strings.ToLower(text))
	if err != nil || d == 0 || api.CheckTimed(d.Seconds()) != nil {
		return errors.New("a time is from 1s to 24h, written like 90s or 2m30s")
	}
	*f = timeFlag(d.Truncate(time.Millisecond))
	return nil
}

func (f *timeFlag) String() string { return "" }

func (f *timeFlag) Type() string { return "TIME" }

// A themeFlag is --theme, or empty.
type themeFlag string

func (f *themeFlag) addTo(flags *pflag.FlagSet) {
	flags.StringVar((*string)(f), "theme", "", "the `NAME` of a theme: "+strings.Join(render.ThemeNames(), ", "))
}

// or returns the theme that the flag names or, if it is not set, the usual one.
func (f themeFlag) or(usual string) (string, error) {
	if f == "" {
		return usual, nil
	}
	name, err := config.ParseTheme(string(f))
	if err != nil {
		return "", usagef("--theme %w, not %q", err, f)
	}
	return name, nil
}

// A serverFlag is --server, or empty.
type serverFlag client.Server

func (f *serverFlag) Set(text string) error {
	server, err := client.ParseServer(text)
	*f = serverFlag(server)
	return err
}

func (f *serverFlag) String() string { return "" }

func (f *serverFlag) Type() string { return "URL" }
