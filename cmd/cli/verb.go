//go:build !js

package cli

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mitchellh/go-wordwrap"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/puzzles/puzzles/cmd/internal/app"
	"github.com/puzzles/puzzles/cmd/internal/app/catalog"
	"github.com/puzzles/puzzles/cmd/internal/command/suggest"
	"github.com/puzzles/puzzles/match"
)

// A verb is a command that does something with a GAME, and takes that game's
// options as flags.
type verb struct {
	use, short, example string
	flags               func(*pflag.FlagSet)
	run                 func(cmd *cobra.Command, c choice) error
	// onScreen is set if what a script prints goes to a panel and not to standard
	// error, and if the game can be picked there and need not be named.
	onScreen bool
	// allLevels is set if, without --level, the verb goes through them all.
	allLevels bool
}

// levelHelp is the help of --level, with a place for the number of levels.
func (v verb) levelHelp() string {
	switch {
	case v.allLevels:
		return "play only level `N`, 1 to %d (default: all)"
	case v.onScreen:
		return "play level `N`, 1 to %d (default: where you left off)"
	}
	return "play level `N`, 1 to %d (default 1)"
}

// A choice is the game that a command line names.
type choice struct {
	entry   catalog.Entry
	game    *match.Game
	options map[string]string // as the flags set them
	output  *app.Relay
}

// gameCommand returns the command of a verb. Which flags there are depends on the
// game, so the command parses its own.
func (p *program) gameCommand(v verb) *cobra.Command {
	cmd := &cobra.Command{
		Use: v.use, Short: v.short, Example: v.example,
		Args:               cobra.ArbitraryArgs,
		DisableFlagParsing: true,
		ValidArgsFunction:  p.complete,
		RunE:               func(cmd *cobra.Command, args []string) error { return p.runVerb(v, cmd, args) },
	}
	cmd.Flags().SortFlags = false
	v.flags(cmd.Flags())
	return cmd
}

func (p *program) runVerb(v verb, cmd *cobra.Command, args []string) error {
	flags := cmd.Flags()
	flags.SetOutput(io.Discard)
	c := choice{output: new(app.Relay)}
	if !v.onScreen {
		c.output.SendTo(linesTo(cmd.ErrOrStderr()))
	}
	var rules match.Rules
	var own optionFlags
	name, named := p.gameArgument(flags, args)
	if named {
		var err error
		if c.entry, err = p.findGame(name, cmd); err != nil {
			return err
		}
		if !v.onScreen {
			tell(cmd, p.notices(c.entry)...)
		}
		if rules, err = c.entry.Load(c.output.Send); err != nil {
			return err
		}
		own.addTo(flags, rules.Info(), v.levelHelp())
	}
	line := strings.TrimSpace(cmd.CommandPath() + " " + name)
	if err := flags.Parse(args); err != nil {
		return flagError(flags, line, err)
	}
	switch {
	case flags.Changed("help") && named:
		return showHelp(cmd, line, rules.Info())
	case flags.Changed("help"):
		return cmd.Help()
	case flags.Changed("version"):
		_, err := fmt.Fprintln(cmd.OutOrStdout(), cmd.Name(), cmd.Version)
		return err
	case !named && v.onScreen:
		return v.run(cmd, c)
	case !named:
		return usagef("name a game, as in: %s 2048\nSee them all with: puzzles list", line)
	case flags.NArg() > 1:
		return usagef("one game at a time: %q is one word too many", flags.Arg(1))
	}
	var err error
	if c.game, err = own.game(rules); err != nil {
		return err
	}
	c.options = own.chosen
	return v.run(cmd, c)
}

// gameArgument finds GAME among args, before the game's own flags are known.
func (p *program) gameArgument(known *pflag.FlagSet, args []string) (string, bool) {
	guess := ""
	for i := 0; i < len(args); i++ {
		name, isFlag := strings.CutPrefix(args[i], "-")
		if !isFlag {
			return args[i], true
		}
		flag := known.Lookup(strings.TrimPrefix(name, "-"))
		if len(name) == 1 {
			flag = known.ShorthandLookup(name)
		}
		takesNothing := strings.Contains(name, "=") || len(name) == 1 && flag == nil || flag != nil && flag.NoOptDefVal != ""
		if takesNothing || i+1 == len(args) || flag == nil && strings.HasPrefix(args[i+1], "--") {
			continue
		}
		i++
		// An unknown flag may be one of the game's that takes no value.
		if flag == nil && p.namesGame(args[i]) {
			guess = args[i]
		}
	}
	return guess, guess != ""
}

// flagError adds the cure to an error in the flags of a command line.
func flagError(flags *pflag.FlagSet, line string, err error) error {
	cure := fmt.Sprintf("See %s --help.", line)
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		var names []string
		flags.VisitAll(func(f *pflag.Flag) { names = append(names, f.Name) })
		if name, ok := suggest.Nearest(unknown.GetSpecifiedName(), names); ok {
			cure = fmt.Sprintf("Did you mean --%s?", name)
		}
	}
	return usagef("%w\n%s", err, cure)
}

func showHelp(cmd *cobra.Command, line string, info match.Info) error {
	_, err := fmt.Fprintf(plainText{cmd.OutOrStdout()}, "%s\n\n%s\n\nUsage:\n  %s [flags]\n\nFlags:\n%s",
		info.Title, wordwrap.WrapString(info.Help, helpWidth), line, cmd.Flags().FlagUsagesWrapped(helpWidth))
	return err
}

const helpWidth = 79

// complete offers games for the first argument, and then that game's flags.
func (p *program) complete(cmd *cobra.Command, args []string, word string) ([]string, cobra.ShellCompDirective) {
	var offers []string
	name, named := p.gameArgument(cmd.Flags(), args)
	if !named {
		files, _ := filepath.Glob(word + "*" + catalog.Extension) // a bad pattern matches nothing
		offers = append(p.games.Names(), files...)
	} else if entry, err := p.findGame(name, cmd); err == nil {
		if rules, err := entry.Load(nil); err == nil {
			for _, o := range rules.Info().Options {
				offers = append(offers, cobra.CompletionWithDesc("--"+o.Name, o.Help))
			}
		}
	}
	offers = slices.DeleteFunc(offers, func(offer string) bool { return !strings.HasPrefix(offer, word) })
	return offers, cobra.ShellCompDirectiveNoFileComp
}
