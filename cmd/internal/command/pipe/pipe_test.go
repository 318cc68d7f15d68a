package pipe_test

import (
	"bytes"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/puzzles/puzzles/cmd/internal/command/pipe"
	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/jewels"
	"github.com/puzzles/puzzles/match/twenty48"
)

func serve(t testing.TB, rules match.Rules, options map[string]string, lines ...string) []string {
	t.Helper()
	game, err := match.NewGame(rules, options)
	if err != nil {
		t.Fatal(err)
	}
	var out bytes.Buffer
	if err := pipe.Serve(game, 1, strings.NewReader(strings.Join(lines, "\n")), &out); err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.TrimSpace(out.String()), "\n")
}

func TestDialogue(t *testing.T) {
	dialogue := [][2]string{
		{`{"board":["4 4 .",". . ."],"refill":false,"move":"left"}`, `"board":["8 . .",". . ."],"score":8,"moves":1,"won":true,"over":false,"moved":true,"legal":["right","down"]`},
		{`{"move":"left"}`, `"score":8,"moves":1,"won":true,"over":false,"moved":false`},
		{`{"move":"swap 0,0 1,0"}`, `"moved":false`},
		{`{"undo":true,"move":"right"}`, `"board":[". . 8",". . ."],"score":8,"moves":1`},
		{`{"undo":true}`, `"board":["4 4 .",". . ."],"score":0,"moves":0,"won":false`},
		{`{"undo":true}`, `"board":["4 4 .",". . ."]`},
		{`{"board":["8 8","32 64"],"move":"left"}`, `"won":true,"over":true,"moved":true,"legal":[]`},
		{`{"move":"up"}`, `"over":true,"moved":false`},
		{`{"board":["65536 65536"],"refill":false,"move":"left"}`, `"board":["131072 ."]`},
	}
	var requests []string
	for _, turn := range dialogue {
		requests = append(requests, turn[0])
	}
	for i, got := range serve(t, twenty48.Rules{}, map[string]string{"target": "8"}, requests...) {
		if !strings.Contains(got, dialogue[i][1]) {
			t.Errorf("%s\ngave %s\nwant %s", dialogue[i][0], got, dialogue[i][1])
		}
	}
}

func TestBadRequestChangesNothing(t *testing.T) {
	for request, cause := range map[string]string{
		`left`:                               "JSON object",
		`null`:                               "JSON object",
		`{"move":`:                           "unexpected EOF",
		`{} {}`:                              "more on the line",
		`{"mvoe":"left"}`:                    "unknown field",
		`{"seed":-1}`:                        "whole number",
		`{"seed":2,"move":"sideways"}`:       "bad move",
		`{"undo":true,"move":"sideways"}`:    "bad move",
		`{"refill":false}`:                   "beside",
		`{"board":[]}`:                       "no rows",
		`{"board":["2 2","2"]}`:              "row 2 has 1 cells",
		`{"board":["3 ."]}`:                  "power of two",
		`{"board":["` + row(65) + `"]}`:      "1 to 64 cells a side",
		`{` + spaces(1<<20-1) + `}`:          "1 MiB",
		`{"move":"` + spaces(3<<20) + `up"}`: "1 MiB",
	} {
		got := serve(t, twenty48.Rules{}, nil, `{"move":"left"}`, `{}`, request, `{}`)
		if len(got) != 4 || !strings.HasPrefix(got[2], `{"error":`) || !strings.Contains(got[2], cause) || got[3] != got[1] {
			t.Errorf("%.40s gave %q, want an error about %q and no change", request, got, cause)
		}
	}
}

func row(cells int) string { return strings.Repeat("2 ", cells) }

func spaces(n int) string { return strings.Repeat(" ", n) }

func TestJustUnderTheLimits(t *testing.T) {
	for _, request := range []string{`{"board":["` + row(64) + `"]}`, `{` + spaces(1<<20-2) + `}`} {
		if got := serve(t, twenty48.Rules{}, nil, request)[0]; !strings.HasPrefix(got, `{"board"`) {
			t.Errorf("%.20s gave %s", request, got)
		}
	}
}

func TestRequestsAsWindowsWritesThem(t *testing.T) {
	const request = `{"seed":7,"move":"left"}`
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(request + "\r\n")
	want := serve(t, twenty48.Rules{}, nil, request)[0]
	for _, variant := range []string{"\uFEFF" + request + "\r\n\r\n", utf16} {
		if got := serve(t, twenty48.Rules{}, nil, variant); len(got) != 1 || got[0] != want {
			t.Errorf("%q gave %q, want %s", variant, got, want)
		}
	}
}

func TestMoveLimitEndsJewels(t *testing.T) {
	got := serve(t, jewels.Rules{}, map[string]string{"moves": "1"}, `{"board":["A A B A","B C A C","C B C B"],"move":"swap 3,0 2,0"}`)
	if !strings.Contains(got[0], `"over":true,"moved":true,"legal":[]`) {
		t.Errorf("got %s", got[0])
	}
}

// hiccup is 2048, but for one time-out: when it first tries down as the second move.
type hiccup struct {
	twenty48.Rules
	trials *int
}

func (r hiccup) Play(t *match.Turn, m match.Move) error {
	if t.Moves() == 2 && m.Dir == grid.Down {
		if *r.trials++; *r.trials == 1 {
			return match.ErrTimeout
		}
	}
	return r.Rules.Play(t, m)
}

func TestARequestThatTimesOutCanBeSentAgain(t *testing.T) {
	const board, move = `{"board":["2 . ."],"refill":false}`, `{"move":"right"}`
	got, want := serve(t, hiccup{twenty48.Rules{}, new(int)}, nil, board, move, move), serve(t, twenty48.Rules{}, nil, board, move)
	if got[1] != `{"error":"timed out","retry":true}` || got[2] != want[1] {
		t.Errorf("got %q, want a time-out and then %s", got[1:], want[1])
	}
}
