package store

import (
	"fmt"

	"github.com/puzzles/puzzles/cmd/internal/app/catalog"
	"github.com/puzzles/puzzles/match"
)

// carryOver resumes a save whose rules have changed since. A game that can go no
// further stays under the old rules.
func carryOver(save *match.Save, req Request) (*match.Session, error) {
	old, err := resumeAsSaved(save, req)
	if err != nil {
		return nil, err
	}
	game, ok := req.at(save.Header.Level)
	if played, _, altered := old.Original(); altered {
		if own, fits := req.at(played.Level); fits { // the change took this level away, and it is back
			game, ok = own, true
		}
	}
	switch {
	case !ok:
		return nil, errOtherLevel
	case save.Header.Script != "" && (req.New || old.State().Over && !endedByChange(old)):
		return old, nil
	}
	s, err := old.Adapt(game)
	if err != nil {
		return nil, fmt.Errorf("it %w: %w", errUnfit, err)
	}
	return s, nil
}

// resumeAsSaved resumes a save under the script that it carries. A save of rules in Go carries none, and gets the current rules.
func resumeAsSaved(save *match.Save, req Request) (*match.Session, error) {
	if save.Header.Script == "" {
		game, ok := req.at(save.Header.Level)
		if !ok {
			return nil, errOtherLevel
		}
		return save.Resume(game, nil)
	}
	rules, err := catalog.Catalog{}.RulesOf(save.Header)
	if err != nil {
		return nil, err
	}
	game, err := save.Header.NewGame(rules)
	if err != nil {
		return nil, err
	}
	return save.Resume(game, nil)
}

// atLevel returns a game at a level of its earlier rules. The first level is the same as having none.
func atLevel(game *match.Game, level int) (*match.Game, bool) {
	if level <= 1 {
		level = min(game.Info().Levels, 1)
	}
	game, err := game.AtLevel(level)
	return game, err == nil
}

// isAltered reports whether a change of rules has altered a game since its last move.
func isAltered(s *match.Session) bool {
	_, _, altered := s.Original()
	return altered
}

// endedByChange reports whether a game is over only because its rules have changed.
func endedByChange(s *match.Session) bool {
	_, end, altered := s.Original()
	return altered && s.State().Over && !end.Over
}

// resultBeforeChange returns a game as it was before a change of rules altered it, if that
// can be replayed and belongs on the same shelf. If not, it returns the game as it stands.
func resultBeforeChange(s *match.Session) result {
	record, end, altered := s.Original()
	if !altered || record.Script == "" {
		return currentResult(s)
	}
	for name, value := range record.Options {
		if s.Game().Options().Text(name) != value {
			return currentResult(s)
		}
	}
	return result{record, end}
}
