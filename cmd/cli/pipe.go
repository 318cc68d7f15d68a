package cli

import (
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/puzzles/puzzles/cmd/internal/pipe"
	"github.com/puzzles/puzzles/match"
)

func pipeVerb() verb {
	var seed seedFlag
	return verb{
		use:     "pipe GAME",
		short:   "Play by JSON lines, for bots and tests in any language",
		example: `  echo '{"seed":1,"move":"left"}' | puzzles pipe 2048`,
		flags:   func(flags *pflag.FlagSet) { seed.addTo(flags) },
		run: func(cmd *cobra.Command, game *match.Game) error {
			return pipe.Serve(game, seed.get(), cmd.InOrStdin(), cmd.OutOrStdout())
		},
	}
}
