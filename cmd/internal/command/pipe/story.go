package pipe

import (
	"github.com/puzzles/puzzles/match"
)

// story is the part of a reply that holds the author's words and stars.
type story struct {
	Name  string `json:"name,omitempty"`
	Stars *int   `json:"stars,omitempty"`
	Ask   string `json:"ask,omitempty"`
	Text  string `json:"text,omitempty"`
	Why   string `json:"why,omitempty"`
}

func describeStory(game *match.Game, s match.State) story {
	level := game.LevelInfo()
	d := story{Name: level.Name, Text: s.EndText()}
	d.Ask, _ = s.Question()
	if s.Won && len(level.Stars) > 0 {
		d.Stars = new(game.Stars(s))
	}
	return d
}
