package match

import (
	"maps"
	"slices"
)

// After returns s with the layers, score and variables that events lead to. A variable
// that changes in a move with no event is not among them.
func (s State) After(events []Event) State {
	s.Board, s.Floor = s.Board.Clone(), s.Floor.Clone()
	s.layAll(events)
	for phase := range Phases(events) {
		// All tiles leave before any lands, since one may land where another stood.
		for _, e := range phase {
			if e.Type == Moved {
				s.Board.Set(e.From, Empty)
			}
		}
		for _, e := range phase {
			if e.vars != nil {
				vars := make(map[string]string, len(s.Vars)+len(e.vars))
				maps.Copy(vars, s.Vars)
				maps.Copy(vars, e.vars)
				s.Vars = vars
			}
			switch e.Type {
			case Moved, Merged, Spawned, Changed:
				s.Board.Set(e.To, e.Tile)
			case Floored:
				s.layFloor()
				s.Floor.Set(e.To, e.Tile)
			case Cleared:
				for _, p := range e.Cells {
					s.Board.Set(p, Empty)
				}
			case Scored:
				s.Score += e.Points
			}
		}
	}
	return s
}

// layAll follows the events that are [Layered].
func (s *State) layAll(events []Event) {
	var owned []string
	for _, e := range events {
		if e.Type != Layered {
			continue
		}
		if !slices.Contains(owned, e.Layer) {
			s.ownLayer(e.Layer)
			owned = append(owned, e.Layer)
		}
		s.Layers[e.Layer].Set(e.To, e.Tile)
	}
}
