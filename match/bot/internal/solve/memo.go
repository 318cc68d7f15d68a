package solve

import (
	"slices"

	"github.com/puzzles/puzzles/match/internal/query"
)

// A question is a [query.Query] in the numbers of a position.
type question struct {
	kind  query.Kind // query.Cell stands for any one slot
	slot  slot
	layer int32
	class value
}

// question translates a query. It reports false for one whose answer never changes.
func (p *position) question(q query.Query) (question, bool) {
	defer p.grow()
	layer := slices.Index(p.layers, q.Name)
	switch q.Kind {
	case query.Cell:
		return question{kind: q.Kind, slot: p.cellSlot(layer, q.At)}, p.start.Board.Size().Contains(q.At)
	case query.Var:
		return question{kind: query.Cell, slot: p.varSlot(q.Name)}, true
	case query.Score:
		return question{kind: query.Cell, slot: p.scoreSlot}, true
	case query.Cells, query.Count:
		tile := p.tileValue(q.Tile)
		return question{kind: q.Kind, layer: int32(layer), class: p.classes[tile]}, true
	}
	return question{kind: query.Any}, true
}

func (p *position) answer(q question) uint64 {
	switch q.kind {
	case query.Cell:
		return uint64(p.values[q.slot])
	case query.Count:
		return p.tallies[q.layer][q.class].count
	}
	return p.tallies[q.layer][q.class].hash
}

// A memo remembers what one hook did with the same arguments in many positions. It is a
// decision tree: each branch asks what the hook asked, and each leaf has its result.
//
// The questions are put to the position before the call, though the hook may have asked
// after it changed some cells. That tells as much, since a cell that it writes counts as asked.
type memo[R any] struct {
	known    bool
	question question // query.Any in a leaf
	result   *R       // nil in a leaf where the hook asked too much

	// Most branches meet one answer far more often than others, and that is likely the first.
	firstAnswer uint64
	first       *memo[R]
	others      map[uint64]*memo[R]
}

const (
	// mostQuestions is as many as a call may ask and still be likely to come again.
	mostQuestions = 48
	// mostBranches bounds the memos of one search, each of which takes about bytesPerBranch.
	mostBranches, bytesPerBranch = 200_000, 160
)

// leaf returns the leaf for a position, or nil.
func (m *memo[R]) leaf(p *position) *memo[R] {
	for m != nil && m.question.kind != query.Any {
		if answer := p.answer(m.question); answer == m.firstAnswer {
			m = m.first
		} else {
			m = m.others[answer]
		}
	}
	if m == nil || !m.known {
		return nil
	}
	return m
}

// learn adds a call that asked some questions in p, and returns how many branches that took.
func (m *memo[R]) learn(p *position, questions []question, result *R) (added int) {
	for _, q := range questions {
		answer := p.answer(q)
		switch {
		case !m.known:
			*m = memo[R]{known: true, question: q, firstAnswer: answer, first: &memo[R]{}}
			added++
		case answer != m.firstAnswer && m.others[answer] == nil:
			if m.others == nil {
				m.others = map[uint64]*memo[R]{}
			}
			m.others[answer] = &memo[R]{}
			added++
		}
		if answer == m.firstAnswer {
			m = m.first
		} else {
			m = m.others[answer]
		}
	}
	m.known, m.result = true, result
	return added
}

// A transcript collects the questions of one call.
type transcript struct {
	position  *position
	questions []question
	tooMuch   bool // whether it went on to ask more than a memo can hold
}

func (t *transcript) note(asked query.Query) {
	if t.tooMuch {
		return
	}
	q, varies := t.position.question(asked)
	if !varies || slices.Contains(t.questions, q) {
		return
	}
	if t.tooMuch = q.kind == query.Any || len(t.questions) == mostQuestions; !t.tooMuch {
		t.questions = append(t.questions, q)
	}
}
