package api_test

import (
	"testing"

	"github.com/puzzles/puzzles/cmd/internal/online/api"
)

func TestANameMustShow(t *testing.T) {
	for _, name := range []string{
		"\u200b", "\u200c\u200d", "\u2060", "\ufeff", "\u00ad", "\u3164", "\uffa0", "\u115f\u1160", "\u2800 \u2800", "\u200e", "\u061c",
		"\u0301", "\u034f", "\ufe0f", "\u17b4", "\u180e", "\u3000", "\U000e0041", "\U0001d159", "\ufffc", "\uffff", "\ue000", "\u200b\u2800\u0301",
	} {
		if got, err := api.CleanName(name); err == nil {
			t.Errorf("%+q is taken as %+q", name, got)
		}
	}
	for _, name := range []string{"علی\u200cرضا", "श्\u200dरी", "👩\u200d🚀", "❤\ufe0f", "Zoe\u0308", "한글", "⠁⠙⠁", "-"} {
		if got, err := api.CleanName(name); got != name {
			t.Errorf("%q gives %q, %v", name, got, err)
		}
	}
}

func TestOnlyTheServersLastWordIsFinal(t *testing.T) {
	for _, c := range []struct {
		status int
		api.Failure
		final bool
	}{
		{422, api.Failure{Error: "any", Verdict: api.Final}, true},
		{422, api.Failure{Error: "any", Verdict: api.Pending}, false},
		{503, api.Failure{Error: "any", Verdict: api.Closed}, false},
		{422, api.Failure{Error: "any", Verdict: "from a later release"}, false},
		// The first release:
		{422, api.Failure{Error: `move 21, "tap 0,0", is an illegal move`}, true},
		{400, api.Failure{Error: "the name is empty"}, true},
		{413, api.Failure{Error: "the record is larger than the limit of 4 MiB"}, true},
		{422, api.Failure{Error: `unknown game "walk": this server does not have it`}, false},
		{422, api.Failure{Error: "changed script: the record's rules are not those of walk on this server"}, false},
		{400, api.Failure{Error: "the request is cut off"}, false},
		{404, api.Failure{Error: `there is no route POST "/api/api/v1/scores"`}, false},
		// Proxies:
		{404, api.Failure{}, false},
		{413, api.Failure{}, false},
		{422, api.Failure{}, false},
		{403, api.Failure{Error: "Forbidden"}, false},
	} {
		if c.IsFinal(c.status) != c.final {
			t.Errorf("%+v is judged wrongly", c)
		}
	}
}

func TestMeritPutsTheBetterFirst(t *testing.T) {
	for level, order := range [][]api.Entry{
		{{Score: 9}, {Score: 5, Won: true}, {Score: 5}, {Won: true, Moves: 2}, {Won: true, Moves: 300}, {Score: -9, Won: true}, {Moves: 300}, {Moves: 1}, {Score: -1}},
		{{Score: 5, Won: true, Moves: 2}, {Score: 5, Won: true, Moves: 300}, {Won: true}, {Score: -9, Won: true}, {Score: 9}, {Moves: 300}, {Moves: 1}},
	} {
		for i, worse := range order[1:] {
			if api.MeritOf(order[i], level).Compare(api.MeritOf(worse, level)) >= 0 {
				t.Errorf("at level %d, %+v does not beat %+v", level, order[i], worse)
			}
		}
	}
}
