// Package listen plays sounds for someone who is choosing them, or writes them to a WAV file.
package listen

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"regexp"
	"strings"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/system/atomicfile"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/audio"
	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/sound"
)

// An Item is a sound with the name that is shown as it plays.
type Item struct {
	Name  string
	Sound match.Sound
	Use   audio.Use
}

// gap is the silence after each sound.
const gap = 450 * time.Millisecond

// Run plays some sounds in turn. With an output, or with no sound device, it writes them to a file.
func Run(items []Item, output string, out io.Writer) error {
	streams := make([]*audio.Stream, len(items))
	for i, item := range items {
		var err error
		if streams[i], err = audio.Open(item.Sound, item.Use); err != nil {
			return fmt.Errorf("%s %w", item.Name, err)
		}
	}
	if output != "" {
		return write(output, streams, out)
	}
	speaker := sound.New()
	defer speaker.Close()
	if !speaker.HasDevice() {
		fmt.Fprintln(out, "There is no sound device.")
		return write(freeName(items[0].Name), streams, out)
	}
	for i, item := range items {
		if fmt.Fprintln(out, item.Name); item.Use == audio.Music {
			speaker.PlayMusic(item.Sound, 1)
			time.Sleep(2 * streams[i].Length())
			speaker.PlayMusic(match.Sound{}, 0)
		} else {
			speaker.Play(render.Tone{Sound: item.Sound, Gain: 1})
			time.Sleep(streams[i].Length())
		}
		time.Sleep(gap)
	}
	return nil
}

func write(path string, streams []*audio.Stream, out io.Writer) error {
	if info, err := os.Stat(path); err == nil && (!info.Mode().IsRegular() || info.Size() > 0 && !isOurs(path)) {
		return fmt.Errorf("%s already exists and is not an earlier output; choose another name, or remove it first", path)
	}
	var samples []float32
	for i, stream := range streams {
		if i > 0 {
			samples = append(samples, make([]float32, gap*audio.Rate/time.Second)...)
		}
		samples = append(samples, stream.Once()...)
	}
	if err := atomicfile.Write(path, audio.WAV(samples)); err != nil {
		return err
	}
	_, err := fmt.Fprintf(out, "Wrote %s (%.2f s).\n", path, float64(len(samples))/audio.Rate)
	return err
}

// isOurs reports whether a file has the very format that write gives one.
func isOurs(path string) bool {
	const from, to = 8, 40 // the part of the header that holds no size
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	header := make([]byte, to)
	_, err = io.ReadFull(file, header)
	return err == nil && bytes.Equal(header[from:], audio.WAV(nil)[from:to])
}

var notInName = regexp.MustCompile(`[^\pL\d]+`)

// freeName returns a name for a sound's file that no file has.
func freeName(sound string) string {
	stem := strings.Trim(fmt.Sprintf("%.30s", notInName.ReplaceAllString(sound, "-")), "-")
	if stem == "" {
		stem = "sound"
	}
	for name, n := stem+".wav", 2; ; name, n = fmt.Sprintf("%s_%d.wav", stem, n), n+1 {
		if _, err := os.Lstat(name); err != nil {
			return name
		}
	}
}
