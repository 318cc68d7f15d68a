package main

import (
	"log"
	"os"
	"path/filepath"

	"github.com/puzzles/puzzles/cmd/internal/app/store"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/twenty48"
)

// writeTerminal2048 pictures 2048 in the commonest terminal, 80x24 with 256 colours. The game is the
// one in 2048.txt, after its first move. It is saved in a home folder, for the program to resume.
func writeTerminal2048(path, puzzles, home string) error {
	text, err := os.ReadFile(filepath.Join(folder, "2048.txt"))
	if err != nil {
		return err
	}
	record, err := match.ParseRecord(string(text))
	if err != nil {
		return err
	}
	game, err := record.NewGame(twenty48.Rules{})
	if err != nil {
		return err
	}
	session := match.NewSessionAt(game, *record.Start)
	saves := store.Open(store.Folder(home), func(message string) { log.Print(message) })
	saves.Keep(session)
	_, err = session.Play(record.Move(0).Move)
	saves.Release(session, true)
	if saves.Close(); err != nil {
		return err
	}
	return terminal{size: "80x24", points: "12", page: "#121214"}.shoot(path, puzzles, "2048", "--mute")
}
