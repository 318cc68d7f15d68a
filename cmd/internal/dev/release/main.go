// Release writes the files that go into a release beside its programs: notices, man
// pages, shell completions and a desktop entry with its icon. GoReleaser runs it at
// the top of the checkout, with a folder to fill and the programs to describe:
//
//	go run ./cmd/internal/dev/release .release puzzles
package main

import (
	"bytes"
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/puzzles/puzzles/cmd/internal/browser/notices"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) < 3 {
		log.Fatal("usage: release FOLDER PROGRAM...")
	}
	if err := fill(os.Args[1], os.Args[2:]); err != nil {
		log.Fatal(err)
	}
}

// A file is a path in the folder, and what makes its content.
type file struct {
	path    string
	content func() ([]byte, error)
}

func fill(folder string, names []string) error {
	temp, err := os.MkdirTemp("", "puzzles-release-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(temp)
	files := []file{{notices.File, allNotices}, {"puzzles.desktop", desktopEntry}, {"puzzles.png", icon}}
	for _, name := range names {
		program := filepath.Join(temp, name)
		// With -trimpath, it shares its compiled packages with the release.
		if _, err := output(nil, "go", "build", "-trimpath", "-o", program, "./cmd/"+name); err != nil {
			return err
		}
		ask := func(args ...string) ([]byte, error) {
			return output([]string{"PUZZLES_HOME=" + temp}, program, args...)
		}
		files = append(files, file{"man/" + name + ".1.gz", func() ([]byte, error) { return manPage(name, ask) }})
		for shell, pattern := range map[string]string{"bash": "%s", "zsh": "_%s", "fish": "%s.fish", "powershell": "%s.ps1"} {
			path := filepath.Join("completions", shell, fmt.Sprintf(pattern, name))
			files = append(files, file{path, func() ([]byte, error) { return ask("completion", shell) }})
		}
	}
	for _, f := range files {
		content, err := f.content()
		if err != nil {
			return fmt.Errorf("%s: %w", f.path, err)
		}
		path := filepath.Join(folder, f.path)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, content, 0o644)); err != nil {
			return err
		}
	}
	return nil
}

func output(env []string, program string, args ...string) ([]byte, error) {
	var stderr bytes.Buffer
	cmd := exec.Command(program, args...)
	cmd.Env, cmd.Stderr = append(append(os.Environ(), "CGO_ENABLED=0"), env...), &stderr
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("%s: %w\n%s", cmd, err, &stderr)
	}
	return out, nil
}
