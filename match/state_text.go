package match

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"

	"github.com/puzzles/puzzles/grid"
)

// storedState is a [State] as records and saves hold it, in JSON on one line.
type storedState struct {
	Board    []string            `json:"board"`
	Floor    []string            `json:"floor,omitempty"`
	Layers   map[string][]string `json:"layers,omitempty"`
	Vars     map[string]string   `json:"vars,omitempty"`
	Score    int                 `json:"score"`
	Moves    int                 `json:"moves"`
	Won      bool                `json:"won,omitempty"`
	Over     bool                `json:"over,omitempty"`
	NoRefill bool                `json:"no_refill,omitempty"`
	Rand     []byte              `json:"rand"`
}

func encodeState(s State) string {
	generator, _ := s.Rand.pcg.MarshalBinary() // neither this nor marshalling strings and numbers can fail
	text, _ := json.Marshal(storedState{
		FormatBoard(s.Board), FormatBoard(s.Floor), formatLayers(s.Layers), s.Vars, s.Score, s.Moves, s.Won, s.Over, s.NoRefill, generator,
	})
	return string(text)
}

func decodeState(text string) (State, error) {
	var stored storedState
	if err := decodeJSON(text, &stored); err != nil {
		return State{}, fmt.Errorf("bad position: %w", err)
	}
	const most = math.MaxInt / 2 // so that playing on cannot overflow
	if stored.Moves < 0 || stored.Moves > most || stored.Score < -most || stored.Score > most {
		return State{}, fmt.Errorf("bad position: no game has a score of %d after %d moves", stored.Score, stored.Moves)
	}
	s := State{
		Vars: stored.Vars, Score: stored.Score, Moves: stored.Moves, Won: stored.Won, Over: stored.Over, NoRefill: stored.NoRefill,
	}
	var err error
	if s.Board, err = ParseBoard(stored.Board...); err != nil {
		return State{}, err
	}
	if len(stored.Floor) > 0 {
		if s.Floor, err = ParseBoard(stored.Floor...); err != nil || s.Floor.Size() != s.Board.Size() {
			return State{}, errors.New("bad position: the floor does not fit the board")
		}
	}
	if s.Layers, err = parseLayers(stored.Layers, s.Board.Size()); err != nil {
		return State{}, err
	}
	return s, s.Rand.pcg.UnmarshalBinary(stored.Rand)
}

func formatLayers(layers map[string]Board) map[string][]string {
	rows := make(map[string][]string, len(layers))
	for name, layer := range layers {
		rows[name] = FormatBoard(layer)
	}
	return rows
}

func parseLayers(rows map[string][]string, size grid.Size) (map[string]Board, error) {
	if len(rows) == 0 {
		return nil, nil
	}
	if len(rows) > maxLayers {
		return nil, fmt.Errorf("bad position: it has more layers than the limit of %d", maxLayers)
	}
	layers := make(map[string]Board, len(rows))
	for name := range rows {
		layer, err := ParseBoard(rows[name]...)
		if err != nil || layer.Size() != size {
			return nil, fmt.Errorf("bad position: the layer %s does not fit the board", quote(name))
		}
		layers[name] = layer
	}
	return layers, nil
}
