package bot

import (
	"cmp"
	"io"
	"strings"
	"sync"

	"github.com/puzzles/puzzles/match/bot/internal/expect"
	"github.com/puzzles/puzzles/match/bot/internal/ntuple"
)

// A Network values 2048 positions. A [Trainer] makes one, and bots may share it.
type Network struct{ weights *ntuple.Network }

// ReadNetwork reads what [Trainer.WriteNetwork] wrote.
func ReadNetwork(r io.Reader) (*Network, error) {
	weights, err := ntuple.ReadNetwork(r)
	if err != nil {
		return nil, err
	}
	return &Network{weights}, nil
}

// builtIn returns the network that comes with the program, or nil if it has none.
var builtIn = sync.OnceValue(func() *ntuple.Network {
	weights, _ := ntuple.ReadNetwork(strings.NewReader(builtInFile)) // a test sees to it that the file is sound
	return weights
})

// usualPositions2048 is the share of positions that expectimax starts from with the usual effort.
const usualPositions2048 = 4000

func newSearcher(o Options) expect.Searcher {
	s := expect.Searcher{Effort: int(usualPositions2048 * o.Effort), Depth: cmp.Or(o.Depth, MaxDepth)}
	switch {
	case o.Network != nil:
		s.Network = func() *ntuple.Network { return o.Network.weights }
	case o.Kind == Expectimax:
		s.Network = builtIn
	}
	return s
}
