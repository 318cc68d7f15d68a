package mods_test

import (
	"errors"
	"maps"
	"strings"
	"testing"

	"github.com/puzzles/puzzles/match"
)

type vars = map[string]string

// A scene is some moves on a set board, where no new tiles come. Boards have
// "/" between rows.
type scene struct {
	name         string
	board, floor string
	vars         vars
	played       int // moves before the scene
	moves        string

	illegal         bool
	want, wantFloor string // not checked if empty
	wantVars        vars
	score           int
	won, lost       bool
}

const bare = ". . . . ./. . . . ./. . . . ./. . . . ./. . . . ."

var oneMine = vars{"buried": "set([pos(1, 0)])", "mines": "1"}

var twoDucks = vars{"line": "[pos(1, 0), pos(0, 0)]", "found": "1"}

// lastMove is the last move of a level of voyage, after which nothing is shuffled.
func lastMove(goals string) vars { return vars{"moves_left": "1", "sources": "[]", "goals": goals} }

var scenes = map[string][]scene{
	"voyage": {
		{
			name: "a match counts for its colour and thins the jelly", board: "red red blue red", floor: "jelly thick . jelly", vars: lastMove(`{"red": 5, "jelly": 3}`),
			moves: "swap 2,0 3,0", want: ". . . blue", wantFloor: ". jelly . jelly", wantVars: vars{"goals": `{"red": 2, "jelly": 2}`}, score: 80, lost: true,
		},
		{
			name: "a match hits what is beside it, once", board: "red red blue red/stone block moss block", vars: lastMove(`{"block": 3, "moss": 1}`),
			moves: "swap 2,0 3,0", want: ". . . ./block . blue block", wantVars: vars{"goals": `{"block": 2, "moss": 0}`}, score: 150, lost: true,
		},
		{
			name: "a relic leaves at a dock", board: "relic . . ./red red blue red", floor: ". . . ./dock . . .", vars: lastMove(`{"relic": 1}`),
			moves: "swap 2,1 3,1", want: ". . . ./. . . blue", score: 550, won: true,
		},
		{name: "a block stays put", board: "red red block red", moves: "swap 2,0 3,0", illegal: true},
		{name: "relics make no line", board: "relic relic red relic", moves: "swap 2,0 3,0", illegal: true},
		{name: "a hyper takes no relics", board: "*:hyper relic", moves: "swap 0,0 1,0", illegal: true},
		{name: "a hyper takes a colour", board: "red blue *:hyper red:flame green blue", vars: lastMove(`{"red": 9}`), moves: "swap 1,0 2,0", want: "red . . red:flame green .", score: 30, lost: true},
	},
	"brood": {
		{name: "the lost fall in behind", board: "duckling mother lost .", vars: twoDucks, moves: "right", want: "duckling-right duckling-right mother-right ."},
		{name: "no turning back", board: "duckling mother .", vars: twoDucks, moves: "left", illegal: true},
		{name: "a shut gate", board: "duckling mother .", floor: ". . gate", vars: twoDucks, moves: "right", illegal: true},
		{
			name: "a gate stays open over the line", board: "duckling mother . . . .", floor: ". . float gate . .", vars: twoDucks,
			moves: "right; right; right", wantFloor: ". . float open . .",
		},
		{name: "against the current", board: "duckling mother .", floor: ". . flow-left", vars: twoDucks, moves: "right", illegal: true},
		{name: "nobody is left behind", board: "duckling mother . lost", floor: ". . onward .", vars: twoDucks, moves: "right", illegal: true},
		{name: "a dead end", board: "duckling mother .", vars: twoDucks, moves: "right", lost: true},
	},
	"fibonacci": {
		{name: "neighbours join", board: "1 1 5 3/2 1 . .", moves: "left", want: "2 8 . ./3 . . .", score: 13},
		{name: "others do not", board: "2 2 5 13/. . . .", moves: "left", illegal: true},
		{name: "987 wins", board: "377 610 .", moves: "left", want: "987 . .", score: 987, won: true},
	},
	"nudge": {
		{name: "one step", board: ". . 3 6", moves: "left", want: ". 3 6 ."},
		{name: "one join a line", board: "2 1 3 3/6 6 . .", moves: "left", want: "3 3 3 ./12 . . .", score: 15},
		{name: "equal 1s and 2s stay apart", board: "1 1 ./2 2 .", moves: "left", illegal: true},
		{name: "384 wins", board: "192 192", moves: "left", want: "384 .", score: 384, won: true},
	},
	"walls": {
		{name: "a wall parts a row", board: ". 2 # . 2", moves: "left", want: "2 . # 2 ."},
		{name: "the goal wins", board: "64 64 #", moves: "right", want: ". 128 #", score: 128, won: true},
	},
	"gravity": {
		{name: "falls join in a chain", board: ". 2/2 16/4 32", moves: "left", want: ". ./. 16/8 32", score: 12},
		{name: "nothing goes up", board: ". ./2 .", moves: "up", illegal: true},
	},
	"pop": {
		{name: "columns close up", board: "red blue green/red red green", moves: "tap 0,0", want: ". green ./blue green .", score: 6},
		{name: "a lone tile stays", board: "red blue blue", moves: "tap 0,0", illegal: true},
		{name: "a clean sweep", board: "red red", vars: vars{"left": "2"}, moves: "tap 0,0", score: 502, won: true},
		{name: "three left lose", board: "red red blue green blue", vars: vars{"left": "5"}, moves: "tap 0,0", score: 2, lost: true},
	},
	"jelly": {
		{
			name: "a match thins the jelly", board: "red red blue red", floor: "jelly thick . jelly", vars: vars{"moves_left": "1"},
			moves: "swap 2,0 3,0", want: ". . . blue", wantFloor: ". jelly . jelly", wantVars: vars{"jelly": "2"}, score: 30, lost: true,
		},
		{
			name: "four leave a bomb", board: "red red blue red/# # red #", floor: "jelly . . ./. . . .", vars: vars{"moves_left": "3"},
			moves: "swap 2,0 2,1", want: ". . red:flame ./# # blue #", score: 240, won: true,
		},
		{name: "a hole does not swap", board: "red red # red/red blue red red", moves: "swap 2,0 3,0", illegal: true},
	},
	"loom": {
		{
			name: "a row wraps round", board: "red red blue red", vars: vars{"goal": "30", "moves_left": "1"},
			moves: "drag 0,0 right 1", want: ". . . blue", score: 30, won: true,
		},
		{name: "a drag must make a group", board: "red red blue red", moves: "drag 0,0 left 1", illegal: true},
		{name: "the last move", board: "red red blue red", vars: vars{"moves_left": "1"}, moves: "drag 0,0 right 1", score: 30, lost: true},
	},
	"trail": {
		{name: "a path takes its cells", board: "red red blue/red red blue", moves: "path 0,1 1,1", want: ". . blue/red red blue", score: 2},
		{
			name: "a loop takes the colour", board: "red red blue red/red red blue green",
			moves: "path 0,0 1,0 1,1 0,1 0,0", want: ". . blue ./. . blue green", score: 5,
		},
		{name: "one colour only", board: "red blue blue", moves: "path 0,0 1,0", illegal: true},
	},
	"discs": {
		{
			name: "a pop cracks a stone", board: ". . ./. . ./stone . 7", vars: vars{"next": "tile(3)"},
			moves: "column 1", want: ". . ./. . ./cracked . 7", score: 7,
		},
		{name: "a chain", board: ". ./. ./1 .", vars: vars{"next": "tile(2)"}, moves: "column 0", want: ". ./. ./. .", score: 14},
		{
			name: "stones rise", board: ". ./. ./. .", vars: vars{"next": "tile(7)", "rise": "1"},
			moves: "column 1", want: ". ./. 7/stone stone", wantVars: vars{"rise": "8", "waves": "7"},
		},
		{name: "no room to rise", board: ". ./. 6", vars: vars{"next": "tile(7)", "rise": "1"}, moves: "column 1", lost: true},
		{name: "a full column", board: "7 ./7 .", moves: "column 0", illegal: true},
	},
	"grove": {
		{name: "growth goes on", board: "grass grass . bush bush", moves: "tap 2,0", want: ". . tree . .", score: 75},
		{name: "hold", board: ". .", moves: "button Hold; tap 0,0", want: "bush .", wantVars: vars{"held": `tile("grass")`}},
		{name: "hold once a turn", board: ". .", moves: "button Hold; button Hold", illegal: true},
		{name: "a full board", board: "tree .", moves: "tap 1,0", lost: true},
	},
	"crates": {
		{name: "onto the goal", board: "keeper crate .", floor: ". . goal", moves: "right", want: ". keeper stored", won: true},
		{name: "never two", board: ". keeper crate crate .", moves: "right", illegal: true},
		{name: "a bare corner", board: "keeper crate .", moves: "right", want: ". keeper crate", lost: true},
	},
	"pegs": {
		{name: "a jump takes a peg", board: "peg peg . peg", moves: "path 0,0 1,0 2,0", want: ". . peg peg"},
		{name: "two jumps win", board: "peg peg ./. . peg/. . .", moves: "path 0,0 1,0 2,0 2,1 2,2", want: ". . ./. . ./. . last", won: true},
		{
			name: "round to the start", board: "peg peg ./peg . peg/. peg .", moves: "path 0,0 1,0 2,0 2,1 2,2 1,2 0,2 0,1 0,0",
			want: "last . ./. . ./. . .", won: true,
		},
		{name: "a jump is straight", board: "peg peg/. .", moves: "path 0,0 1,0 1,1", illegal: true},
		{name: "a hole does not jump", board: ". peg . peg", moves: "path 0,0 1,0 2,0", illegal: true},
		{name: "stranded pegs lose", board: "peg peg . . peg", moves: "path 0,0 1,0 2,0", lost: true},
	},
	"flood": {
		{
			name: "only groups on the shore go", board: "red . red red blue red", vars: vars{"moves_left": "3"},
			moves: "tap 5,0", want: ". . . . blue red", wantVars: vars{"moves_left": "2"}, score: 9,
		},
		{name: "a colour out of reach", board: ". red blue", moves: "tap 2,0", illegal: true},
		{name: "the last move can win", board: ". red", vars: vars{"moves_left": "1"}, moves: "tap 1,0", score: 1, won: true},
		{name: "or lose", board: ". red blue", vars: vars{"moves_left": "1"}, moves: "tap 1,0", score: 1, lost: true},
	},
	"mines": {
		{name: "the first dig is safe", board: "turf turf turf turf", moves: "tap 0,0", want: ". 1 turf turf", wantVars: vars{"mines": "2"}, won: true},
		{name: "a dig stops at numbers", board: "turf turf turf turf", played: 1, vars: oneMine, moves: "tap 3,0", want: "turf turf 1 ."},
		{name: "a mine", board: "turf turf", played: 1, vars: oneMine, moves: "tap 1,0", want: "turf mine", lost: true},
		{name: "a number flags", board: "1 turf turf", played: 1, vars: oneMine, moves: "tap 0,0", want: "1 flag turf", wantVars: vars{"mines": "0"}},
		{name: "a number digs", board: "1 flag/turf turf", played: 1, vars: oneMine, moves: "tap 0,0", want: "1 flag/1 1", won: true},
		{name: "a number does not guess", board: "1 turf/turf turf", played: 1, vars: oneMine, moves: "tap 0,0", illegal: true},
		{name: "a flag counts", board: "turf turf", played: 1, vars: oneMine, moves: "mark 0,0", want: "flag turf", wantVars: vars{"mines": "0"}},
		{name: "and comes off", board: "turf turf", played: 1, vars: oneMine, moves: "mark 0,0; mark 0,0", want: "turf turf", wantVars: vars{"mines": "1"}},
		{name: "a flag is not dug", board: "turf flag turf", played: 1, vars: oneMine, moves: "tap 1,0", illegal: true},
		{name: "nor is a number flagged", board: "1 turf turf", played: 1, vars: oneMine, moves: "mark 0,0", illegal: true},
		{name: "a wrong flag holds the win back", board: "turf turf turf", played: 1, vars: oneMine, moves: "mark 2,0; tap 0,0", want: "1 turf flag"},
		{name: "and misleads a number", board: "1 turf/turf turf", played: 1, vars: oneMine, moves: "mark 1,1; tap 0,0", lost: true},
		{name: "the first dig is safe after a flag", board: "turf turf turf turf", moves: "mark 3,0; tap 0,0", want: ". 1 turf flag", wantVars: vars{"mines": "1"}, won: true},
	},
	"mosaic": {
		{name: "a drag lays a run", board: bare, moves: "path 0,1 1,1 2,1", want: ". . . . ./tile tile tile . ./. . . . ./. . . . ./. . . . ."},
		{name: "and passes over a cross", board: bare, moves: "mark 1,1; path 0,1 1,1 2,1", want: ". . . . ./tile cross tile . ./. . . . ./. . . . ./. . . . ."},
		{name: "from a cross it lays crosses", board: bare, moves: "mark 4,1; path 4,1 3,1", want: ". . . . ./. . . cross cross/. . . . ./. . . . ./. . . . ."},
		{name: "over tiles it lifts them", board: bare, moves: "path 0,1 1,1; path 1,1 0,1", want: bare},
		{name: "it does not turn", board: bare, moves: "path 0,0 1,0 1,1", illegal: true},
		{name: "a line that is met gets dots", board: bare, moves: "tap 2,4", want: ". . . . ./. . . . ./. . . . ./. . . . ./dot dot tile dot dot", wantVars: vars{"lines_left": "9"}},
	},
	"quilt": {
		{
			name: "two lines at once, in a streak", board: ". sky sky/sky sky ./sky . .", moves: "place 0 0,0",
			vars: vars{"match.hand.0": "rose", "match.hand.1": "rose", "streak": "1", "thread": "1"},
			want: ". . ./. sky ./. . .", wantVars: vars{"streak": "2", "thread": "3"}, score: 81,
		},
		{
			name: "the thread runs out", board: ". . ./. . ./. . .", moves: "place 0 0,0",
			vars: vars{"match.hand.0": "rose", "match.hand.1": "rose", "streak": "4", "thread": "1"}, wantVars: vars{"streak": "0"}, score: 1,
		},
		{name: "a clean cloth", board: ". sky/. .", vars: vars{"match.hand.0": "rose", "match.hand.1": "rose"}, moves: "place 0 0,0", score: 311},
		{name: "no patch covers another", board: "sky ./. .", vars: vars{"match.hand.0": "rose"}, moves: "place 0 0,0", illegal: true},
	},
	"shaft": {
		{
			name: "a diagonal and a cascade", board: ". . . ruby/. . . jade/. . . opal/. . . ./jade ruby . ./ruby jade jade .",
			vars: vars{"next": `["opal", "opal", "lapis"]`}, moves: "left; button Turn; button Drop",
			want: ". . . opal/. . . opal/. . . lapis/. . . ./. . opal ./. . jade .", score: 92,
		},
		{name: "a wall", board: ". . . opal/. . . jade/. . . ruby", moves: "right", illegal: true},
		{
			name: "a piece that has landed can be moved", board: ". . . opal/. . . jade/. . . ruby/. . . lapis", moves: "tick; left; tick",
			want: ". . . ./. . opal ./. . jade ./. . ruby lapis",
		},
		{
			name: "a piece lowered to the floor sets at the next tick", board: ". . . opal/. . . jade/. . . ruby/. . . .", moves: "left; down; tick",
			vars: vars{"next": `["opal", "opal", "lapis"]`}, want: ". . . opal/. . opal opal/. . jade lapis/. . ruby .",
		},
		{name: "full", board: ". . . opal/. . . jade/. . . ruby", moves: "tick; tick", lost: true},
	},
	"twins": {
		{
			name: "two groups at once", board: ". . . sky/. . . mint/. . . ./sky sky sky ./mint mint mint .", vars: vars{"next": `["berry", "lemon"]`},
			moves: "down; down; down; tick", want: ". . . berry/. . . lemon/. . . ./. . . ./. . . .", wantVars: vars{"chain": "1"}, score: 80,
		},
		{
			name: "a chain doubles", board: ". . . sky/. . . mint/. . . ./mint mint mint ./lemon sky sky sky", vars: vars{"next": `["berry", "lemon"]`},
			moves: "button Drop", wantVars: vars{"chain": "2"}, score: 122,
		},
		{name: "a turn steps off the wall", board: ". . . sky/. . . mint", moves: "button Turn", want: ". . . ./. . mint sky"},
		{name: "in a well the two change places", board: ". . lemon sky/. . berry mint", moves: "button Turn", want: ". . lemon mint/. . berry sky"},
		{name: "full", board: ". . . sky/. . . mint", moves: "tick; tick", lost: true},
	},
	"swell": {
		{
			name: "a line", board: ". . . ./crab crab fish crab/star=1 clam=1 star=1 clam=1", moves: "swap 2,1 3,1",
			want: ". . . ./. . . fish/star=1 clam=1 star=1 clam=1", score: 30,
		},
		{name: "only side by side", board: "crab/fish/star=1", moves: "swap 0,0 0,1", illegal: true},
		{name: "not the coming row", board: ". ./star=1 clam=1", moves: "swap 0,1 1,1", illegal: true},
		{name: "a warning comes first", board: "crab ./star=1 clam=1", vars: vars{"tide": "5"}, moves: "tick", wantVars: vars{"tide": "6"}},
		{name: "then the end", board: "crab ./star=1 clam=1", vars: vars{"tide": "5"}, moves: "tick; tick", lost: true},
		{name: "unless it is heeded", board: "crab ./fish ./star=1 clam=1", vars: vars{"tide": "5"}, moves: "tick; swap 0,0 1,0; tick"},
	},
	"flip": {
		{name: "runs flip, and the last disc ends it", board: ". white black/white white ./black . black", moves: "tap 0,0", want: "black black black/black black ./black . black", won: true},
		{name: "an open run does not", board: ". white white/. white black", moves: "tap 0,0", illegal: true},
		{name: "a side with no move passes", board: "black white ./. . ./black white .", moves: "tap 2,0; tap 2,2", want: "black black black/. . ./black black black", won: true},
		{name: "fewer discs lose", board: "black white . white white white white", moves: "tap 2,0", want: "black black black white white white white", lost: true},
	},
	"lights": {
		{name: "a tap flips a cross", board: "off # off/on off off/off off off", moves: "tap 1,1", want: "off # off/off on on/off on off"},
		{name: "the last tap can win", board: "on on off", vars: vars{"taps_left": "1"}, moves: "tap 0,0", won: true},
		{name: "or lose", board: "on on off", vars: vars{"taps_left": "1"}, moves: "tap 1,0", want: "off off on", lost: true},
	},
}

