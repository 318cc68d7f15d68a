package bot

import (
	"bufio"
	"cmp"
	"io"
	"strings"
	"sync"

	"github.com/puzzles/puzzles/match/bot/internal/expect"
	"github.com/puzzles/puzzles/match/bot/internal/ntuple"
)

// A Network values 2048 positions: either those of an endgame, which begins with four or more
// different tiles from 512 up, or all others. A [Trainer] makes one, and bots may share it.
type Network struct {
	weights *ntuple.Network // one of the two is nil
	endgame *ntuple.Endgame
}

// ReadNetwork reads what [Trainer.WriteNetwork] wrote.
func ReadNetwork(r io.Reader) (*Network, error) {
	var n Network
	var err error
	in := bufio.NewReader(r)
	if start, _ := in.Peek(len(ntuple.EndgameHeader)); string(start) == ntuple.EndgameHeader {
		n.endgame, err = ntuple.ReadEndgame(in)
	} else {
		n.weights, err = ntuple.ReadNetwork(in)
	}
	if err != nil {
		return nil, err
	}
	return &n, nil
}

// builtIn returns the network that comes with the program, or nil if it has none.
var builtIn = sync.OnceValue(func() *ntuple.Network {
	weights, _ := ntuple.ReadNetwork(strings.NewReader(builtInFile)) // a test sees to it that the file is sound
	return weights
})

// builtInEndgame is like builtIn. Few people get far enough to load it.
var builtInEndgame = sync.OnceValue(func() *ntuple.Endgame {
	endgame, _ := ntuple.ReadEndgame(strings.NewReader(builtInEndgameFile))
	return endgame
})

// usualPositions2048 is the share of positions that expectimax starts from with the usual effort.
const usualPositions2048 = 4000

func newSearcher(o Options) expect.Searcher {
	s := expect.Searcher{Effort: int(usualPositions2048 * o.Effort), Depth: cmp.Or(o.Depth, MaxDepth)}
	if o.Kind == Expectimax {
		s.Network, s.Endgame = builtIn, builtInEndgame
	}
	if own := o.Network; own != nil && own.endgame != nil {
		s.Endgame = func() *ntuple.Endgame { return own.endgame }
	} else if own != nil {
		s.Network = func() *ntuple.Network { return own.weights }
	}
	return s
}
