package solve

import (
	"container/heap"
	"encoding/binary"
	"math"
)

// A frontier holds the packed positions that wait to be explored. It gives one of most
// worth, and of those the oldest. So where all are worth the same, the search is breadth first.
type frontier struct {
	queues  queues
	byWorth map[float64]*queue
	bytes   int
}

// A queue has the positions of one worth, each after its number and its length.
type queue struct {
	worth float64
	pages [][]byte // none is empty
}

const (
	// A queue's pages grow up to pageSize, since most queues stay short.
	pageSize      = 1 << 16
	bytesPerQueue = 128
	headerSize    = 2 * binary.MaxVarintLen32
)

func (f *frontier) empty() bool { return len(f.queues) == 0 }

func (f *frontier) push(worth float64, number uint32, packed []byte) {
	q := f.queueFor(worth)
	if n := len(q.pages); n == 0 || len(q.pages[n-1]) >= pageSize-headerSize-len(packed) {
		q.pages = append(q.pages, make([]byte, 0, min(n, 1)*pageSize))
	}
	page := &q.pages[len(q.pages)-1]
	f.bytes -= len(*page)
	*page = binary.AppendUvarint(*page, uint64(number))
	*page = binary.AppendUvarint(*page, uint64(len(packed)))
	*page = append(*page, packed...)
	f.bytes += len(*page)
}

func (f *frontier) queueFor(worth float64) *queue {
	if math.IsNaN(worth) { // which no map could find again
		worth = math.Inf(-1)
	}
	if !f.empty() && f.queues[0].worth == worth {
		return f.queues[0]
	}
	q := f.byWorth[worth]
	if q == nil {
		q = &queue{worth: worth}
		f.byWorth[worth], f.bytes = q, f.bytes+bytesPerQueue
		heap.Push(&f.queues, q)
	}
	return q
}

func (f *frontier) pop() (number uint32, packed []byte) {
	q := f.queues[0]
	page := q.pages[0]
	id, a := binary.Uvarint(page)
	length, b := binary.Uvarint(page[a:])
	end := a + b + int(length)
	if q.pages[0], f.bytes = page[end:], f.bytes-end; end == len(page) {
		q.pages[0], q.pages = nil, q.pages[1:]
	}
	if len(q.pages) == 0 {
		heap.Pop(&f.queues)
		delete(f.byWorth, q.worth)
		f.bytes -= bytesPerQueue
	}
	return uint32(id), page[a+b : end]
}

// queues is a heap with the most worth on top.
type queues []*queue

func (h queues) Len() int           { return len(h) }
func (h queues) Less(i, j int) bool { return h[i].worth > h[j].worth }
func (h queues) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *queues) Push(q any)        { *h = append(*h, q.(*queue)) }

func (h *queues) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}
