package gallery

import (
	"bytes"
	"image"
	"image/png"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/online/server/referee"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/art"
)

var pictureSize = image.Pt(600, 480) // as the template "picture" says

// A picture is painted when it is first asked for.
type picture struct {
	of  match.Rules
	png func() ([]byte, error)
}

// picturesOf returns the picture of each game: the one in known, if that is of the same rules.
func picturesOf(games referee.Games, known map[string]*picture) map[string]*picture {
	pictures := map[string]*picture{}
	for _, game := range games {
		p := known[game.Name]
		if p == nil || p.of != game.Rules {
			p = &picture{game.Rules, sync.OnceValues(func() ([]byte, error) { return paint(game.Rules) })}
		}
		pictures[game.Name] = p
	}
	return pictures
}

func (s *Site) picture(w http.ResponseWriter, r *http.Request) error {
	game, err := s.named(r)
	if err != nil {
		return err
	}
	data, err := s.pictures[game.Name].png()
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
	scene := render.NewController(render.Config{Session: match.NewSessionAt(game, liveliest(game, opening))}).Scene(time.Now())
	board := scene.Boards[0]
	board.Marks = nil
	var b bytes.Buffer
	err = png.Encode(&b, art.Portrait(board, scene.Theme, pictureSize))
	return b.Bytes(), err
}

// liveliest plays at random, and returns the position with the most kinds of tile and
// then the most tiles, since many games open on a bare board.
func liveliest(game *match.Game, s match.State) match.State {
	const tries = 200
	best, dice, deadline := s, match.NewRand(1), time.Now().Add(300*time.Millisecond)
	for i := 0; i < tries && time.Now().Before(deadline); i++ {
		move, err := game.RandomMove(s, &dice)
		if err != nil {
			break
		}
		if next, err := game.Next(s, move); err == nil && !next.Over {
			s = next
		}
		if slices.Compare(variety(s.Board), variety(best.Board)) > 0 {
			best = s
		}
	}
	return best
}

// variety counts a board's kinds of tile, and its tiles.
func variety(board match.Board) []int {
	kinds, pieces := map[match.Tile]bool{}, board.Find(match.Tile.IsPiece)
	for _, p := range pieces {
		kinds[board.At(p)] = true
	}
	return []int{len(kinds), len(pieces)}
}
