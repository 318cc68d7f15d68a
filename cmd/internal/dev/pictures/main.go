// Pictures remakes the README's pictures in docs/images. Run it at the top of the checkout:
//
//	go run ./cmd/internal/dev/pictures
//
// With -games it remakes only the pictures of all games, of voyage and of the picker, and with -2048 only that of
// 2048 in a terminal. The pictures of a terminal are screenshots,
// and need Xvfb, xterm, ImageMagick and the DejaVu fonts.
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
	if path := os.Getenv(pickerVariable); path != "" {
		playForPicker(path)
	}
	onlyGames := flag.Bool("games", false, "remake only games.png, voyage.png and picker.png")
	only2048 := flag.Bool("2048", false, "remake only terminal-2048.png")
	if flag.Parse(); *only2048 {
		if err := remakeOthers(true); err != nil {
			log.Fatal(err)
		}
		return
	}
	err := writeGallery(filepath.Join(folder, "games.png"))
	if err == nil {
		err = writeVoyage(filepath.Join(folder, "voyage.png"))
	}
	if err == nil {
		err = writePicker(filepath.Join(folder, "picker.png"))
	}
	if err == nil && !*onlyGames {
		err = remakeOthers(false)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func remakeOthers(only2048 bool) error {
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
	if err := writeTerminal2048(filepath.Join(folder, "terminal-2048.png"), puzzles, temp); err != nil || only2048 {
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
	large := terminal{size: "75x42", points: "8", page: "#12132A", colorTerm: "truecolor"}
	return large.shoot(filepath.Join(folder, "terminal.png"), puzzles, "jewels", "--size", "7", "--seed", "4", "--theme", "dark", "--mute")
}

func run(program string, args ...string) error {
	cmd := exec.Command(program, args...)
	cmd.Stdout, cmd.Stderr = os.Stdout, os.Stderr
	if err := cmd.Run(); err != nil {
		return fmt.Errorf("%s: %w", cmd, err)
	}
	return nil
}
