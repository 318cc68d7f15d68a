// Command puzzles-server hosts a gallery of games and their leaderboards.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/puzzles/puzzles/cmd/internal/system/version"
)

// The exit codes.
const (
	exitFailure = 1
	exitUsage   = 2
)

// A failure is an error that is no mistake in the command line.
type failure struct{ error }

func failed(err error) error {
	if err == nil {
		return nil
	}
	return failure{err}
}

func main() {
	cobra.MousetrapHelpText = "" // a double click in Windows should serve, not explain
	cobra.EnableCommandSorting = false
	os.Exit(run(context.Background(), os.Args[1:], os.Stdout, os.Stderr))
}

// run carries out a command line, and returns the exit code.
func run(ctx context.Context, args []string, out, errOut io.Writer) int {
	root := newRoot()
	root.SetArgs(args)
	root.SetOut(out)
	root.SetErr(errOut)
	switch cmd, err := root.ExecuteContextC(ctx); {
	case errors.As(err, new(failure)):
		fmt.Fprintln(errOut, "puzzles-server:", err)
		return exitFailure
	case err != nil:
		fmt.Fprintf(errOut, "puzzles-server: %v\nSee %s --help.\n", err, cmd.CommandPath())
		return exitUsage
	}
	return 0
}

func newRoot() *cobra.Command {
	f := &flags{}
	root := &cobra.Command{
		Use: "puzzles-server",
		Long: `Host a gallery of games, and leaderboards that check each score by replay.

With no command, it serves. The commands look after the tables, also while a
server runs: give them the same --db.`,
		Example: `  puzzles-server --games entries
  puzzles-server --listen :8048 --db postgres://jam@localhost/jam --games entries
  puzzles-server list`,
		Version:                    version.String(),
		SilenceErrors:              true,
		SilenceUsage:               true,
		SuggestionsMinimumDistance: 2,
		Args:                       refuseArguments,
		PersistentPreRunE:          func(*cobra.Command, []string) error { return f.check() },
		RunE: func(cmd *cobra.Command, _ []string) error {
			ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
			defer stop()
			context.AfterFunc(ctx, stop) // so that a second signal ends the program at once
			return failed(serve(ctx, *f))
		},
	}
	root.SetVersionTemplate("{{.Name}} {{.Version}}\n")
	f.addTo(root)
	root.AddCommand(f.listCommand(), f.renameCommand(), f.hideCommand(), f.restoreCommand(), f.closeCommand(), f.reopenCommand(), f.exportCommand())
	return root
}

// refuseArguments does not repeat the argument, which may be a URL with a password.
func refuseArguments(root *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	if near := root.SuggestionsFor(args[0]); len(near) > 0 {
		return fmt.Errorf("there is no such command; did you mean %s?", near[0])
	}
	return errors.New("there is no such command; name a folder with --games, and a database with --db")
}
