//go:build linux

package main

import (
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/puzzles/puzzles/cmd/internal/dev/rig"
	"github.com/puzzles/puzzles/match/audio"
)

// humScript has its tiles on a sheet whose name is put together, and a loop of 550 Hz.
const humScript = `game("Hum", size=2, field="flat", music="Audio\\hum.ogg", sounds={"tap": "e4:4"})

def setup(g):
    g[(0, 0)] = 1

def on_tap(g, p):
    g.score += 1
    g.sound("tap")

def look(t):
    return {"image": ("sheet%d.png" % t.value, 8, 0, 8, 8)}
`

var sheetColor = color.RGBA{0x12, 0xE4, 0x9A, 0xFF}

// saveHum writes the script with its files and one that it does not name, and returns its path.
func (w workDir) saveHum() string {
	sheet := image.NewRGBA(image.Rect(0, 0, 16, 8))
	draw.Draw(sheet, image.Rect(8, 0, 16, 8), image.NewUniform(sheetColor), image.Point{}, draw.Src)
	var encoded bytes.Buffer
	must(0, png.Encode(&encoded, sheet))
	w.save("sheet1.png", encoded.String())
	w.save("private.png", privateImage)
	must(0, os.Mkdir(filepath.Join(w.dir, "audio"), 0o777))
	w.save("audio/hum.ogg", string(must(os.ReadFile("../../match/audio/testdata/hum.ogg"))))
	return w.save("hum.star", humScript)
}

const privateImage = "\x89PNG not for the public"

func showsSheet(picture image.Image) error {
	count, bounds := 0, picture.Bounds()
	for i := range bounds.Dx() * bounds.Dy() {
		if r, g, b, _ := picture.At(i%bounds.Dx(), i/bounds.Dx()).RGBA(); r>>8 < 0x20 && g>>8 > 0xD8 && b>>12 == 0x9 {
			count++
		}
	}
	if count < 1000 {
		return fmt.Errorf("%d pixels have the sheet's colour", count)
	}
	return nil
}

// waitForPitch waits until the end of the recording has a pitch, or for 0 is silent.
func waitForPitch(t *testing.T, microphone *rig.Microphone, hz int) {
	t.Helper()
	rig.Eventually(t, func() error {
		samples, got := microphone.Samples(), 0
		if end := samples[max(len(samples)-rig.SampleRate/4, 0):]; slices.Max(end) > 0.001 {
			got = pitchOf(end)
		}
		if got < hz-2 || got > hz+2 {
			return fmt.Errorf("the pitch is %d, want %d", got, hz)
		}
		return nil
	})
}

// waitForSeamlessHum waits for a stretch of 550 Hz that is longer than the loop, and has no gap or click.
func waitForSeamlessHum(t *testing.T, microphone *rig.Microphone) {
	t.Helper()
	rig.Eventually(t, func() error {
		const period = rig.SampleRate / 50 // eleven waves
		samples, run, longest := microphone.Samples(), 0, 0
		for i := period; i < len(samples); i++ {
			if run++; math.Abs(float64(samples[i]-samples[i-period])) > 0.02 || samples[i] == 0 && samples[i-1] == 0 {
				run = 0
			}
			longest = max(longest, run)
		}
		if longest < rig.SampleRate*5/4 {
			return fmt.Errorf("the longest steady stretch is %d samples", longest)
		}
		return nil
	})
	waitForPitch(t, microphone, 550)
}

func TestAPageWithASheetAndALoopPlaysFromDisk(t *testing.T) {
	w := newWorkDir(t)
	file := w.export(w.saveHum())
	must(0, os.RemoveAll(w.dir))
	if bytes.Contains(must(os.ReadFile(file)), []byte(base64.StdEncoding.EncodeToString([]byte(privateImage)))) {
		t.Error("the page holds a file that the script does not name")
	}
	microphone := rig.NewMicrophone(t)
	tab := rig.NewBrowser(t, microphone.Env, "--autoplay-policy=document-user-activation-required")
	tab.Open(file)
	tab.WaitForGame()
	rig.Eventually(t, func() error { return showsSheet(tab.Screenshot()) })
	tab.Keys("right")
	waitForSeamlessHum(t, microphone)
	for _, hidden := range []bool{true, false} {
		tab.Eval(fmt.Sprintf(`Object.defineProperty(document, "hidden", {value: %v, configurable: true}),
			document.dispatchEvent(new Event("visibilitychange", {bubbles: true}))`, hidden))
		waitForPitch(t, microphone, map[bool]int{false: 550}[hidden])
	}
	tab.Keys("m")
	waitForPitch(t, microphone, 0)
	if tab.Errors() != nil || slices.ContainsFunc(tab.Requests(), func(url string) bool { return strings.HasPrefix(url, "http") }) {
		t.Errorf("uncaught: %q; requests: %.100q", tab.Errors(), tab.Requests())
	}
}

