//go:build !js

package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"github.com/puzzles/puzzles/cmd/internal/app/catalog"
	"github.com/puzzles/puzzles/cmd/internal/system/home"
	"github.com/puzzles/puzzles/cmd/internal/system/version"
	"github.com/puzzles/puzzles/match"
)

// Main runs the program with the process's arguments, and exits. The given games
// come before the bundled ones. Renderers must be registered by then.
func Main(games ...match.Rules) {
	p := &program{games: catalog.New(games...).WithFolder(home.Games()), folder: home.Games()}
	os.Exit(p.runAndAlert(os.Args[1:], os.Stderr, messageBox()))
}

// A program is one run of puzzles.
type program struct {
	games  catalog.Catalog
	folder string // of the player's own scripts
}

// The exit codes.
const (
	exitFailure = 1
	exitUsage   = 2
)

// A usageError is a wrong command line.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// runAndAlert runs the program. If that fails and there is an alert, it gets the message too.
func (p *program) runAndAlert(args []string, stderr io.Writer, alert func(message string)) int {
	var message strings.Builder
	code := p.run(args, plainText{io.MultiWriter(&message, stderr)}) // stderr comes last, as it may be closed
	if code != 0 && alert != nil {
		alert(strings.TrimSpace(message.String()))
	}
	return code
}

func (p *program) run(args []string, stderr io.Writer) (code int) {
	defer func() {
		if bug := recover(); bug != nil {
			if os.Getenv("PUZZLES_DEBUG") != "" {
				fmt.Fprintf(stderr, "%s\n", debug.Stack())
			}
			fmt.Fprintf(stderr, "puzzles: internal error: %v\nSet PUZZLES_DEBUG=1 to see where.\n", bug)
			code = exitFailure
		}
	}()
	root := p.rootCommand()
	root.SetArgs(args)
	err := root.Execute()
	if err == nil {
		return 0
	}
	if fault, ok := errors.AsType[*match.SourceError](err); ok && fault.Error() == err.Error() {
		fmt.Fprintln(stderr, err) // editors jump to a line that begins with file:line
	} else {
		fmt.Fprintln(stderr, "puzzles:", strings.TrimSpace(err.Error()))
	}
	if errors.As(err, new(usageError)) {
		return exitUsage
	}
	return exitFailure
}

func (p *program) rootCommand() *cobra.Command {
	cobra.MousetrapHelpText = "" // a double click in Windows should play, not explain
	cobra.EnableCommandSorting = false
	root := p.gameCommand(p.playVerb())
	root.Version = version.String()
	root.SilenceErrors, root.SilenceUsage = true, true
	root.Flags().BoolP("version", "v", false, "print the version")
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return usagef("%w\nSee %s --help.", err, cmd.CommandPath())
	})
	root.AddCommand(p.listCommand(), p.scoresCommand(), p.replayCommand(), configCommand(),
		newCommand(), p.gameCommand(checkVerb()), p.editCommand(), stubsCommand(), p.soundCommand(), p.gameCommand(p.exportVerb()),
		p.gameCommand(simVerb()), p.gameCommand(tuneVerb()), p.gameCommand(pipeVerb()), trainCommand())
	p.giveWay(root)
	return root
}

// arguments accepts from least to most arguments.
func arguments(least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) > most:
			return usagef("%q is one word too many\nUsage: %s", args[most], cmd.UseLine())
		case len(args) < least:
			return usagef("an argument is missing\nUsage: %s", cmd.UseLine())
		}
		return nil
	}
}