func TestScenes(t *testing.T) {
	eachGame(t, func(t *testing.T, name string) {
		if len(scenes[name]) == 0 {
			t.Error("the game has no scene")
		}
		game := levelsOf(name)[0]
		for _, sc := range scenes[name] {
			t.Run(sc.name, func(t *testing.T) { sc.check(t, game) })
		}
	})
}

func TestFloodAllowsAGreedyPlayerJustEnoughMoves(t *testing.T) {
	game := levelsOf("flood")[0]
	for seed := range uint64(10) {
		s := must(game.Start(seed))
		for !s.Over {
			best := s
			for _, kind := range []string{"red", "yellow", "green", "blue", "purple"} {
				if gems := s.Board.Find(match.Tile{Kind: kind}.Matches); len(gems) > 0 {
					if next, err := game.Next(s, match.Move{Gesture: match.Tap, At: gems[0]}); err == nil && next.Score > best.Score {
						best = next
					}
				}
			}
			if best.Moves == s.Moves {
				t.Fatalf("seed %d: no move on %s", seed, formatBoard(s.Board))
			}
			s = best
		}
		if !s.Won || s.Vars["moves_left"] != "0" {
			t.Errorf("seed %d: won is %v, with %s moves left", seed, s.Won, s.Vars["moves_left"])
		}
	}
}