func TestTheServerGivesAPageItsFiles(t *testing.T) {
	w := newWorkDir(t)
	w.saveHum()
	server, tab := newScoreServer(t, "--games", w.dir, "--player", rig.Program(t)), rig.NewBrowser(t)
	tab.Open(server.url + "/frames/play/hum")
	tab.WaitForGame()
	rig.Eventually(t, func() error { return showsSheet(tab.Screenshot()) })
	tab.WaitFor(`Object.keys(JSON.parse(document.getElementById("puzzles-settings-v1").textContent).files).join()`, "Audio/hum.ogg,sheet1.png")
}

func TestMusicInATerminalFollowsItsFileAndMute(t *testing.T) {
	w, microphone, program := newWorkDir(t), rig.NewMicrophone(t), rig.Build(t, "cmd/puzzles")
	record := filepath.Join(w.dir, "game.txt")
	term := rig.StartTerminal(t, rig.TerminalConfig{Width: 120, Height: 36, Env: []string{microphone.Env}}, program, w.saveHum(), "--record", record)
	waitForSeamlessHum(t, microphone)
	term.Keys("m")
	rig.Eventually(t, func() error {
		if !strings.Contains(microphone.Control("list", "sink-inputs"), "Corked: yes") {
			return errors.New("the device is awake")
		}
		return nil
	})
	term.Keys("m")
	waitForPitch(t, microphone, 550)

	tone := make([]float32, audio.Rate)
	for i := range tone {
		tone[i] = float32(0.5 * math.Sin(2*math.Pi*400*float64(i)/audio.Rate))
	}
	w.saveByRename("audio/hum.ogg", string(audio.WAV(tone)))
	waitForPitch(t, microphone, 400)
	must(0, os.RemoveAll(filepath.Join(w.dir, "audio")))
	term.WaitFor(`hum.ogg" is missing`)
	waitForPitch(t, microphone, 0)

	asked := len(microphone.Samples())
	term.Keys("Space")
	rig.Eventually(t, func() error {
		if tones := tonesIn(microphone.Samples()[asked:]); len(tones) == 0 || pitchOf(tones[0])/10 != 33 && pitchOf(tones[0]) != 329 {
			return errors.New("the tap's e4 has not been heard")
		}
		return nil
	})
	term.Keys("q")
	rig.Eventually(t, func() error {
		if text, _ := os.ReadFile(record); !bytes.Contains(text, []byte("tap 1,1")) && !bytes.Contains(text, []byte("tap 0,0")) {
			return fmt.Errorf("the record has no move: %s", text)
		}
		return nil
	})
	w.run(program, "", "replay", record, "--gif", "game.gif")
	if err := showsSheet(must(gif.Decode(bytes.NewReader(must(os.ReadFile(filepath.Join(w.dir, "game.gif"))))))); err != nil {
		t.Errorf("in a GIF, %v", err)
	}
}

func TestTheSoundCommandPlaysOrWritesAFile(t *testing.T) {
	w, microphone, program := newWorkDir(t), rig.NewMicrophone(t), rig.Build(t, "cmd/puzzles")
	if out := w.run(program, "", "sound", "hit 7"); !strings.Contains(out, "no sound device.\nWrote hit-7.wav") {
		t.Errorf("without a device, it says %q", out)
	}
	w.run("env", "", microphone.Env, program, "sound", "a4:4")
	if samples := microphone.Samples(); slices.Max(samples) < 0.1 || len(tonesIn(samples)) == 0 || math.Abs(float64(pitchOf(tonesIn(samples)[0])-440)) > 5 {
		t.Errorf("heard %d tones, with a peak of %g; want one of 440 Hz", len(tonesIn(samples)), slices.Max(samples))
	}
}
