// Package pipe plays a game by JSON lines: one request in, one reply out.
package pipe

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/puzzles/puzzles/cmd/internal/app/coach"
	"github.com/puzzles/puzzles/match"
)

// maxLine is the most bytes in one request.
const maxLine = 1 << 20

var errLongLine = errors.New("the line is longer than the limit of 1 MiB")

// Serve starts a game from seed and answers each line of in until it ends.
func Serve(game *match.Game, seed uint64, in io.Reader, out io.Writer) error {
	session, err := match.NewSession(game, match.Terms{Seed: seed})
	if err != nil {
		return err
	}
	lines := bufio.NewReaderSize(transform.NewReader(in, unicode.BOMOverride(transform.Nop)), maxLine+len("\r\n"))
	replies := json.NewEncoder(out)
	replies.SetEscapeHTML(false)
	var c coach.Coach
	current := play{session, session.OpeningEvents(), seed}
	for {
		line, err := readLine(lines)
		var reply any
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case errors.Is(err, errLongLine):
		case err != nil:
			return fmt.Errorf("reading a request: %w", err)
		case len(bytes.TrimSpace(line)) == 0:
			continue
		default:
			current, reply, err = answer(current, &c, line)
		}
		if err != nil {
			reply = failure{err.Error(), errors.Is(err, match.ErrTimeout)}
		}
		if err := replies.Encode(reply); err != nil {
			return fmt.Errorf("writing a reply: %w", err)
		}
	}
}

// readLine returns the next line. It passes over all of one that is too long.
func readLine(r *bufio.Reader) ([]byte, error) {
	line, more, err := r.ReadLine()
	if err != nil || !more && len(line) <= maxLine {
		return line, err
	}
	for more && err == nil {
		_, more, err = r.ReadLine()
	}
	return nil, errLongLine
}

// A play is the game under way.
type play struct {
	*match.Session
	opening []match.Event // the events of its setup, until a reply has given them
	seed    uint64        // the last that was given, with which the next level starts
}

// answer serves one request, and returns the game to go on with. A request
// that fails halfway has no effect.
func answer(current play, c *coach.Coach, line []byte) (play, Reply, error) {
	req, err := parseRequest(line)
	if err != nil {
		return current, Reply{}, err
	}
	if err := req.checkAllowed(current.Game().Info()); err != nil {
		return current, Reply{}, err
	}
	session, err := req.start(current)
	if err != nil {
		return current, Reply{}, err
	}
	undone := req.Undo && session.CanUndo()
	if undone {
		if err := session.Undo(); err != nil {
			return current, Reply{}, err
		}
	}
	reply, err := req.finish(session.Session, c)
	if err == nil {
		reply.Events = append(describeEvents(session.opening), reply.Events...)
		return play{Session: session.Session, seed: session.seed}, reply, nil
	}
	if undone {
		err = errors.Join(err, redo(session.Session))
	}
	return current, Reply{}, err
}

// redo takes back an undo, with the ticks that followed its move.
func redo(s *match.Session) error {
	for {
		_, err := s.Redo()
		if next, ok := s.Upcoming(); err != nil || !ok || next.Gesture != match.Tick {
			return err
		}
	}
}
