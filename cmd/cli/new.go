//go:build !js

package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/puzzles/puzzles/cmd/internal/app/catalog"
	"github.com/puzzles/puzzles/cmd/internal/command/edit"
	"github.com/puzzles/puzzles/cmd/internal/command/starter"
	"github.com/puzzles/puzzles/cmd/internal/system/textfile"
)

func newCommand() *cobra.Command {
	var from, levels string
	cmd := &cobra.Command{
		Use:     "new NAME",
		Short:   "Write NAME.star, a game of your own that plays at once",
		Example: "  puzzles new mygame\n  puzzles new mygame --from fibonacci\n  puzzles new mygame --from crates --levels collection.xsb",
		Args:    arguments(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			path := args[0]
			if !strings.EqualFold(filepath.Ext(path), catalog.Extension) {
				path += catalog.Extension
			}
			name := catalog.File(path).Name
			if strings.Trim(name, ". ") == "" {
				return usagef("%q cannot name a game; try: puzzles new mygame", args[0])
			}
			source, ok := starter.Script(name, strings.ToLower(from))
			if !ok {
				return unknownGame(from, starter.Origins(), "--from takes "+strings.Join(starter.Origins(), ", "))
			}
			wrote := path
			if cmd.Flags().Changed("levels") {
				made, err := importLevels(cmd, name, from, levels)
				if err != nil {
					return err
				}
				source, wrote = made.Script, fmt.Sprintf("%s with %d of %d levels", path, made.Levels, made.Levels+len(made.LeftOut))
			}
			if err := create(path, source); err != nil {
				return err
			}
			program, file := cmd.Root().Name(), shellWord(path)
			text := fmt.Sprintf("Wrote %s. Play it with: %s %s\nEach time you save it, the running game changes.\n", wrote, program, file)
			if edit.HasMaps(path) {
				text += fmt.Sprintf("Paint its levels with: %s edit %s\n", program, file)
			}
			_, err := fmt.Fprint(plainText{cmd.OutOrStdout()}, text)
			return err
		},
	}
	cmd.Flags().StringVar(&from, "from", "", "start from the bundled `GAME` and not the template")
	cmd.Flags().StringVar(&levels, "levels", "", "with --from crates, take the levels from a Sokoban collection in `FILE`")
	_ = cmd.RegisterFlagCompletionFunc("from", cobra.FixedCompletions(starter.Origins(), cobra.ShellCompDirectiveNoFileComp)) // the flag exists
	return cmd
}

// importLevels makes a game of the collection in a file, and names the levels that it leaves out.
func importLevels(cmd *cobra.Command, name, from, file string) (starter.Import, error) {
	const largest = 16 << 20 // solutions take far more room than the levels
	if !strings.EqualFold(from, starter.SokobanOrigin) || file == "" {
		return starter.Import{}, usagef("--levels takes a Sokoban collection, and goes with --from %s", starter.SokobanOrigin)
	}
	text, err := textfile.Read(file, largest)
	if err != nil {
		return starter.Import{}, err
	}
	made, err := starter.Sokoban(name, file, text)
	for _, cause := range made.LeftOut {
		fmt.Fprintln(plainText{cmd.ErrOrStderr()}, cause)
	}
	return made, err
}

// create writes a new file, and never an existing one.
func create(path, text string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s already exists; choose another name, or remove it first", path)
	}
	if err != nil {
		return err
	}
	_, err = file.WriteString(text)
	return errors.Join(err, file.Close())
}
