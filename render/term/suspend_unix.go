//go:build unix

package term

import (
	"os"
	"os/signal"
	"time"

	"golang.org/x/sys/unix"
)

const canSuspend = true

// stopSignals receives when another program asks this one to suspend itself, until ignore is called.
func stopSignals() (stops <-chan os.Signal, ignore func()) {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, unix.SIGTSTP)
	return signals, func() { signal.Stop(signals) }
}

// suspend stops the job as Ctrl-Z does in any other program, and waits until it
// is in the foreground again. It reports false if the game is done before that.
func suspend(done func() bool) bool {
	continued := make(chan os.Signal, 1)
	signal.Notify(continued, unix.SIGCONT)
	defer signal.Stop(continued)
	stop, undo := stopSignal()
	defer undo()
	if stop != 0 && unix.Kill(0, stop) == nil {
		select {
		case <-continued:
		case <-time.After(time.Second): // with no shell to return to, the signal is ignored
		}
	}
	for inBackground() && !done() {
		time.Sleep(50 * time.Millisecond) // no signal tells of "fg" after "bg"
	}
	return !done()
}

func inBackground() bool {
	foreground, err := unix.IoctlGetInt(int(os.Stdin.Fd()), unix.TIOCGPGRP)
	ours, _ := unix.Getpgid(0)
	return err == nil && foreground != ours
}
