// Pictures remakes the manual's pictures in docs/images: those that are named, or all.
// Run it at the top of the checkout:
//
//	go run ./cmd/internal/dev/pictures games.png 2048.gif
//
// The pictures of a terminal are screenshots, and need Xvfb, xterm, ImageMagick and the DejaVu fonts.
package main

import (
	"fmt"
	"log"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

const folder = "docs/images"

// pictures has the function that writes each file.
var pictures = map[string]func(path string) error{
	"games.png":         writeGallery,
	"voyage.png":        writeVoyage,
	"picker.png":        writePicker,
	"penguins.png":      writeTutorial,
	"terminal.png":      withProgram(writeTerminalJewels),
	"terminal-2048.png": withProgram(writeTerminal2048),
	"jewels.gif":        withProgram(writeGIF),
	"2048.gif":          withProgram(writeGIF),
}

func main() {
	log.SetFlags(0)
	if path := os.Getenv(pickerVariable); path != "" {
		playForPicker(path)
	}
	names, all := os.Args[1:], slices.Sorted(maps.Keys(pictures))
	if len(names) == 0 {
		names = all
	}
	for _, name := range names {
		write, ok := pictures[name]
		if !ok {
			log.Fatalf("there is no picture %q; there are %s", name, strings.Join(all, ", "))
		}
		if err := write(filepath.Join(folder, name)); err != nil {
			log.Fatal(err)
		}
	}
}

// withProgram gives write the path of a newly built puzzles, and an empty home folder that it uses.
func withProgram(write func(path, puzzles, home string) error) func(path string) error {
	return func(path string) error {
		home, err := os.MkdirTemp("", "puzzles-pictures-")
		if err != nil {
			return err
		}
		defer os.RemoveAll(home)
		if err := os.Setenv("PUZZLES_HOME", home); err != nil {
			return err
		}
		puzzles := filepath.Join(home, "puzzles")
		if err := run("go", "build", "-o", puzzles, "./cmd/puzzles"); err != nil {
			return err
		}
		return write(path, puzzles, home)
	}
}

// writeGIF films the record that lies beside the picture.
func writeGIF(path, puzzles, _ string) error {
	return run(puzzles, "replay", strings.TrimSuffix(path, ".gif")+".txt", "--gif", path, "--pixels", "440")
}

func writeTerminalJewels(path, puzzles, _ string) error {
	large := terminal{size: "75x42", points: "8", page: "#12132A", colorTerm: "truecolor"}
	return large.shoot(path, puzzles, "jewels", "--size", "7", "--seed", "4", "--theme", "dark", "--mute")
}

func run(program string, args ...string) error {
	cmd := exec.Command(program, args...)
	cmd.Stdout, cmd.Stderr = os.Stdout, os.Stderr
	if err := cmd.Run(); err != nil {
		return fmt.Errorf("%s: %w", cmd, err)
	}
	return nil
}
