package main

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"time"
)

// A terminal is the settings of an xterm.
type terminal struct {
	size      string // in columns and rows, such as 80x24
	points    string // the size of its font
	page      string // its background
	colorTerm string // COLORTERM, which is empty for 256 colours
}

// shoot takes a screenshot of a command in the terminal, on a display of its own.
func (t terminal) shoot(path string, command ...string) error {
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1600x1200x24", "-nolisten", "tcp")
	out, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		return fmt.Errorf("%s stays as it was: %w", path, err)
	}
	defer end(server)
	number, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		return fmt.Errorf("no display: %w", err)
	}
	env := append(os.Environ(), "DISPLAY=:"+strings.TrimSpace(number), "LC_ALL=C.UTF-8", "NO_COLOR=")

	xterm := exec.Command("xterm", append([]string{
		"-fa", "DejaVu Sans Mono", "-fs", t.points, "-geometry", t.size + "+0+0", "-tn", "xterm-256color",
		"-b", "10", "-bw", "1", "-bd", "#444", "-bg", t.page, "-fg", "#F0EEFA", "-xrm", "XTerm*forceBoxChars: true",
		"-e", "env", "COLORTERM=" + t.colorTerm,
	}, command...)...)
	xterm.Env = env
	if err := xterm.Start(); err != nil {
		return fmt.Errorf("%s stays as it was: %w", path, err)
	}
	defer end(xterm)

	const blank = 2000 // bytes of PNG
	var last []byte
	for range 30 {
		time.Sleep(time.Second)
		shoot := exec.Command("import", "-window", "root", "-trim", "+repage", "-strip", "-quality", "95", "png:-")
		shoot.Env = env
		shot, err := shoot.Output()
		if err != nil {
			return fmt.Errorf("%s stays as it was: %w", path, err)
		}
		if len(shot) > blank && bytes.Equal(shot, last) {
			return os.WriteFile(path, shot, 0o666)
		}
		last = shot
	}
	return errors.New("the terminal never came to rest")
}

func end(cmd *exec.Cmd) {
	_ = cmd.Process.Signal(os.Interrupt) // it may have ended
	_ = cmd.Wait()
}
