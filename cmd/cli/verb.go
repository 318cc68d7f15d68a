package cli

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/mitchellh/go-wordwrap"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/puzzles/puzzles/cmd/internal/suggest"
	"github.com/puzzles/puzzles/match"
)

// A verb is a command that does something with a GAME, and takes that game's
// options as flags.
type verb struct {
	use, short, example string
	flags               func(*pflag.FlagSet)
	run                 func(cmd *cobra.Command, game *match.Game) error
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
	chosen := map[string]string{}
	var rules match.Rules
	if name, ok := p.gameArgument(flags, args); ok {
		var err error
		if rules, err = p.findGame(name, cmd); err != nil {
			return err
		}
		if err := addOptionFlags(flags, rules.Info(), chosen); err != nil {
			return err
		}
	}
	if err := flags.Parse(args); err != nil {
		return flagError(cmd, rules, err)
	}
	switch {
	case flags.Changed("help"):
		return showHelp(cmd, rules)
	case flags.Changed("version"):
		_, err := fmt.Fprintln(cmd.OutOrStdout(), cmd.Name(), cmd.Version)
		return err
	case rules == nil:
		return usagef("name a game, as in: %s 2048\nSee them all with: puzzles list", cmd.CommandPath())
	case flags.NArg() > 1:
		return usagef("one game at a time: %q is one word too many", flags.Arg(1))
	}
	game, err := match.NewGame(rules, chosen)
	if err != nil {
		return usagef("--%w", err)
	}
	return v.run(cmd, game)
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
		takesNothing := strings.Contains(name, "=") || len(name) == 1 || flag != nil && flag.NoOptDefVal != ""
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

// commandLine is how the user named the command, with the game if there is one.
func commandLine(cmd *cobra.Command, rules match.Rules) string {
	if rules == nil {
		return cmd.CommandPath()
	}
	return cmd.CommandPath() + " " + rules.Info().Name
}

func flagError(cmd *cobra.Command, rules match.Rules, err error) error {
	cure := fmt.Sprintf("See %s --help.", commandLine(cmd, rules))
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		var names []string
		cmd.Flags().VisitAll(func(f *pflag.Flag) { names = append(names, f.Name) })
		if name, ok := suggest.Nearest(unknown.GetSpecifiedName(), names); ok {
			cure = fmt.Sprintf("Did you mean --%s?", name)
		}
	}
	return usagef("%w\n%s", err, cure)
}

func showHelp(cmd *cobra.Command, rules match.Rules) error {
	if rules == nil {
		return cmd.Help()
	}
	info := rules.Info()
	_, err := fmt.Fprintf(cmd.OutOrStdout(), "%s: %s\n\n%s\n\nUsage:\n  %s [flags]\n\nFlags:\n%s",
		info.Title, info.Summary, wordwrap.WrapString(info.Help, helpWidth), commandLine(cmd, rules), cmd.Flags().FlagUsagesWrapped(helpWidth))
	return err
}

const helpWidth = 79

// complete offers games for the first argument, and then that game's flags.
func (p *program) complete(cmd *cobra.Command, args []string, word string) ([]string, cobra.ShellCompDirective) {
	var offers []string
	name, named := p.gameArgument(cmd.Flags(), args)
	if !named {
		for _, rules := range p.games {
			offers = append(offers, cobra.CompletionWithDesc(rules.Info().Name, rules.Info().Summary))
		}
	} else if rules, err := p.findGame(name, cmd); err == nil {
		for _, o := range rules.Info().Options {
			offers = append(offers, cobra.CompletionWithDesc("--"+o.Name, o.Help))
		}
	}
	offers = slices.DeleteFunc(offers, func(offer string) bool { return !strings.HasPrefix(offer, word) })
	return offers, cobra.ShellCompDirectiveNoFileComp
}
