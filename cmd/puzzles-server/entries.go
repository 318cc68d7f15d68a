package main

import (
	"context"
	"errors"
	"fmt"
	"path"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/puzzles/puzzles/cmd/internal/online/api"
	"github.com/puzzles/puzzles/cmd/internal/online/server/scoredb"
)

const aboutIDs = "An ID is an entry's number, as list shows it, or the address of its page."

func (f *flags) renameCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "rename ID NAME",
		Short:   "Change the name on an entry",
		Long:    "Change the name on an entry. It stays, even if the player sends that game again.\n" + aboutIDs,
		Example: "  puzzles-server rename 17 \"Team Rocket\"\n  puzzles-server rename 17 -- -dash-",
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) != 2 {
				return errors.New("give an entry's ID and its new name, in quotes if that has spaces")
			}
			ids, err := parseIDs(args[:1])
			if err != nil {
				return err
			}
			name, err := api.CleanName(args[1])
			if err != nil {
				return err
			}
			return f.withDB(cmd, func(db *scoredb.DB) error {
				c, err := db.Rename(cmd.Context(), ids[0], name)
				if err == nil {
					cmd.Printf("%s is now named %s.\n", describe(c), name)
				}
				return err
			})
		},
	}
}

func (f *flags) hideCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "hide ID...",
		Short: "Take entries out of their tables",
		Long: "Take entries out of their tables. Their pages and records go too, and sending\n" +
			"the same game again does not bring it back. Only restore does.\n" + aboutIDs,
		Example:    "  puzzles-server hide 17 23",
		SuggestFor: []string{"delete", "remove", "ban"},
		RunE: f.changeEntries((*scoredb.DB).Hide, func(c scoredb.Change) string {
			if !c.Made {
				return "was hidden already"
			}
			return "is hidden"
		}),
	}
}

func (f *flags) restoreCommand() *cobra.Command {
	return &cobra.Command{
		Use:        "restore ID...",
		Short:      "Put hidden entries back",
		Long:       "Put hidden entries back in their tables. To find them, use list --hidden.",
		Example:    "  puzzles-server restore 17",
		SuggestFor: []string{"unhide", "show"},
		RunE: f.changeEntries((*scoredb.DB).Restore, func(c scoredb.Change) string {
			if !c.Made {
				return "was not hidden"
			}
			return fmt.Sprint("is back, at rank ", c.Rank)
		}),
	}
}

// changeEntries returns a command's work, which changes the entries in its arguments and says how.
func (f *flags) changeEntries(
	change func(*scoredb.DB, context.Context, ...int64) ([]scoredb.Change, error), outcome func(scoredb.Change) string,
) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		ids, err := parseIDs(args)
		if err != nil {
			return err
		}
		return f.withDB(cmd, func(db *scoredb.DB) error {
			changes, err := change(db, cmd.Context(), ids...)
			if errors.Is(err, scoredb.ErrNotFound) {
				return fmt.Errorf("%w, so nothing is changed", err)
			} else if err != nil {
				return err
			}
			for _, c := range changes {
				cmd.Printf("%s %s.\n", describe(c), outcome(c))
			}
			return nil
		})
	}
}

func describe(c scoredb.Change) string {
	return fmt.Sprintf("Entry %d (%s, in %s)", c.ID, printable(c.Name), title(c.Table))
}

func parseIDs(args []string) ([]int64, error) {
	if len(args) == 0 {
		return nil, errors.New("give the ID of an entry, as list shows it")
	}
	var ids []int64
	for _, arg := range args {
		text := arg
		if strings.Contains(arg, "/scores/") {
			text = path.Base(arg)
		}
		id, err := strconv.ParseInt(text, 10, 64)
		if err != nil || id < 1 {
			return nil, fmt.Errorf("%.40q is not the ID of an entry; to find a player's, use list --name", arg)
		}
		ids = append(ids, id)
	}
	return ids, nil
}
