package starter_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/puzzles/puzzles/cmd/internal/command/starter"
	"github.com/puzzles/puzzles/match"
)

func TestAnImportPlaysSokoban(t *testing.T) {
	const title = `A """ \n $1 é\`
	made, err := starter.Sokoban("mine", "a.xsb", "; "+title+"\n#######\n#-----#\n#+*-$-#\n#-----#\n#######\n")
	if err != nil {
		t.Fatal(err)
	}
	game, err := match.NewGame(load(t, made.Script), nil)
	if err != nil {
		t.Fatal(err)
	}
	if info := game.Info(); info.Title != "mine" || info.Levels != 1 || info.LevelInfo[0].Name != title {
		t.Errorf("the game is %q, with the levels %v", info.Title, info.LevelInfo)
	}
	for moves, won := range map[string]bool{
		"up right right down left up right right right down left left": true, // the stored crate moves on to the keeper's goal
		"up right right right down left down right":                    false,
	} {
		s, err := game.Start(1)
		for text := range strings.FieldsSeq(moves) {
			if m, _ := match.ParseMove(text); err == nil {
				s, err = game.Next(s, m)
			}
		}
		if err != nil || !s.Over || s.Won != won {
			t.Errorf("%s: over %t, won %t, %v", moves, s.Over, s.Won, err)
		}
	}
}

func TestALevelThatCannotBePlayedIsNamedWithItsCause(t *testing.T) {
	const good = "#####\n#@$.#\n#####\n\n"
	for row, want := range map[string]string{
		"#-$.#":    "5: level 2 is left out: it has no keeper",
		"#@$.@#":   "6: level 2 is left out: it has a second keeper",
		"#@-.#":    "5: level 2 is left out: it has no crate",
		"#@$$.#":   "5: level 2 is left out: it has more crates than goals: 2 and 1",
		"#@$x.#":   "6: level 2 is left out: 'x' is none of",
		"#$@.#":    "6: level 2 is left out: the crate in column 2 starts in a corner",
		"#@$60-.#": "5: level 2 is left out: it is 65x3",
	} {
		made, err := starter.Sokoban("mine", "a.xsb", good+"######\n"+row+"\n######\n")
		if got := fmt.Sprint(made.LeftOut); err != nil || made.Levels != 1 || !strings.HasPrefix(got, "[a.xsb:"+want) {
			t.Errorf("%s gives %s, %v; want %s", row, got, err, want)
		}
	}
	if _, err := starter.Sokoban("mine", "a.xsb", "Just words.\n"); err == nil {
		t.Error("a text without levels made a game")
	}
}
