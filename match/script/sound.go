package script

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/audio"
)

const mostSounds = 128

// setSounds reads the arguments sounds and music of game(). Either may be nil.
func (r *Rules) setSounds(sounds *starlark.Dict, music starlark.Value) (err error) {
	if music != nil {
		if r.info.Music, err = r.readSound("", music, audio.Music); err != nil {
			return err
		}
	}
	if sounds == nil {
		return nil
	}
	if sounds.Len() > mostSounds {
		return hinted(fmt.Sprintf("game: there are at most %d sounds", mostSounds), "Let some moves share a sound.")
	}
	r.info.Sounds = map[string]match.Sound{}
	for key, value := range sounds.Entries() {
		name, _ := starlark.AsString(key)
		if name == "" || name != clip(name, longestName) {
			return hinted(fmt.Sprintf("game: %s cannot name a sound", brief(key)), `Use a short string, as in sounds={"push": "hit 7"}.`)
		}
		if r.info.Sounds[name], err = r.readSound(name, value, audio.Effect); err != nil {
			return err
		}
	}
	return nil
}

// readSound reads a string, or a pair of one and a volume. A file gives the zero Sound until it is read.
func (r *Rules) readSound(name string, v starlark.Value, use audio.Use) (match.Sound, error) {
	what, volume := "the music", 1.0
	if use == audio.Effect {
		what = fmt.Sprintf("the sound %q", name)
	}
	if pair, err := itemsOf(v); err == nil && len(pair) == 2 {
		var ok bool
		if volume, ok = starlark.AsFloat(pair[1]); !ok || !(volume >= 0 && volume <= 1) {
			return match.Sound{}, hinted(fmt.Sprintf("game: the volume of %s is from 0 to 1, not %s", what, brief(pair[1])), `Write ("theme.ogg", 0.5) for half the volume.`)
		}
		v = pair[0]
	}
	text, ok := starlark.AsString(v)
	if !ok {
		return match.Sound{}, hinted(fmt.Sprintf("game: %s must be a string, not %s", what, brief(v)),
			`Write a preset, notes or a file's name: "hit 7", "c4 e4 g4:2" or "push.wav".`)
	}
	if isFileName(text) {
		r.soundFiles = append(r.soundFiles, soundFile{name, text, volume, use})
		return match.Sound{}, nil
	}
	sound := match.Sound{Text: text, Quieter: 1 - volume}
	if _, err := audio.Open(sound, use); err != nil {
		message, hint, _ := strings.Cut(err.Error(), "\n")
		return sound, r.errorAt(r.files.lineOf(text, r.line), what+" "+message, hint)
	}
	return sound, nil
}

// isFileName tells "push.wav", and "song.mp3" too, from notes such as "c4:0.5".
func isFileName(text string) bool {
	extension := strings.TrimPrefix(path.Ext(text), ".")
	return len(extension) >= 3 && namePattern.MatchString(extension)
}

// A soundFile is a sound or the music, as the script declares it.
type soundFile struct {
	name, file string
	volume     float64
	use        audio.Use
}

// readSoundFiles comes after the top level has run, so that no file counts against its budgets.
func (r *Rules) readSoundFiles() {
	contents := map[string]string{} // one copy of a file that several sounds share
	for _, f := range r.soundFiles {
		data, ok := r.readFile(f.file, audio.MaxFileSize, r.line)
		if !ok {
			continue
		}
		if contents[f.file] == "" {
			contents[f.file] = string(data)
		}
		sound := match.Sound{Data: contents[f.file], Quieter: 1 - f.volume}
		switch _, err := audio.Open(sound, f.use); {
		case err != nil:
			r.fileFault(f.file, r.line, err)
		case f.use == audio.Music:
			r.info.Music = sound
		default:
			r.info.Sounds[f.name] = sound
		}
	}
	r.soundFiles = nil
}

// sound is g.sound.
func (c *call) sound(a arguments) (starlark.Value, error) {
	var name string
	if err := a.unpack("name", &name); err != nil {
		return nil, err
	}
	if err := c.rules.checkSound(name); err != nil {
		return nil, err
	}
	c.turn.Sound(name)
	return nil, nil
}

// checkSound fails for a name that the game has not declared.
func (r *Rules) checkSound(name string) error {
	if _, ok := r.info.Sounds[name]; ok {
		return nil
	}
	hint := fmt.Sprintf(`Declare it in game(), as in sounds={%.40q: "blip 1"}.`, name)
	if len(r.info.Sounds) > 0 {
		hint += " These are declared: " + strings.Join(slices.Sorted(maps.Keys(r.info.Sounds)), ", ") + "."
	}
	return hinted(fmt.Sprintf("there is no sound %.40q", name), hint)
}
