//go:build !js

package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/puzzles/puzzles/cmd/internal/app/config"
	"github.com/puzzles/puzzles/cmd/internal/system/home"
)

func configCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "config",
		Short: "Print where your files are, and a config file to start from",
		Args:  arguments(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			_, err := fmt.Fprintf(cmd.OutOrStdout(), `# Config, if you save this text there: %s
# Saves, scores and records:            %s
# Your own games, for the picker:       %s
# Set %s to keep all of them in one folder of your choice.

%s`, home.Config(), home.Data(), home.Games(), home.Variable, config.Default)
			return err
		},
	}
}
