package gallery

import (
	"bytes"
	"image"
	"image/png"
	"net/http"
	"sync"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/server/referee"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/art"
)

var pictureSize = image.Pt(600, 480) // as the template "picture" says

// picturesOf returns for each game a function that paints it once.
func picturesOf(games referee.Games) map[string]func() ([]byte, error) {
	pictures := map[string]func() ([]byte, error){}
	for _, game := range games {
		pictures[game.Name] = sync.OnceValues(func() ([]byte, error) { return paint(game.Rules) })
	}
	return pictures
}

func (s *site) picture(w http.ResponseWriter, r *http.Request) error {
	game, err := s.named(r)
	if err != nil {
		return err
	}
	data, err := s.pictures[game.Name]()
	if err != nil {
		return problem{err, http.StatusInternalServerError}
	}
	serveFile(w, r, "picture.png", data)
	return nil
}

// paint returns a PNG of a game's board.
func paint(rules match.Rules) ([]byte, error) {
	game, err := match.NewGame(rules, nil)
	if err != nil {
		return nil, err
	}
	opening, err := game.Start(1)
	if err != nil {
		return nil, err
	}
	scene := render.NewController(render.Config{Session: match.NewSessionAt(game, filled(game, opening))}).Scene(time.Now())
	board := scene.Boards[0]
	board.Marks = nil
	var b bytes.Buffer
	err = png.Encode(&b, art.Portrait(board, scene.Theme, pictureSize))
	return b.Bytes(), err
}

// filled plays at random until a board is worth a look, since many games open on a bare one.
func filled(game *match.Game, s match.State) match.State {
	const mostMoves = 200
	dice, deadline := match.NewRand(1), time.Now().Add(time.Second)
	for game.Level() == 0 && s.Moves < mostMoves && time.Now().Before(deadline) &&
		5*len(s.Board.Find(match.Tile.IsPiece)) < 4*s.Board.Size().Area() {
		move, err := game.RandomMove(s, &dice)
		if err != nil {
			break
		}
		next, err := game.Next(s, move)
		if err != nil || next.Over {
			break
		}
		s = next
	}
	return s
}
