//go:build unix

package term

import (
	"fmt"
	"image"
	"io"
	"maps"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gdamore/tcell/v2"
	"pgregory.net/rapid"

	"github.com/puzzles/puzzles/match/twenty48"
	"github.com/puzzles/puzzles/render"
)

// keysAmong returns the keys that are read from some bursts, which come a tenth of a second apart while one answer is awaited.
func keysAmong(t *testing.T, bursts ...string) (keys string, answered bool) {
	synctest.Test(t, func(*testing.T) {
		r := answerReader{link: newLink(), read: func(p []byte) (n int, err error) {
			if len(bursts) == 0 {
				time.Sleep(time.Minute)
				return 0, io.EOF
			}
			time.Sleep(100 * time.Millisecond)
			n, bursts = copy(p, bursts[0]), bursts[1:]
			return n, nil
		}}
		r.link.endFrame(time.Now())
		for burst, err := r.next(); err == nil; burst, err = r.next() {
			keys += string(burst)
		}
		answered = r.link.answers
	})
	return keys, answered
}

func TestAnAnswerIsNeverAKeyHoweverItIsSplit(t *testing.T) {
	for _, around := range [][2]string{{"", ""}, {"a", "n"}, {"\x1b", "\x1b[A"}, {"\x1b[B", "\x1b"}} {
		sent := around[0] + statusAnswer + around[1]
		for i := 1; i < len(sent)-1; i++ {
			for j := i + 1; j < len(sent); j++ {
				if keys, answered := keysAmong(t, sent[:i], sent[i:j], sent[j:]); keys != around[0]+around[1] || !answered {
					t.Errorf("%q split at %d and %d gives %q, and answered is %v", sent, i, j, keys, answered)
				}
			}
		}
	}
	if keys, _ := keysAmong(t, "\x1b"); keys != "\x1b" {
		t.Errorf("Esc gives %q on a terminal that does not answer", keys)
	}
}

// A recordingTty keeps what is written to it, as it is and shortened.
type recordingTty struct {
	nullTty
	shortener    shortener
	plain, short strings.Builder
}

func (t *recordingTty) Write(p []byte) (int, error) {
	t.short.Write(t.shortener.shorten(p))
	return t.plain.Write(p)
}

var (
	outputToken = regexp.MustCompile(`(?s)\x1b\[([^@-~]*)([@-~])|\x1b\(.|\x1b\].*?\x1b\\|.`)
	styleCode   = regexp.MustCompile(`[34]8;5;\d+|[34]8;2;\d+;\d+;\d+|\d+`)
)

// emulate returns how each place looks after some output.
func emulate(output string) map[image.Point]string {
	screen := map[image.Point]string{}
	var at image.Point
	var ink, paper string
	var attrs [10]bool
	for _, token := range outputToken.FindAllStringSubmatch(output, -1) {
		switch text, params := token[0], token[1]; {
		case token[2] == "H":
			_, _ = fmt.Sscanf(params, "%d;%d", &at.Y, &at.X)
		case token[2] == "C":
			n, _ := strconv.Atoi(params)
			at.X += n
		case token[2] == "m" && !strings.HasPrefix(params, ">"):
			if params == "" {
				params = "0"
			}
			for _, code := range styleCode.FindAllString(params, -1) {
				switch {
				case code == "0":
					ink, paper, attrs = "", "", [10]bool{}
				case len(code) == 1:
					attrs[code[0]-'0'] = true
				case code[0] == '3', code[0] == '9':
					ink = code
				default:
					paper = code
				}
			}
		case text == "\b":
			at.X--
		case text == " " && attrs == [10]bool{}:
			screen[at] = paper
			at.X++
		case text[0] >= ' ':
			screen[at] = fmt.Sprint(text, " ", ink, " ", paper, attrs)
			at.X += widthOf(text)
		}
	}
	return screen
}

func TestShortenedOutputShowsTheSame(t *testing.T) {
	base := settled(newSession(t, twenty48.Rules{}, nil))
	t.Setenv("LC_ALL", "C.UTF-8")
	t.Setenv("NO_COLOR", "")
	scenes := rapid.Custom(func(rt *rapid.T) render.Scene { return anyScene(rt, base) })
	for _, kind := range [][2]string{{"xterm-256color", "truecolor"}, {"tmux-256color", ""}, {"linux", ""}} {
		t.Setenv("TERM", kind[0])
		t.Setenv("COLORTERM", kind[1])
		tty := &recordingTty{nullTty: nullTty{size: image.Pt(60, 20), drained: make(chan struct{})}}
		screen, err := tcell.NewTerminfoScreenFromTty(tty)
		if err == nil {
			err = screen.Init()
		}
		if err != nil {
			t.Fatal(err)
		}
		d := newDisplay(screen)
		for seed := range 12 {
			tty.plain.Reset()
			tty.short.Reset()
			d.show(scenes.Example(seed))
			if plain, short := tty.plain.String(), tty.short.String(); !maps.Equal(emulate(plain), emulate(short)) || len(plain) > 1000 && len(short) >= len(plain) {
				t.Fatalf("on %s\n%q\nbecomes\n%q", kind[0], plain, short)
			}
		}
		screen.Fini()
	}
}
