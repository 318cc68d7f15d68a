package main

import (
	"encoding/json"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/online/api"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/script"
	"github.com/puzzles/puzzles/match/twenty48"
)

var morning = time.Date(2026, 3, 14, 9, 0, 0, 0, time.UTC)

const dailyWalk = "game=walk&daily=2026-03-14"

// byHand plays moves with uneven pauses, which differ from one player's number to the next.
func byHand(s *match.Session, player uint64, moves string) *match.Session {
	dice := match.NewRand(player)
	for move := range strings.FieldsSeq(moves) {
		swipe(s, time.Duration(200+dice.IntN(2000))*time.Millisecond, move)
	}
	return s
}

// daily begins the daily walk of a text, a number of seconds into the morning.
func daily(source string, second uint64) *match.Session {
	game := must(match.NewGame(must(script.Load("walk.star", source, nil)), nil))
	return must(match.NewSession(game, match.DailyTerms(morning.Add(time.Duration(second)*time.Second))))
}

// wantKnown sends a game that the server knows, and checks which entry it has and what became of it.
func (s *instance) wantKnown(t *testing.T, sent api.Submission, id int64, outcome api.Outcome) api.Placing {
	t.Helper()
	status := http.StatusOK
	if outcome == api.Replaced {
		status = http.StatusCreated
	}
	got := decode[api.Placing](t, s.post(must(json.Marshal(sent))), status)
	if got.ID != id || got.Outcome != outcome {
		t.Errorf("%s got %+v, want entry %d %s", sent.Name, got, id, outcome)
	}
	return got
}

func from(name string, r match.Record) api.Submission {
	return api.Submission{Name: name, Record: r.String()}
}

func testOwnPlay(t *testing.T, db database) {
	s := startWalk(t, db, walk)
	const solution = "left left right down left up"
	for player, name := range []string{"Ada", "Bo"} {
		s.add(t, name, byHand(daily(walk, uint64(player)), uint64(player), solution).Record())
		s.add(t, name, byHand(daily(walk, 10+uint64(player)), 1, "up").Record()) // even in the very same time
	}
	s.add(t, "at once", byHand(daily(walk, 0), 2, "left up").Record()) // begun at the same moment as Ada's

	helped := byHand(daily(walk, 20), 3, "left down left right left").Record()
	helped.Assists = []match.Assist{match.Hinted}
	first := s.add(t, "Cy", helped)
	unhelp := func(r *match.Record) { r.Assists = nil }
	finish := func(r *match.Record) {
		r.Moves = append(r.Moves, match.TimedMove{Move: must(match.ParseMove("up")), When: time.Minute})
	}
	hurry := func(r *match.Record) {
		for i := range r.Moves {
			r.Moves[i].When /= 2
		}
	}
	redate := func(r *match.Record) { r.Began = r.Began.Add(time.Hour) }
	undate := func(r *match.Record) { r.Began = time.Time{} }
	for _, edits := range [][]func(*match.Record){
		{}, {unhelp}, {finish}, {hurry}, {redate}, {unhelp, finish}, {redate, finish}, {undate, finish}, {undate, hurry},
	} {
		copied := must(match.ParseRecord(s.get(api.RecordPath(first.ID)).body))
		for _, edit := range edits {
			edit(&copied)
		}
		if got := s.wantKnown(t, from("Thief", copied), first.ID, api.Copied); got.Entry != first.Entry {
			t.Errorf("a copy has made %+v of %+v", got, first)
		}
	}
	if got := s.page(t, dailyWalk); got.Total != 5 {
		t.Errorf("the table is %+v", got)
	}

	// Nobody happens on all the moves of a long game.
	long := play(twenty48.Rules{}, map[string]string{"size": "5"}, match.DailyTerms(morning), 150).Record()
	id := s.add(t, "Di", long).ID
	redate(&long)
	hurry(&long)
	s.wantKnown(t, from("Thief", long), id, api.Copied)
}

func testSentAgain(t *testing.T, db database) {
	s, game := start(t, db), play(twenty48.Rules{}, map[string]string{"target": "8"}, match.Terms{Seed: 1, Began: morning}, 2)
	const table = "game=2048&option.target=8"
	dice := match.NewRand(1)
	var sends []api.Submission
	goOn := func(moves int) api.Submission {
		for range moves {
			if game.Tick(time.Second); game.State().Over {
				t.Fatal("the game is over")
			}
			must(game.Play(must(game.Game().RandomMove(game.State(), &dice))))
		}
		sends = append(sends, api.Submission{Name: "Ada", Key: "secret", Record: game.Record().String()})
		return sends[len(sends)-1]
	}
	id := decode[api.Placing](t, s.post(must(json.Marshal(goOn(0)))), http.StatusCreated).ID
	goOn(3) // it waits in an outbox
	if got := s.wantKnown(t, goOn(30), id, api.Replaced); !got.Won || got.Moves != 35 || got.Total != 1 {
		t.Errorf("kept going after the win, it is %+v", got)
	}
	for range 10 {
		if err := game.Undo(); err != nil {
			t.Fatal(err)
		}
	}
	undone := goOn(1)
	s.wantKnown(t, api.Submission{Name: "Ada", Record: undone.Record}, id, api.Copied) // her name, but not her key
	undone.Name = "Ada L."
	last := s.wantKnown(t, undone, id, api.Replaced)
	for _, late := range slices.Backward(sends) {
		if got := s.wantKnown(t, late, id, api.Repeated); got.Entry != last.Entry {
			t.Errorf("an earlier send has made %+v of %+v", got, last)
		}
		s.wantKnown(t, api.Submission{Name: "Thief", Record: late.Record}, id, api.Copied)
	}
	if plain, helped := s.names(t, table), s.names(t, table+"&assisted=true"); plain != "" || helped != "Ada" || last.Moves != 26 {
		t.Errorf("the tables are %q and %q, with %+v", plain, helped, last)
	}
	if s.get(api.RecordPath(id)).body != undone.Record {
		t.Error("its link does not give the last record")
	}

	// The first release sends no key, so its name is all that there is.
	game = play(twenty48.Rules{}, nil, match.Terms{Seed: 2, Began: morning}, 5)
	id = s.add(t, "Bo", game.Record()).ID
	s.wantKnown(t, api.Submission{Name: "Bo", Record: goOn(5).Record}, id, api.Replaced)
}

func testSolvesFirst(t *testing.T, db database) {
	scoring := walk + "    if d == RIGHT: g.score += 1\n"
	s := startWalk(t, db, scoring)
	for player, moves := range []string{"left", "left left", "right right right", "left left up", "left up", "right left up", "right up"} {
		s.add(t, strings.ReplaceAll(moves, " ", "-"), byHand(daily(scoring, uint64(player)), uint64(player), moves).Record())
	}
	s.awaitNames(t, dailyWalk, "right-up right-left-up left-up left-left-up right-right-right left-left left")
	if p := s.add(t, "late", byHand(daily(scoring, 7), 7, "left left left up").Record()); p.Rank != 5 || p.Solves != 5 || p.Total != 8 {
		t.Errorf("the last of five solves is placed %+v", p)
	}
}
