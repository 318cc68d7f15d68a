package bot

import "testing"

const noughts = `
game("Noughts", size=3, players=["X", "O"])
def on_tap(g, p):
    g.need(not g[p])
    g[p] = g.player + 1
    if g.matches(3, diagonal=True): g.win()
`

// In counters, a side takes one to three of the counters, and goes again after three. The last one wins.
const counters = `
game("Counters", size=(3, 1), players=["A", "B"], vars={"left": 13})
def on_tap(g, p):
    g.v.left -= p.x + 1
    g.need(g.v.left >= 0)
    if g.v.left == 0: g.win()
    if p.x == 2: g.player = g.player
`

// In diceRace, the first to ten wins, and a tap on the right rolls the better die.
const diceRace = `
game("Dice", size=(4, 1), players=["A", "B"], vars={"at": [0, 0]})
def on_tap(g, p):
    g.v.at[g.player] += g.pick(range(7 if p.x == 3 else 2))
    if g.v.at[g.player] >= 10: g.win()
`

// In cups, the first to find the pea wins. A cup that was lifted may be lifted again, in vain.
const cups = `
game("Cups", size=(8, 1), players=["A", "B"], vars={"pea": None}, secret=["pea"])
def setup(g): on_guess(g)
def on_guess(g): g.v.pea = g.pick(g.cells(EMPTY))
def on_tap(g, p):
    g[p] = 1
    if p == g.v.pea: g.win()
`

func TestSearchBeatsRandomPlayFromEitherSide(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays many whole games")
	}
	const games = 10
	for _, c := range []struct {
		source        string
		effort        float64
		wins, defeats int // the fewest and the most
	}{
		{noughts, 1, 6, 0},
		{counters, 0.1, 9, 1},
		{diceRace, 0.03, 7, 3},
	} {
		game := scripted(c.source)
		search, random := must(New(game, Options{Effort: c.effort}, 0)), must(New(game, Options{Kind: Random}, 0))
		for side, bots := range [][2]*Bot{{search, random}, {random, search}} {
			var won [2]int
			for seed := range uint64(games) {
				if r := must(bots[0].PlayAgainst(t.Context(), bots[1], seed, 100)); r.Won {
					won[0]++
				} else if r.Lost {
					won[1]++
				}
			}
			if won[side] < c.wins || won[1-side] > c.defeats {
				t.Errorf("in %s, search is player %d, and the wins are %v", game.Info().Title, side, won)
			}
		}
	}
}

func TestNeitherSideSeesASecret(t *testing.T) {
	game := scripted(cups)
	for _, kind := range Kinds(game) {
		chosen := map[string]bool{}
		for seed := range uint64(6) {
			b := must(New(game, Options{Kind: kind, Effort: 0.05}, 1))
			chosen[must(b.Choose(t.Context(), must(game.Start(seed)))).Move.String()] = true
		}
		if len(chosen) > 1 {
			t.Errorf("%s follows the pea: %v", kind, chosen)
		}
	}
}
