package bot_test

import (
	"context"
	"fmt"
	"log"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/bot"
	"github.com/puzzles/puzzles/match/twenty48"
)

func Example() {
	game, err := match.NewGame(twenty48.Rules{}, nil)
	if err != nil {
		log.Fatal(err)
	}
	player, err := bot.New(game, bot.Options{Depth: 2}, 0)
	if err != nil {
		log.Fatal(err)
	}
	result, err := player.Play(context.Background(), 1, 1200)
	fmt.Println(player.Kind(), result.Top, result.Won, err)
	// Output: expectimax 2048 true <nil>
}
