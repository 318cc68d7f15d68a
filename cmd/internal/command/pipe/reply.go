package pipe

import (
	"errors"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
)

// A Reply describes a position, and the move that led to it.
type Reply struct {
	Board  []string `json:"board"`
	Score  int      `json:"score"`
	Moves  int      `json:"moves"`
	Won    bool     `json:"won"`
	Over   bool     `json:"over"`
	Moved  bool     `json:"moved"`
	Legal  []string `json:"legal"`
	Events []event  `json:"events"`

	Floor  []string            `json:"floor,omitempty"`
	Layers map[string][]string `json:"layers,omitempty"`
	Hand   [][]string          `json:"hand,omitempty"` // the rows of each piece, or null
	Level  int                 `json:"level,omitempty"`
	Stats  map[string]string   `json:"stats,omitempty"`
	Clues  map[string][]string `json:"clues,omitempty"`

	Warning string `json:"warning,omitempty"`

	story
	sides
	advice
}

// A failure is the reply to a request that had no effect.
type failure struct {
	Error string `json:"error"`
	Retry bool   `json:"retry,omitempty"` // whether the same request may succeed
}

// Describe returns the reply for a position, as if no move had been asked for. It
// fails only with [match.ErrTimeout]: a move's own fault shows when it is asked for.
func Describe(game *match.Game, s match.State) (Reply, error) {
	legal, err := game.Legal(s)
	if errors.Is(err, match.ErrTimeout) {
		return Reply{}, err
	}
	reply := Reply{
		Board: match.FormatBoard(s.Board), Score: s.Score, Moves: s.Moves, Won: s.Won, Over: s.Over,
		Legal: make([]string, len(legal)), Events: []event{},
		Floor: match.FormatBoard(s.Floor), Level: game.Level(), Stats: map[string]string{}, story: describeStory(game, s),
		sides:  describeSides(game, s),
		Layers: describeLayers(game.Info().Layers, s),
		Clues:  describeClues(s),
	}
	if errors.Is(err, match.ErrBudget) {
		reply.Warning = "legal is incomplete: " + err.Error()
	}
	for _, piece := range game.Hand(s) {
		reply.Hand = append(reply.Hand, piece.Rows())
	}
	for _, stat := range game.Stats(s) {
		reply.Stats[stat.Label] = stat.Value
	}
	for i, m := range legal {
		reply.Legal[i] = m.String()
	}
	return reply, nil
}

// describeLayers gives the rows of each named layer, also of one that is still empty.
func describeLayers(names []string, s match.State) map[string][]string {
	rows := make(map[string][]string, len(names))
	for _, name := range names {
		layer := s.Layer(name)
		if layer.Size() != s.Board.Size() {
			layer = grid.New[match.Tile](s.Board.Size())
		}
		rows[name] = match.FormatBoard(layer)
	}
	return rows
}

// describeClues gives the clues of each edge that has any.
func describeClues(s match.State) map[string][]string {
	edges := map[string][]string{}
	for _, edge := range grid.Dirs() {
		for _, clue := range s.Clues(edge) {
			edges[edge.String()] = append(edges[edge.String()], clue.Text)
		}
	}
	return edges
}

type cell [2]int

type event struct {
	Type   match.EventType `json:"type"`
	Layer  string          `json:"layer,omitempty"`
	From   *cell           `json:"from,omitempty"`
	To     *cell           `json:"to,omitempty"`
	Tile   string          `json:"tile,omitempty"`
	Cells  []cell          `json:"cells,omitempty"`
	Points int             `json:"points,omitempty"`
	Hz     int             `json:"hz,omitempty"`
	Name   string          `json:"name,omitempty"`
	Text   string          `json:"text,omitempty"`
	Grand  bool            `json:"grand,omitempty"`
	// Phase is only on events that carry a tile, since their order depends on it.
	Phase *int `json:"phase,omitempty"`
}

func cellOf(p grid.Point) *cell { return &cell{p.X, p.Y} }

func describeEvents(events []match.Event) []event {
	described := make([]event, 0, len(events))
	for _, e := range events {
		if e.Type == match.Paused { // it shows as the start of a new phase
			continue
		}
		d := event{Type: e.Type, Layer: e.Layer, Points: e.Points, Hz: e.Hz, Text: e.Text}
		for _, p := range e.Cells {
			d.Cells = append(d.Cells, *cellOf(p))
		}
		switch e.Type {
		case match.Moved:
			d.From, d.To = cellOf(e.From), cellOf(e.To)
		case match.Merged, match.Spawned, match.Changed, match.Floored, match.Layered:
			d.To = cellOf(e.To)
		case match.Sounded:
			d.Name, d.Text = e.Text, ""
		case match.Flashed:
			d.Name, d.Text, d.Grand, d.From = e.Text, "", e.Grand, cellOf(e.From)
		case match.Blasted:
			d.From = cellOf(e.From)
		}
		if d.From != nil || d.To != nil {
			d.Tile, d.Phase = e.Tile.String(), &e.Phase
		}
		described = append(described, d)
	}
	return described
}
