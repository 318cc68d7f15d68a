package pipe_test

import (
	"encoding/json"
	"strings"
	"testing"
	"unicode"

	"github.com/puzzles/puzzles/cmd/internal/command/pipe"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/jewels"
	"github.com/puzzles/puzzles/match/twenty48"
)

func FuzzRequest(f *testing.F) {
	for _, seed := range []string{
		`{}`, `{"seed":7,"refill":false,"move":"left"}`, `{"undo":true,"move":"sideways"}`, `{"undo":true,"forecast":9}`,
		`{"board":["2 2 #",". 4 65536"],"move":"up","hint":true}`, `{"board":["2 4","8 ."],"forecast":2}`,
		`{"board":["9007199254740992 9007199254740992"],"move":"left"}`, `{"\u001b":1}`, `{"SEED":1.5}`, `{"board":[null]}`, `[]`,
		`{"board":["A A B:flame A","*:hyper # . C:nova"],"move":"swap 2,0 3,0","hint":true}`,
	} {
		f.Add(seed, false)
		f.Add(seed, true)
	}
	f.Fuzz(func(t *testing.T, request string, gems bool) {
		if strings.Contains(request, "\n") || strings.TrimSpace(request) == "" {
			t.Skip("not one request")
		}
		rules, options, first := match.Rules(twenty48.Rules{}), map[string]string{"size": "2x3"}, `{"board":["2 2",". 4"],"move":"left"}`
		if gems {
			rules, options = jewels.Rules{}, map[string]string{"size": "4", "specials": "true"}
			first = `{"board":["A A B A","B C A C","C B C B"],"move":"swap 2,0 3,0"}`
		}
		// The undo at the end shows whether the history has changed.
		got := serve(t, rules, options, first, request, `{}`, `{"undo":true}`)
		var reply, after struct {
			pipe.Reply
			Error string
		}
		if len(got) != 4 || json.Unmarshal([]byte(got[1]), &reply) != nil || json.Unmarshal([]byte(got[2]), &after) != nil {
			t.Fatalf("the replies are %q", got)
		}
		if reply.Error != "" {
			if want := serve(t, rules, options, first, `{}`, `{"undo":true}`); got[2] != want[1] || got[3] != want[2] {
				t.Errorf("after a refusal come %q, want %q", got[2:], want[1:])
			}
			if len(reply.Error) > 1000 || strings.ContainsFunc(reply.Error, unicode.IsControl) {
				t.Errorf("the error %q is not one short line of plain text", reply.Error)
			}
			return
		}
		if strings.Join(reply.Board, "/") != strings.Join(after.Board, "/") || reply.Score != after.Score || reply.Over != (len(reply.Legal) == 0) {
			t.Errorf("%s is followed by %s", got[1], got[2])
		}
		if reply.Hint != "" && !strings.Contains(strings.Join(reply.Legal, "/")+"/", reply.Hint+"/") {
			t.Errorf("the hint is not legal in %s", got[1])
		}
		for i, chance := range reply.Survival {
			if chance < 0 || chance > 1+1e-9 || i > 0 && chance > reply.Survival[i-1]+1e-9 {
				t.Errorf("the chances are %v", reply.Survival)
			}
		}
	})
}
