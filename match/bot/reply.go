package bot

import (
	"errors"
	"iter"
	"slices"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/internal/engine"
)

// Where luck matters and moves are many, a random second move says little, and trying them all
// costs too much. So a line goes on with the best of a few replies: the one that was best after
// the same move before, and others that the move has made legal.

const (
	repliesTried = 3
	replyWeight  = 0.8 // of what a reply gains, as against the first move
	// movesPerFinalist is how much of a plan it takes for one more move to get replies at all.
	movesPerFinalist = 25
	// movesPerReplyLine is what one line counts for in a plan. It tries many illegal moves too.
	movesPerReplyLine = 12
)

// An opening is a first move, and the reply that was best in its last line.
type opening struct {
	move  match.Move
	reply *match.Move // or nil
}

type replyPosition struct {
	state   match.State
	verdict verdict
	opening *opening
}

// replyModel is any rule set, in which a line goes on with a good move and not a random one.
type replyModel struct {
	plain    plainModel
	openings []*opening   // all that are legal where the search began
	scratch  []match.Move // for [replyModel.replies]
}

// byReplies returns the best move of a ranked field.
func (m plainModel) byReplies(root replyPosition, field []candidate[match.Move], plan plan, dice *match.Rand, clock *clock) (match.Move, error) {
	model := &replyModel{plain: m}
	var finalists []candidate[*opening]
	for i, c := range field {
		model.openings = append(model.openings, &opening{move: c.move})
		if i < max(plan.moves/movesPerFinalist, 2) {
			finalists = append(finalists, candidate[*opening]{model.openings[i], c.total})
		}
	}
	s := &search[replyPosition, *opening]{model: model, root: root, base: root.verdict.worth, fade: replyWeight}
	best, err := s.halve(finalists, plan.moves/movesPerReplyLine, 2, dice, clock)
	return best.move, err
}

func (m *replyModel) moves(*replyPosition) iter.Seq[*opening] { return slices.Values(m.openings) }

func (m *replyModel) judge(p *replyPosition) (verdict, error) { return p.verdict, nil }

func (m *replyModel) play(p *replyPosition, o *opening, dice match.Rand) (err error) {
	if p.opening, err = o, m.plain.play(&p.state, o.move, dice); err == nil {
		p.verdict, err = m.plain.judge(&p.state)
	}
	return err
}

func (m *replyModel) playOn(p *replyPosition, dice *match.Rand) (err error) {
	from, found := p.state, 0
	for move := range m.replies(from, *p.opening, dice) {
		next, err := engine.Attempt(m.plain.game, from, move)
		if errors.Is(err, match.ErrIllegal) {
			continue
		} else if err != nil {
			return err
		}
		v, err := m.plain.judge(&next)
		if err != nil {
			return err
		}
		if found == 0 || v.betterThan(p.verdict) {
			p.state, p.verdict, p.opening.reply = next, v, new(move)
		}
		if found++; found == repliesTried {
			break
		}
	}
	if found > 0 {
		return nil
	}
	if p.state, err = engine.Settle(m.plain.game, from); err == nil {
		p.verdict, err = m.plain.judge(&p.state)
	}
	return err
}

// replies yields the moves to try in s, after an opening: its last best reply, then those that
// could not be played before it, and then the rest.
func (m *replyModel) replies(s match.State, after opening, dice *match.Rand) iter.Seq[match.Move] {
	return func(yield func(match.Move) bool) {
		if after.reply != nil && !yield(*after.reply) {
			return
		}
		m.scratch = slices.AppendSeq(m.scratch[:0], m.plain.moves(&s))
		match.Shuffle(dice, m.scratch)
		rest := m.scratch[:0]
		for _, move := range m.scratch {
			switch {
			case after.reply != nil && move.Equal(*after.reply):
			case !move.Equal(after.move) && slices.ContainsFunc(m.openings, func(o *opening) bool { return o.move.Equal(move) }):
				rest = append(rest, move)
			case !yield(move):
				return
			}
		}
		slices.Values(rest)(yield)
	}
}
