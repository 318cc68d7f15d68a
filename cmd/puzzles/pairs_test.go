//go:build unix

package main

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/puzzles/puzzles/cmd/internal/app/catalog"
	"github.com/puzzles/puzzles/cmd/internal/dev/rig"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/input"
)

// A kindOfPlay is a row of the table.
type kindOfPlay struct {
	name string
	game string // a bundled game, or a script that makePairsFolder provides
	// firstWin, unless it is empty, is the move that wins level 1. The features are then tried on level 2.
	firstWin string
	refuses  refusals
}

// refusals are what a player is told, by the name of a feature.
type refusals map[string]string

var (
	inRealTime   = refusals{"undo": "This game has no undo", "hint": "No hints in a real-time game"}
	withoutHints = refusals{"hint": "This game has no hints or autoplay", "autoplay": "This game has no hints or autoplay"}
	forTwo       = refusals{
		"timed": "one could use up the other's time", "timed page": "one could use up the other's time",
		"record": "a record cannot be raced", "server": "A game for two is not ranked", "served page": "A game for two is not ranked",
	}
)

// inAMatch holds for all kinds that have two boards then.
var inAMatch = map[input.Action]string{
	input.Undo: "No undo in a match", input.Hint: "No help in a match", "send": "A match with a friend is not ranked",
}

var kindsOfPlay = []kindOfPlay{
	{name: "real time, steered", game: "shaft", refuses: inRealTime},
	{name: "real time, by swaps", game: "swell", refuses: inRealTime},
	{name: "real time with undo", game: "rain.star", refuses: refusals{"hint": inRealTime["hint"]}},
	{name: "a hand of pieces", game: "quilt"},
	{name: "relocating", game: "leap.star"},
	{name: "typing", game: "sums.star", refuses: refusals{"friend": "two people cannot share a keyboard"}},
	{name: "clues and own hints", game: "mosaic"},
	{name: "secrets and marks", game: "shells.star"},
	{name: "paths", game: "trail"},
	{name: "buttons", game: "grove"},
	{name: "turns", game: "flip", refuses: forTwo},
	{name: "layers and goals", game: "voyage"},
	{name: "a collection", game: "cellars.star"},
	{name: "story", game: "brood", refuses: withoutHints},
	{name: "choices and carried values", game: "toll.star", firstWin: "right"},
	{name: "image and sound files", game: "painted.star"},
}

// features are the columns of the table.
var features = []struct {
	name string
	try  func(*pair)
}{
	{"undo", (*pair).undoGivesTheEarlierPosition},
	{"resume", (*pair).resumingGivesTheGameThatWasLeft},
	{"changed script", (*pair).aSavedScriptIsFollowed},
	{"timed", (*pair).theClockEndsTheGame},
	{"daily", (*pair).theDayGivesTheGame},
	{"friend", (*pair).aFriendPlaysToo},
	{"bot", (*pair).aBotPlaysToo},
	{"record", (*pair).aRecordPlaysAgain},
	{"hint", (*pair).aHintIsGivenAndNoted},
	{"autoplay", (*pair).autoplayMovesAndIsNoted},
	{"GIF", (*pair).aGIFShowsTheGame},
	{"page", (*pair).anExportedPageSurvivesAReload},
	{"server", (*pair).theServerHasThePlayersScore},
	{"served page", (*pair).aServedPageSendsItsScore},
	{"timed page", (*pair).aFinishedGameWaitsToBeSent},
}

// TestPairs tries each kind of play with each feature. A pair works, or is refused as its row says.
func TestPairs(t *testing.T) {
	folder := makePairsFolder(t)
	server := newScoreServer(t, "--games", folder.dir, "--player", rig.Program(t))
	for _, kind := range kindsOfPlay {
		t.Run(kind.name, func(t *testing.T) {
			t.Parallel()
			for _, feature := range features {
				t.Run(feature.name, func(t *testing.T) {
					got, want := refusalOf(func() { feature.try(newPair(t, kind, folder, server.url)) }), kind.refuses[feature.name]
					if (got == "") != (want == "") || !strings.Contains(got, want) {
						t.Errorf("the refusal is %q, want %q", got, want)
					}
				})
			}
		})
	}
}

func refusalOf(try func()) (reason string) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case refusedPair:
			reason = string(cause)
		default:
			panic(cause)
		}
	}()
	try()
	return ""
}

func TestTheManualListsTheRefusedPairs(t *testing.T) {
	_, section, _ := strings.Cut(readProjectFile(t, "docs/competing.md"), "## What does not go together")
	reasons := slices.Collect(maps.Values(inAMatch))
	for _, kind := range kindsOfPlay {
		reasons = slices.AppendSeq(reasons, maps.Values(kind.refuses))
	}
	for _, reason := range reasons {
		if !strings.Contains(strings.ToLower(section), strings.ToLower(reason)) {
			t.Errorf("the manual lacks %q", reason)
		}
	}
}

// traitsOf names all that a game declares: its gestures, and each field of its Info that it sets.
func traitsOf(info match.Info) map[string]bool {
	traits := map[string]bool{}
	for _, g := range info.Gestures {
		traits["the gesture "+g.String()] = true
	}
	values := []reflect.Value{reflect.ValueOf(info)}
	for _, level := range info.LevelInfo {
		values = append(values, reflect.ValueOf(level))
	}
	for _, v := range values {
		for field, value := range v.Fields() {
			if !value.IsZero() {
				traits[fmt.Sprint(v.Type(), ".", field.Name)] = true
			}
		}
	}
	return traits
}

func TestEachKindOfBundledGameHasARowOfPairs(t *testing.T) {
	folder := makePairsFolder(t)
	covered := map[string]bool{
		"the gesture column": true, "the gesture drag": true, // which are as old as the features
		"match.Info.ScoreDigits": true, "match.Info.PlaytestMoves": true, // which change nothing in play
	}
	for _, kind := range kindsOfPlay {
		maps.Copy(covered, traitsOf(must(kind.entry(folder).Load(nil)).Info()))
	}
	for _, entry := range catalog.New() {
		for _, trait := range slices.Sorted(maps.Keys(traitsOf(must(entry.Load(nil)).Info()))) {
			if !covered[trait] {
				t.Errorf("%s has %s, which no game in kindsOfPlay has", entry.Name, trait)
			}
		}
	}
}
