//go:build !js

package cli

import (
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/puzzles/puzzles/cmd/internal/command/pipe"
)

func pipeVerb() verb {
	var seed seedFlag
	return verb{
		use:     "pipe GAME",
		short:   "Play by JSON lines, for bots and tests in any language",
		example: `  echo '{"seed":1,"move":"left"}' | puzzles pipe 2048`,
		flags:   func(flags *pflag.FlagSet) { seed.addTo(flags) },
		run: func(cmd *cobra.Command, c choice) error {
			return pipe.Serve(c.game, seed.get(), cmd.InOrStdin(), cmd.OutOrStdout())
		},
	}
}
