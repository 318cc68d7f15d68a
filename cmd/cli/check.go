//go:build !js

package cli

import (
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/puzzles/puzzles/cmd/internal/command/check"
)

func checkVerb() verb {
	var plan check.Plan
	return verb{
		use:       "check FILE",
		short:     "Find a script's faults by playing random games",
		example:   "  puzzles check mygame.star             every level\n  puzzles check mygame.star --level 3   only that one",
		allLevels: true,
		flags: func(flags *pflag.FlagSet) {
			flags.IntVar(&plan.Games, "games", 20, "play `N` games of each level")
			flags.IntVar(&plan.MaxMoves, "max-moves", 200, "leave a game after `N` moves")
			flags.Uint64Var(&plan.Seed, "seed", 1, "the seed `N` of the first game")
		},
		run: func(cmd *cobra.Command, c choice) error {
			if plan.Games < 1 || plan.MaxMoves < 1 {
				return usagef("--games and --max-moves must be at least 1")
			}
			plan.AllLevels = !cmd.Flags().Changed("level")
			defer addBallast()()
			return check.Run(c.game, plan, plainText{cmd.OutOrStdout()}, plainText{cmd.ErrOrStderr()})
		},
	}
}
