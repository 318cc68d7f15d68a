package rig

import (
	"encoding/binary"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
)

// SampleRate is the rate of a [Microphone]'s recording.
const SampleRate = 48000

// A Microphone records all that is played on a private sound server.
type Microphone struct {
	// Env sends a program's sound to the server.
	Env  string
	file string

	t      testing.TB
	socket string   // the programs'
	env    []string // for the rig's own tools, which have another socket
}

// NewMicrophone starts a sound server and a recording, which end with the test.
func NewMicrophone(t testing.TB) *Microphone {
	t.Helper()
	Need(t, "pulseaudio", "parec", "pactl")
	dir, err := os.MkdirTemp("", "pulse") //nolint:usetesting // a socket's path must be short
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	socket, ownSocket := filepath.Join(dir, "socket"), filepath.Join(dir, "own")
	m := &Microphone{Env: "PULSE_SERVER=unix:" + socket, file: filepath.Join(dir, "recording"), socket: socket}
	env := append(os.Environ(), "PULSE_SERVER=unix:"+ownSocket, "HOME="+dir, "XDG_RUNTIME_DIR="+dir, "DBUS_SESSION_BUS_ADDRESS=disabled:")
	m.t, m.env = t, env

	keepRunning(t, env, "pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm",
		"-L", "module-null-sink sink_name=room rate=48000 channels=1 norewinds=1",
		"-L", "module-native-protocol-unix auth-anonymous=1 socket="+ownSocket,
		"-L", "module-native-protocol-unix auth-anonymous=1 socket="+socket)
	Eventually(t, func() error { _, err := os.Stat(socket); return err })
	keepRunning(t, env, "parec", "--device=room.monitor", "--raw", "--format=float32le", "--rate=48000", "--channels=1", "--latency-msec=20", m.file)
	Eventually(t, func() error {
		if len(m.Samples()) == 0 {
			return errors.New("the recording has not begun")
		}
		return nil
	})
	return m
}

// Samples returns what has been recorded so far.
func (m *Microphone) Samples() []float32 {
	data, _ := os.ReadFile(m.file) // it does not exist until the recording begins
	samples := make([]float32, len(data)/4)
	_, _ = binary.Decode(data, binary.LittleEndian, samples) // the length fits
	return samples
}

// Quiet reports whether the last three seconds of the recording are silent.
func (m *Microphone) Quiet() bool {
	samples := m.Samples()
	tail := len(samples) - 3*SampleRate
	return tail > 0 && !slices.ContainsFunc(samples[tail:], func(sample float32) bool { return sample != 0 })
}

// Reconnect drops every program's connection, as a server that restarts does. The recording goes on.
func (m *Microphone) Reconnect() {
	m.t.Helper()
	const module = "2" // the third that the server has loaded
	m.Control("unload-module", module)
	m.Control("load-module", "module-native-protocol-unix", "auth-anonymous=1", "socket="+m.socket)
}

// Control runs pactl on the server, and returns what it printed.
func (m *Microphone) Control(args ...string) string {
	m.t.Helper()
	cmd := exec.Command("pactl", args...)
	cmd.Env = append(slices.Clone(m.env), "LC_ALL=C")
	out, err := cmd.CombinedOutput()
	if err != nil {
		m.t.Fatalf("%s: %v\n%s", cmd, err, out)
	}
	return string(out)
}

// keepRunning starts a program and stops it when the test ends.
func keepRunning(t testing.TB, env []string, program string, args ...string) {
	t.Helper()
	cmd := exec.Command(program, args...)
	cmd.Env = env
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
	})
}
