package pipe

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/puzzles/puzzles/cmd/internal/app/coach"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/bot"
)

// A request is one line of input. Its fields act in this order.
type request struct {
	Next     bool     `json:"next"`
	Seed     *uint64  `json:"seed"`
	Board    []string `json:"board"`
	Refill   *bool    `json:"refill"`
	Undo     bool     `json:"undo"`
	Move     *string  `json:"move"`
	Hint     bool     `json:"hint"`
	Forecast *int     `json:"forecast"`
}

var fieldForms = map[string]string{
	"next":     "true or false",
	"seed":     "a whole number from 0 to 18446744073709551615",
	"board":    `a list of rows, such as ["2 2", ". ."]`,
	"refill":   "true or false",
	"undo":     "true or false",
	"move":     `a string, such as "left"`,
	"hint":     "true or false",
	"forecast": fmt.Sprintf("a whole number from 1 to %d", bot.MaxForecast),
}

func parseRequest(line []byte) (request, error) {
	var req request
	if !bytes.HasPrefix(bytes.TrimSpace(line), []byte("{")) {
		return req, errors.New(`a request is a JSON object, such as {"move":"left"}`)
	}
	decoder := json.NewDecoder(bytes.NewReader(line))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(&req)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return req, fmt.Errorf("%q must be %s", wrong.Field, fieldForms[wrong.Field])
	}
	if err != nil {
		return req, fmt.Errorf("bad request: %.200s", strings.TrimPrefix(err.Error(), "json: "))
	}
	if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
		return req, errors.New("bad request: there is more on the line than one object")
	}
	if req.Refill != nil && req.Seed == nil && req.Board == nil {
		return req, errors.New(`"refill" goes beside "seed" or "board"`)
	}
	return req, nil
}

// start returns the new game that the request asks for, or else the current one.
func (r request) start(current play) (play, error) {
	if r.Next {
		next, err := current.NextLevel(match.Terms{Seed: current.seed})
		if err != nil {
			return play{}, err
		}
		current = play{next, next.OpeningEvents(), current.seed}
	}
	if r.Seed == nil && r.Board == nil {
		return current, nil
	}
	game, s := current.Game(), current.State()
	var opening []match.Event
	if r.Seed != nil {
		fresh, err := match.NewSession(game, match.Terms{Seed: *r.Seed})
		if err != nil {
			return play{}, err
		}
		s, opening, current.seed = fresh.State(), fresh.OpeningEvents(), *r.Seed
	}
	s.NoRefill = r.Refill != nil && !*r.Refill
	if r.Board != nil {
		board, err := match.ParseBoard(r.Board...)
		if err != nil {
			return play{}, err
		}
		if s, err = game.StartAt(s, board); err != nil {
			return play{}, err
		}
		opening = nil
	}
	return play{match.NewSessionAt(game, s), opening, current.seed}, nil
}

// finish makes the request's move, if it has one and that is legal, and describes the result.
func (r request) finish(session *match.Session, c *coach.Coach) (Reply, error) {
	game, after := session.Game(), session.State()
	var move match.Move
	var err, refusal error
	if r.Move != nil {
		if move, err = match.ParseMove(*r.Move); err != nil {
			return Reply{}, err
		}
		if move.Gesture == match.Type {
			move.Name = inCaseOf(game.Info().Alphabet, move.Name)
		}
		if after, refusal = game.Next(after, move); errors.Is(refusal, match.ErrTimeout) {
			return Reply{}, refusal
		}
	}
	// Describing and advising can fail, so they come before the session changes.
	reply, err := Describe(game, after)
	if err != nil {
		return Reply{}, err
	}
	if reply.advice, err = r.advise(c, game, after); err != nil || r.Move == nil {
		return reply, err
	}
	events, err := session.Play(move) // also one that is refused, for what it prints
	if errors.Is(err, match.ErrIllegal) {
		if refusal, ok := errors.AsType[*match.Refusal](err); ok {
			reply.Why = refusal.Why
		}
		return reply, nil
	}
	reply.Moved, reply.Events = true, describeEvents(events)
	return reply, err
}

// inCaseOf returns a typed character as an alphabet has it, since either case of a letter types it.
func inCaseOf(alphabet, typed string) string {
	if strings.Contains(alphabet, typed) {
		return typed
	}
	for c := range strings.SplitSeq(alphabet, "") {
		if strings.EqualFold(c, typed) {
			return c
		}
	}
	return typed
}

// checkAllowed refuses a request for help that the game takes away.
func (r request) checkAllowed(info match.Info) error {
	switch {
	case r.Undo && info.NoUndo:
		return errors.New("this game has no undo")
	case (r.Hint || r.Forecast != nil) && info.NoHints:
		return errors.New("this game has no hints")
	}
	return nil
}
