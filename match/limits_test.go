package match_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/twenty48"
)

const generator = `"rand":"cGNnOq8zMs2yozdpzuoAb8VzIPg="`

func TestPositionsThatNoGameReachesAreRefused(t *testing.T) {
	game := sure(match.NewGame(twenty48.Rules{}, nil))
	row := strings.Repeat("2 ", match.MaxSide)
	for fields, want := range map[string]string{
		`"board":["` + row + `"]`:                     "<nil>",
		`"board":["2 # ."],"score":-5`:                "<nil>",
		`"board":["` + row + `2"]`:                    "1 to 64 cells a side",
		`"board":["A 2"]`:                             "not a power of two",
		`"board":["-2 -2"]`:                           "not a power of two",
		`"board":["2 2"],"floor":["."]`:               "floor does not fit",
		`"board":["2 2"],"moves":-1`:                  "no game has",
		`"board":["2 2"],"moves":9223372036854775807`: "no game has",
		`"board":["2 2"],"score":9223372036854775807`: "no game has",
	} {
		const header = "game 2048\nrevision 1\nseed 1\n"
		position := "{" + fields + "," + generator + "}\n"
		record, recordErr := match.ParseRecord("puzzles record 1\n" + header + "start " + position + "moves\nend\n")
		if recordErr == nil {
			_, recordErr = record.Replay(game.Rules())
		}
		save, saveErr := match.ParseSave("puzzles save 1\n" + header + "moves\nposition " + position)
		if saveErr == nil {
			_, saveErr = save.Resume(game, nil)
		}
		if !strings.Contains(fmt.Sprint(recordErr), want) || !strings.Contains(fmt.Sprint(saveErr), want) {
			t.Errorf("%.40s gives %v in a record and %v in a save, want %q", fields, recordErr, saveErr, want)
		}
	}
}

func TestAStoredPositionWithNoMoveIsOver(t *testing.T) {
	const header, position = "game 2048\nrevision 1\nseed 1\n", `{"board":["2 4"],` + generator + "}\n"
	game := sure(match.NewGame(twenty48.Rules{}, nil))
	replayed := sure(sure(match.ParseRecord("puzzles record 1\n" + header + "start " + position + "moves\nend\n")).Replay(game.Rules()))
	resumed := sure(sure(match.ParseSave("puzzles save 1\n"+header+"moves\nposition "+position)).Resume(game, nil))
	if !replayed.State().Over || !resumed.State().Over {
		t.Errorf("the record is at %v, and the save at %v", replayed.State(), resumed.State())
	}
}

// counted are rules that count the moves that they are given.
type counted struct {
	twenty48.Rules
	plays *int
}

func (c counted) Play(t *match.Turn, m match.Move) error {
	*c.plays++
	return c.Rules.Play(t, m)
}

func TestAnOldSaveIsReplayedOnceAsFarAsItIsLegal(t *testing.T) {
	rules := counted{plays: new(int)}
	save := sure(match.ParseSave("puzzles save 1\ngame 2048\nrevision old\nseed 1\nmoves\n" +
		`position {"board":["2 ."],"no_refill":true,` + generator + "}\n" +
		strings.Repeat("0.000 right\n0.000 left\n", 50) + strings.Repeat("0.000 up\n", 100)))
	s := sure(save.Resume(sure(match.NewGame(rules, nil)), nil))
	if s.State().Moves != 100 || *rules.plays > 1000 {
		t.Errorf("it resumes at move %d, after %d plays", s.State().Moves, *rules.plays)
	}
}

func TestARecordJustUnderAndJustOverItsLimit(t *testing.T) {
	const head, tail = "puzzles record 1\ngame 2048\nseed 1\nmoves\n", "end\n"
	over := head + strings.Repeat(" ", match.MaxRecordSize-len(head)-len(tail)) + tail + "\n"
	if _, err := match.ParseRecord(over[:match.MaxRecordSize]); err != nil {
		t.Error(err)
	}
	if _, err := match.ParseRecord(over); err == nil || !strings.Contains(err.Error(), "64 MiB") {
		t.Errorf("one byte more gives %v", err)
	}
}

// numbered repeats a format with each number up to n.
func numbered(format string, n int) string {
	var text []byte
	for i := range n {
		text = fmt.Appendf(text, format, i)
	}
	return string(text)
}

func TestWhatWouldSwellInMemoryIsRefused(t *testing.T) {
	const header = "puzzles record 1\ngame 2048\nrevision 1\nseed 1\n"
	wholeBoard := "0 path" + strings.Repeat(" 63,63", match.MaxSide*match.MaxSide+1) + "\n"
	for text, want := range map[string]string{
		"option a " + strings.Repeat("a", 7<<20) + "\nmoves\n" + wholeBoard:  "<nil>",
		strings.Repeat("option a "+strings.Repeat("a", 1<<20)+"\n", 8):       "line 12: the header is larger than the limit of 8 MiB",
		numbered("option a%d 1\n", 100_000) + "moves\n":                      "<nil>",
		numbered("option a%d 1\n", 100_001):                                  "limit of 100,000",
		strings.Repeat("won {}\n", 100_001):                                  "limit of 100,000",
		`carried {"a":"\",\\"` + numbered(`,"%d":""`, 99_999) + "}\nmoves\n": "<nil>",
		`carried {"a":"\",\\"` + numbered(`,"%d":""`, 100_000) + "}\n":       "limit of 100,000",
		`start {"board":[""` + strings.Repeat(`,""`, 100_000) + "]}\n":       "limit of 100,000",
		"moves\n0 path" + strings.Repeat(" 0,0", 16<<10) + "\n":              "longer than the limit of 64 KiB",
	} {
		if _, err := match.ParsePackedRecord(header + text + "end\n"); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%.20q gives %v, want %s", text, err, want)
		}
	}
}
