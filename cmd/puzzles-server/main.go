// Command puzzles-server hosts a gallery of games and their leaderboards.
package main

import (
	"context"
	"fmt"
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

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // so that a second signal ends the program at once
	var f flags
	started := false
	cmd := &cobra.Command{
		Use:   "puzzles-server",
		Short: "Host a gallery of games, and leaderboards that check each score by replay",
		Example: `  puzzles-server --games entries
  puzzles-server --listen :8048 --db postgres://jam@localhost/jam --games entries`,
		Version:       version.String(),
		SilenceErrors: true,
		SilenceUsage:  true,
		Args:          func(_ *cobra.Command, args []string) error { return f.check(args) },
		RunE: func(*cobra.Command, []string) error {
			started = true
			return serve(ctx, f)
		},
	}
	cobra.MousetrapHelpText = "" // a double click in Windows should serve, not explain
	cmd.SetVersionTemplate("{{.Name}} {{.Version}}\n")
	f.addTo(cmd.Flags())
	switch err := cmd.Execute(); {
	case err != nil && started:
		fmt.Fprintln(os.Stderr, "puzzles-server:", err)
		os.Exit(exitFailure)
	case err != nil:
		fmt.Fprintf(os.Stderr, "puzzles-server: %v\nSee puzzles-server --help.\n", err)
		os.Exit(exitUsage)
	}
}
