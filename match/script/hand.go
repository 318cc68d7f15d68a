package script

import (
	"fmt"

	"go.starlark.net/starlark"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/internal/limit"
)

const handHint = "For three pieces beside the board, add hand=3 to game(...)."

func (d *declaration) setHand(size starlark.Value) error {
	if size == nil {
		return nil
	}
	if err := starlark.AsInt(size, &d.info.Hand); err != nil || d.info.Hand < 1 || d.info.Hand > limit.Hand {
		return hinted(fmt.Sprintf("game: a hand has 1 to %d pieces, not %s", limit.Hand, brief(size)), handHint)
	}
	return nil
}

func (d *declaration) setRelocate(word starlark.Value) error {
	if word == nil {
		return nil
	}
	d.info.Relocate, _ = starlark.AsString(word)
	if !isLabel(d.info.Relocate) {
		return hinted("game: relocate is a word for the move, of 1 to 20 characters, not "+brief(word), `Write relocate="Move".`)
	}
	return nil
}

// A hand is g.hand: a list of fixed length, which checks each piece on the line that deals it.
type hand struct {
	opaque
	c *call
}

func (c *call) hand() (starlark.Value, error) {
	if c.rules.info.Hand == 0 {
		return nil, hinted("the game has no hand", handHint)
	}
	return hand{"hand", c}, nil
}

// setHand is g.hand = pieces. A short list leaves the last places empty.
func (c *call) setHand(v starlark.Value) error {
	if _, err := c.hand(); err != nil {
		return err
	}
	pieces, err := itemsOf(v)
	if _, isDict := v.(*starlark.Dict); err != nil || isDict || len(pieces) > c.rules.info.Hand {
		return hinted(fmt.Sprintf("g.hand takes a list of up to %d pieces, not %s", c.rules.info.Hand, brief(v)), "To set one of them, write g.hand[i] = piece.")
	}
	for i := range c.rules.info.Hand {
		var piece starlark.Value = starlark.None
		if i < len(pieces) {
			piece = pieces[i]
		}
		if err := (hand{c: c}).SetIndex(i, piece); err != nil {
			return err
		}
	}
	return nil
}

func (h hand) Len() int { return h.c.rules.info.Hand }

// Index gives a frozen dict, as a change to it would not reach the hand.
func (h hand) Index(i int) starlark.Value {
	piece := h.c.turn.Hand(i)
	if piece == nil {
		return starlark.None
	}
	h.c.charge(2 * len(piece))
	return frozen(dictOf(piece))
}

func (h hand) SetIndex(i int, v starlark.Value) error {
	var piece pieceArg
	if v != starlark.None {
		if err := piece.Unpack(v); err != nil {
			return fmt.Errorf("g.hand[%d]: %w", i, err)
		}
	}
	h.c.charge(2 * len(piece))
	if h.c.turn.SetHand(i, match.Piece(piece)); h.c.turn.Err() != nil {
		return hinted(h.c.turn.Err().Error(), pieceHint)
	}
	return nil
}

func (h hand) list() *starlark.List {
	pieces := make([]starlark.Value, h.Len())
	for i := range pieces {
		pieces[i] = h.Index(i)
	}
	return starlark.NewList(pieces)
}

func (h hand) String() string                            { return h.list().String() }
func (h hand) Iterate() starlark.Iterator                { return h.list().Iterate() }
func (h hand) Slice(start, end, step int) starlark.Value { return h.list().Slice(start, end, step) }

// Has is piece in g.hand.
func (h hand) Has(v starlark.Value) (bool, error) { return h.list().Has(v) }
