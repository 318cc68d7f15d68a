//go:build !js

package cli

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/puzzles/puzzles/cmd/internal/command/listen"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/audio"
	"github.com/puzzles/puzzles/match/script"
)

func (p *program) soundCommand() *cobra.Command {
	var output string
	var music bool
	cmd := &cobra.Command{
		Use:   "sound SOUND",
		Short: "Play a sound, to choose one for a game",
		Long:  "Play a preset, notes, a WAV or Ogg file, or a game's sounds.\nThe presets are " + strings.Join(audio.Presets(), ", ") + ".",
		Example: `  puzzles sound "hit 7"
  puzzles sound hit 1-10            ten variants
  puzzles sound c4 e4 g4:2          notes
  puzzles sound mygame.star push    one of a game's sounds; with no name, all`,
		Args: arguments(1, 1<<16),
		RunE: func(cmd *cobra.Command, args []string) error {
			if output != "" && !strings.EqualFold(filepath.Ext(output), ".wav") {
				return usagef("--output must end in .wav, not %q", output)
			}
			use := audio.Effect
			if music {
				use = audio.Music
			}
			items, err := p.findSounds(cmd, args, use)
			if err != nil {
				return err
			}
			return listen.Run(items, output, plainText{cmd.OutOrStdout()})
		},
	}
	cmd.Flags().StringVarP(&output, "output", "o", "", "write a WAV `FILE` instead of playing")
	cmd.Flags().BoolVar(&music, "music", false, "play it as music, twice over, to hear how it loops")
	return cmd
}

var variantsPattern = regexp.MustCompile(`^(\pL+) *(\d{1,9})(?:-|\.\.)(\d{1,9})$`)

// findSounds returns the sounds that a command line asks for.
func (p *program) findSounds(cmd *cobra.Command, args []string, use audio.Use) ([]listen.Item, error) {
	text := strings.Join(args, " ")
	if run := variantsPattern.FindStringSubmatch(text); run != nil && slices.Contains(audio.Presets(), strings.ToLower(run[1])) {
		return presetRun(run[1], run[2], run[3])
	}
	item := listen.Item{Name: text, Sound: match.Sound{Text: text}, Use: use}
	_, fault := audio.Open(item.Sound, use)
	if fault == nil {
		return []listen.Item{item}, nil
	}
	if slices.Contains([]string{".wav", ".ogg", ".oga", ".mp3", ".flac", ".opus"}, strings.ToLower(filepath.Ext(text))) {
		return soundFile(text, use)
	}
	entry, ok := p.lookUp(args[0])
	if !ok {
		return nil, usagef("the sound %w", fault)
	}
	rules, err := entry.Load(nil)
	if err != nil {
		return nil, err
	}
	if rules, ok := rules.(*script.Rules); ok {
		rules.OnFileFault(func(fault *match.SourceError) { fmt.Fprintln(plainText{cmd.ErrOrStderr()}, fault) })
	}
	return gameSounds(rules.Info(), args[1:])
}

func presetRun(preset, from, to string) (items []listen.Item, err error) {
	first, _ := strconv.Atoi(from) // the pattern takes only numbers
	last, _ := strconv.Atoi(to)
	if last < first || last-first >= 100 {
		return nil, usagef("a run goes upward, over at most 100 variants, as in: puzzles sound %s 1-10", preset)
	}
	for n := first; n <= last; n++ {
		text := fmt.Sprint(preset, " ", n)
		items = append(items, listen.Item{Name: text, Sound: match.Sound{Text: text}})
	}
	return items, nil
}

func soundFile(path string, use audio.Use) ([]listen.Item, error) {
	if info, err := os.Stat(path); err == nil && (!info.Mode().IsRegular() || info.Size() > audio.MaxFileSize) {
		return nil, fmt.Errorf("%s is not a file of at most %d MiB", path, audio.MaxFileSize>>20)
	}
	data, err := os.ReadFile(path)
	return []listen.Item{{Name: path, Sound: match.Sound{Data: string(data)}, Use: use}}, err
}

// gameSounds returns some of a game's sounds by name or, with no names, all but its music.
func gameSounds(info match.Info, names []string) (items []listen.Item, err error) {
	known := slices.Sorted(maps.Keys(info.Sounds))
	if len(names) == 0 {
		names = slices.Clone(known)
	}
	if info.Music != (match.Sound{}) {
		if known = append(known, "music"); len(names) == 0 {
			names = known
		}
	}
	if len(known) == 0 {
		return nil, fmt.Errorf("%s has no sounds of its own", info.Name)
	}
	for _, name := range names {
		sound, isEffect := info.Sounds[name]
		switch {
		case !slices.Contains(known, name):
			return nil, usagef("%s has no sound %q. It has: %s", info.Name, name, strings.Join(known, ", "))
		case !isEffect:
			items = append(items, listen.Item{Name: name, Sound: info.Music, Use: audio.Music})
		case sound != match.Sound{}:
			items = append(items, listen.Item{Name: name + ": " + cmp.Or(sound.Text, "a file"), Sound: sound})
		}
	}
	if items == nil {
		return nil, errors.New("there is nothing to play")
	}
	return items, nil
}
