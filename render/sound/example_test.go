package sound_test

import (
	"time"

	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/sound"
)

func Example() {
	speaker := sound.New()
	defer speaker.Close()
	speaker.Play(render.Tone{Voice: render.Beep, Hz: 440, Length: 100 * time.Millisecond, Gain: 0.6})
	time.Sleep(300 * time.Millisecond)
}
