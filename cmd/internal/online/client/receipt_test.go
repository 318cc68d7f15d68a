package client

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/puzzles/puzzles/cmd/internal/app/store"
)

func TestAReceiptIsInAPlayersWords(t *testing.T) {
	const level, plain = `"table":{"game":"boxes","level":1}`, `"table":{"game":"2048"}`
	for reply, want := range map[string]string{
		`"won":true,` + level:                      "Rank 2 of 5. Ada solved it in 12 moves. Table: boxes, level 1.",
		`"won":true,"solves":3,` + level:           "Rank 2 of 3. Ada solved it in 12 moves. Table: boxes, level 1.",
		`"won":true,"earlier":true,` + level:       "Rank 2 of 5. Ada solved it in 12 moves. Table: boxes, level 1, in an earlier version of the game.",
		`"given_up":true,"moves":1,` + level:       "Sent, but not solved. Ada stopped after 1 move. Table: boxes, level 1.",
		`"won":true,"outcome":"repeated",` + level: "Rank 2 of 5. Ada solved it in 12 moves. The table had this game already. Table: boxes, level 1.",
		`"score":8,"outcome":"copied",` + plain:    "Sent before. Ada has sent this very game already, so it gets no second row. Table: 2048.",
		`"score":8,"name":"Bo",` + plain:           "Sent before. Bo has sent this very game already, so it gets no second row. Table: 2048.",
		`"score":8,"given_up":true,"outcome":"replaced",` + plain: "Rank 2 of 5. Ada has 8 points after 12 moves, in an unfinished game. " +
			"This takes the place of your earlier send. Table: 2048.",
		`"score":900,"table":{"game":"jewels","daily":"2026-03-14","timed":60,"assisted":true,"options":{"size":"8x8","specials":"true"}}`: "Rank 2 of 5. " +
			"Ada scored 900 points in 12 moves. Table: jewels, size 8x8, specials, 60 seconds, daily of 14 Mar 2026, assisted.",
	} {
		a := attempt{Submission: store.Submission{Name: "Ada"}, hasButton: true}
		if err := json.Unmarshal([]byte(`{"name":"Ada","rank":2,"total":5,"moves":12,`+reply+"}"), &a.placed); err != nil {
			t.Fatal(err)
		}
		if got := inOneLine(a.receipt(nil)); got != want {
			t.Errorf("the receipt is\n%s, want\n%s", got, want)
		}
	}
}

func TestAReceiptPromisesOnlyWhatTimeWillBring(t *testing.T) {
	for status, want := range map[int]string{503: "as soon as it can", 404: "as soon as it can", 422: "if the server comes to take it"} {
		a := attempt{err: reply{status: status, body: []byte(`{"error":"no","verdict":"pending"}`)}.refusal()}
		if got := a.receipt(nil); got.Failed || !strings.Contains(got.Text, want) {
			t.Errorf("after %d the receipt is %+v", status, got)
		}
	}
}
