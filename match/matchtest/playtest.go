package matchtest

import (
	"errors"
	"fmt"
	"maps"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/internal/engine"
)

type playtest struct {
	game   *match.Game
	dice   match.Rand
	state  match.State
	moves  []match.Move
	watch  func(match.State)
	styled map[match.Tile]bool
}

var errUnrepeatable = errors.New("the same start and moves gave two different games; rules must keep no state and use no chance of their own")

// errNoSample ends a game whose legal paths are all outside the sample.
var errNoSample = errors.New("no move was found")

func (p *playtest) run(seed uint64, maxMoves int) error {
	var err error
	if p.state, err = p.game.Start(seed); err != nil {
		return err
	}
	for err = p.inspect(); err == nil && len(p.moves) < maxMoves && !p.state.Over; {
		err = p.step()
	}
	if errors.Is(err, errNoSample) {
		err = nil
	}
	if err != nil {
		// A fault in trying a move is reached by playing that move.
		if trial, ok := errors.AsType[*match.TrialError](err); ok {
			p.moves = append(p.moves, trial.Move)
		}
		return err
	}
	again, err := p.game.Start(seed)
	for i := 0; err == nil && i < len(p.moves); i++ {
		again, err = p.game.Next(again, p.moves[i])
	}
	if errors.Is(err, match.ErrTimeout) {
		return err
	}
	if err != nil || !again.Equal(p.state) {
		return errUnrepeatable
	}
	return nil
}

func (p *playtest) step() error {
	// Trying every move is slow on a large board, so it is done only now and then.
	if len(p.moves) < 3 || len(p.moves)%16 == 0 {
		if err := p.probe(); err != nil {
			return err
		}
	}
	m, err := p.pick()
	if errors.Is(err, match.ErrIllegal) {
		return errNoSample
	}
	if err != nil {
		return err
	}
	p.moves = append(p.moves, m)
	before, board := p.state, p.state.Board.Clone()
	after, events, err := p.game.Play(before, m)
	if err != nil {
		return err
	}
	p.state = after
	if !before.Board.Equal(board) {
		return errors.New("the move changed the state before it")
	}
	if told := before.After(events); !told.Board.Equal(after.Board) || !told.Floor.Equal(after.Floor) ||
		!maps.EqualFunc(told.Layers, after.Layers, match.Board.Equal) || told.Score != after.Score {
		return errors.New("the move's events do not lead to its result")
	}
	if err := checkText(m, after.Board); err != nil {
		return err
	}
	for _, name := range p.game.Info().Layers {
		if layer := after.Layer(name); layer.Size().Area() > 0 {
			if err := checkBoardText(layer); err != nil {
				return fmt.Errorf("layer %s: %w", name, err)
			}
		}
	}
	return p.inspect()
}

// pick returns a random legal move, or one that fails. It is a mark now and then, which the engine would not pick.
func (p *playtest) pick() (match.Move, error) {
	if engine.MustWait(p.game, p.state) {
		return match.Move{Gesture: match.Tick}, nil
	}
	if size := p.state.Board.Size(); p.game.Info().Mark != "" && p.dice.IntN(4) == 0 {
		m := match.Move{Gesture: match.Mark, At: grid.Pt(p.dice.IntN(size.W), p.dice.IntN(size.H))}
		if _, err := p.game.Next(p.state, m); !errors.Is(err, match.ErrIllegal) {
			return m, nil
		}
	}
	if p.drawsPaths() { // the engine would try them all first
		moves, err := p.someMoves(2)
		if err != nil {
			return match.Move{}, err
		}
		for _, m := range moves {
			if _, err := p.game.Next(p.state, m); !errors.Is(err, match.ErrIllegal) {
				return m, nil
			}
		}
	}
	return p.game.RandomMove(p.state, &p.dice)
}

// inspect asks of the position all that a renderer or a bot would.
func (p *playtest) inspect() error {
	if p.watch != nil {
		p.watch(p.state)
	}
	var tiles []match.Tile
	for _, layer := range p.game.Info().LayerOrder() {
		tiles = append(tiles, p.state.Layer(layer).RawValues()...)
	}
	for _, stat := range p.game.Stats(p.state) {
		tiles = append(tiles, stat.Tiles...)
		for _, goal := range stat.Goals {
			tiles = append(tiles, goal.Tile)
		}
	}
	stylist, styles := p.game.Rules().(match.Stylist)
	for _, tile := range tiles {
		if styles && tile.IsPiece() && !p.styled[tile] {
			p.styled[tile] = true
			if _, err := stylist.Look(tile); err != nil {
				return err
			}
		}
	}
	_, err := p.game.Evaluate(p.state)
	return err
}

func checkText(m match.Move, board match.Board) error {
	if read, err := match.ParseMove(m.String()); err != nil || !read.Equal(m) {
		return fmt.Errorf("the move %q does not read back as itself", m)
	}
	return checkBoardText(board)
}

func checkBoardText(board match.Board) error {
	read, err := match.ParseBoard(match.FormatBoard(board)...)
	if err == nil && !read.Equal(board) {
		err = errors.New("it reads back as another")
	}
	if err != nil {
		return fmt.Errorf("the board cannot be saved: %w", err)
	}
	return nil
}
