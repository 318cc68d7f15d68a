// Pictures remakes the README's pictures in docs/images. Run it at the top of the checkout:
//
//	go run ./cmd/internal/dev/pictures
//
// With -games it remakes only the pictures of all games and of voyage.
// The terminal's picture is a screenshot,
// and needs Xvfb, xterm, ImageMagick and the DejaVu fonts.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
)

const folder = "docs/images"

func main() {
	log.SetFlags(0)
	onlyGames := flag.Bool("games", false, "remake only games.png and voyage.png")
	flag.Parse()
	err := writeGallery(filepath.Join(folder, "games.png"))
	if err == nil {
		err = writeVoyage(filepath.Join(folder, "voyage.png"))
	}
	if err == nil && !*onlyGames {
		err = remakeOthers()
	}
	if err != nil {
		log.Fatal(err)
	}
}

func remakeOthers() error {
	temp, err := os.MkdirTemp("", "puzzles-pictures-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(temp)
	if err := os.Setenv("PUZZLES_HOME", temp); err != nil {
		return err
	}
	puzzles := filepath.Join(temp, "puzzles")
	if err := run("go", "build", "-o", puzzles, "./cmd/puzzles"); err != nil {
		return err
	}
	for _, game := range []string{"jewels", "2048"} {
		name := filepath.Join(folder, game)
		if err := run(puzzles, "replay", name+".txt", "--gif", name+".gif", "--pixels", "440"); err != nil {
			return err
		}
	}
	if err := writeTutorial(filepath.Join(folder, "penguins.png")); err != nil {
		return err
	}
	return writeTerminal(filepath.Join(folder, "terminal.png"), puzzles, "jewels", "--size", "7", "--seed", "4", "--theme", "dark", "--mute")
}

func run(program string, args ...string) error {
	cmd := exec.Command(program, args...)
	cmd.Stdout, cmd.Stderr = os.Stdout, os.Stderr
	if err := cmd.Run(); err != nil {
		return fmt.Errorf("%s: %w", cmd, err)
	}
	return nil
}
