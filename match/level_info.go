package match

// LevelInfo describes one level. All of it is optional.
type LevelInfo struct {
	Name  string
	Intro string // shown before the level is played
	Outro string // shown once it is won
	// Stars are the scores that earn one, two and three stars. In a game that is
	// [Info].Unscored, they are the most moves that do.
	Stars []int
	// Walled is set if the empty space beyond the outer walls is no part of the field, and is not drawn.
	Walled bool
	// Style takes the place of those parts of the game's style that it sets; see [Game.Style].
	Style Style
}

// LevelInfo describes the game's level. It is zero if the rules say nothing of it.
func (g *Game) LevelInfo() LevelInfo {
	if g.level < 1 || g.level > len(g.info.LevelInfo) {
		return LevelInfo{}
	}
	return g.info.LevelInfo[g.level-1]
}

// MaxStars is the most stars that a level gives.
const MaxStars = 3

// Stars returns how many stars s has earned at the game's level. Only a win earns any.
func (g *Game) Stars(s State) int {
	if !s.Won {
		return 0
	}
	stars := 0
	for _, goal := range g.LevelInfo().Stars {
		if g.info.Unscored && s.Moves <= goal || !g.info.Unscored && s.Score >= goal {
			stars++
		}
	}
	return min(stars, MaxStars)
}
