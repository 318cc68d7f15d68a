package main

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/puzzles/puzzles/cmd/internal/online/server/scoredb"
)

func (f *flags) closeCommand() *cobra.Command {
	return f.setClosed(true, &cobra.Command{
		Use:   "close GAME...",
		Short: "Stop a game's tables from taking scores",
		Long: "Stop all the tables of a game from taking scores. They stay in view, and the\n" +
			"game can still be played. Its page and each sender are told that it is closed.",
		Example:    "  puzzles-server close slider\n  puzzles-server close --all",
		SuggestFor: []string{"freeze", "lock"},
	})
}

func (f *flags) reopenCommand() *cobra.Command {
	return f.setClosed(false, &cobra.Command{
		Use:        "reopen GAME...",
		Short:      "Let a closed game's tables take scores again",
		Example:    "  puzzles-server reopen slider\n  puzzles-server reopen --all",
		SuggestFor: []string{"open"},
	})
}

// setClosed gives a command its flag and its work.
func (f *flags) setClosed(closed bool, cmd *cobra.Command) *cobra.Command {
	all := cmd.Flags().Bool("all", false, "every game that the server has now")
	state := map[bool]string{true: "closed", false: "open"}[closed]
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if *all == (len(args) > 0) {
			return errors.New("either name a game, or give --all")
		}
		return f.withGames(cmd, args, func(db *scoredb.DB, games []scoredb.KnownGame) error {
			var names []string
			for _, game := range games {
				names = append(names, game.Name)
			}
			if err := db.SetClosed(cmd.Context(), closed, names...); err != nil {
				return err
			}
			if *all {
				cmd.Printf("The tables of all %d games are %s.\n", len(games), state)
				return nil
			}
			for _, game := range games {
				if game.Closed == closed {
					cmd.Printf("The tables of %s were %s already.\n", printable(game.Name), state)
				} else {
					cmd.Printf("The tables of %s are %s.\n", printable(game.Name), state)
				}
			}
			return nil
		})
	}
	return cmd
}
