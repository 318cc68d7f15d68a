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

// writeTerminal takes a screenshot of a command in a real terminal, on a display of its own.
func writeTerminal(path string, command ...string) error {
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

	terminal := exec.Command("xterm", append([]string{
		"-fa", "DejaVu Sans Mono", "-fs", "8", "-geometry", "75x42+0+0", "-tn", "xterm-256color",
		"-b", "10", "-bw", "1", "-bd", "#444", "-bg", "#12132A", "-xrm", "XTerm*forceBoxChars: true",
		"-e", "env", "COLORTERM=truecolor",
	}, command...)...)
	terminal.Env = env
	if err := terminal.Start(); err != nil {
		return fmt.Errorf("%s stays as it was: %w", path, err)
	}
	defer end(terminal)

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
