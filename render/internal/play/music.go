package play

import "github.com/puzzles/puzzles/match"

// Music implements [ui.MusicScreen].
func (s *Screen) Music() match.Sound { return s.session().Game().Info().Music }
