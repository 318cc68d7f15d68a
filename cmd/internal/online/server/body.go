package server

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"os"

	"github.com/puzzles/puzzles/cmd/internal/online/api"
)

const (
	// maxBody leaves room for JSON's escapes in a record of the largest size.
	maxBody = 2 * api.MaxRecordSize
	// maxHeld is the most of a body that waits in memory.
	maxHeld = 64 << 10
	// maxShort is the largest body that is not long.
	maxShort = 512 << 10
)

var errTooLarge = refuseForGood(http.StatusRequestEntityTooLarge, "the record is larger than the limit of %d MiB", api.MaxRecordSize>>20)

// A body is a submission that waits for its turn. All but its start waits in a temporary
// file, so that a crowd of large or slow senders takes neither memory nor anyone's turn.
type body struct {
	io.Reader
	size int64    // or -1 if the rest has yet to arrive
	file *os.File // or nil
}

func receive(w http.ResponseWriter, r *http.Request) (body, error) {
	if r.ContentLength > maxBody {
		return body{}, errTooLarge
	}
	rest := http.MaxBytesReader(w, r.Body, maxBody)
	start, err := io.ReadAll(io.LimitReader(rest, maxHeld))
	if err != nil || len(start) < maxHeld {
		return body{Reader: bytes.NewReader(start), size: int64(len(start))}, arrivalError(err)
	}
	file, err := os.CreateTemp("", "puzzles-server-")
	if err != nil { // with nowhere to write, it waits with its sender
		return body{Reader: io.MultiReader(bytes.NewReader(start), rest), size: -1}, nil //nolint:nilerr // as said
	}
	_ = os.Remove(file.Name()) // so that a crash leaves nothing; Windows refuses, and close removes it there
	n, err := io.Copy(file, rest)
	b := body{io.MultiReader(bytes.NewReader(start), io.NewSectionReader(file, 0, n)), maxHeld + n, file}
	if err != nil {
		b.close()
	}
	return b, arrivalError(err)
}

func (b body) isLong() bool { return b.size < 0 || b.size > maxShort }

func (b body) close() {
	if b.file != nil {
		b.file.Close()
		_ = os.Remove(b.file.Name())
	}
}

func arrivalError(err error) error {
	switch {
	case err == nil:
		return nil
	case errors.As(err, new(*http.MaxBytesError)):
		return errTooLarge
	case errors.As(err, new(*os.PathError)):
		return tryLater("the server's disk is full or failing")
	case errors.Is(err, os.ErrDeadlineExceeded):
		return refuse(http.StatusRequestTimeout, "the request took too long to arrive")
	}
	return refuse(http.StatusBadRequest, "the request is cut off")
}

func (b body) submission() (s api.Submission, err error) {
	text := bytes.NewBuffer(make([]byte, 0, b.size+bytes.MinRead))
	if _, err := text.ReadFrom(b.Reader); err != nil {
		return s, arrivalError(err)
	}
	if err := json.Unmarshal(bytes.TrimPrefix(text.Bytes(), []byte("\uFEFF")), &s); err != nil {
		return s, refuse(http.StatusBadRequest, `the request is not JSON such as {"name":"...","record":"..."}: %w`, err)
	}
	if len(s.Record) > api.MaxRecordSize {
		return s, errTooLarge
	}
	if s.Name, err = api.CleanName(s.Name); err != nil {
		return s, refuseForGood(http.StatusBadRequest, "%w", err)
	}
	return s, nil
}