func (sc scene) check(t *testing.T, game *match.Game) {
	s, err := sc.play(game)
	if sc.illegal && errors.Is(err, match.ErrIllegal) {
		return
	}
	if sc.illegal || err != nil {
		t.Fatalf("got error %v, want illegal: %v", err, sc.illegal)
	}
	if got := formatBoard(s.Board); sc.want != "" && got != sc.want {
		t.Errorf("the board is %q, want %q", got, sc.want)
	}
	if got := formatBoard(s.Floor); sc.wantFloor != "" && got != sc.wantFloor {
		t.Errorf("the floor is %q, want %q", got, sc.wantFloor)
	}
	for name, want := range sc.wantVars {
		if got := s.Vars[name]; got != want {
			t.Errorf("%s is %s, want %s", name, got, want)
		}
	}
	if lost := s.Over && !s.Won; s.Score != sc.score || s.Won != sc.won || lost != sc.lost {
		t.Errorf("score, won and lost are %d %v %v, want %d %v %v", s.Score, s.Won, lost, sc.score, sc.won, sc.lost)
	}
}

func (sc scene) play(game *match.Game) (s match.State, err error) {
	s = match.State{Board: parseBoard(sc.board), Vars: vars{}, Moves: sc.played, NoRefill: true}
	maps.Copy(s.Vars, must(game.Start(1)).Vars)
	maps.Copy(s.Vars, sc.vars)
	if sc.floor != "" {
		s.Floor = parseBoard(sc.floor)
	}
	for _, m := range parseMoves(sc.moves) {
		if s, err = game.Next(s, m); err != nil {
			break
		}
	}
	return s, err
}

func parseBoard(text string) match.Board { return must(match.ParseBoard(strings.Split(text, "/")...)) }

func formatBoard(b match.Board) string { return strings.Join(match.FormatBoard(b), "/") }
