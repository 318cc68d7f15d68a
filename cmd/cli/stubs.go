//go:build !js

package cli

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/puzzles/puzzles/cmd/internal/command/starter"
)

func stubsCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "stubs [FOLDER]",
		Short: "Write " + starter.StubsFile + ", which gives editors completion for scripts",
		Args:  arguments(0, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			path := filepath.Join(cmp.Or(args...), starter.StubsFile)
			if old, err := os.ReadFile(path); err == nil && !starter.IsStubs(string(old)) {
				return fmt.Errorf("%s already exists and is not ours; remove it first", path)
			}
			if err := os.WriteFile(path, []byte(starter.Stubs), 0o666); err != nil {
				return err
			}
			_, err := fmt.Fprintf(cmd.OutOrStdout(), "Wrote %s. Have your editor open .star files as Python.\n", path)
			return err
		},
	}
}
