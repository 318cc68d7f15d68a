package store

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/puzzles/puzzles/cmd/internal/system/textfile"
)

const (
	parcelVersion                 = 1
	outboxFolder, parcelExtension = "outbox", ".json"
	nameFile                      = "name.txt"
)

// A Submission is a score on its way to a server. It is a file of JSON in the outbox.
type Submission struct {
	Version int    `json:"version"`
	Server  string `json:"server"`
	Name    string `json:"name"`
	Record  string `json:"record"`
}

// File names a submission by its record and server, so a score that is sent twice is stored once.
func (p Submission) File() string {
	id := sha256.Sum256([]byte(p.Server + "\n" + p.Record))
	return fmt.Sprintf("%s/%x%s", outboxFolder, id[:8], parcelExtension)
}

// An Outbox holds submissions until their servers have answered. Any goroutine may use it.
type Outbox struct{ st *Store }

// Outbox returns the store's outbox.
func (st *Store) Outbox() Outbox { return Outbox{st} }

// A SendFunc tries to send a submission, and reports whether it is done with: accepted, or refused for good.
type SendFunc func(Submission) (done bool)

// Send stores a submission and then calls send, with the error if it could not be stored.
func (o Outbox) Send(p Submission, send func(p Submission, notKept error) (done bool)) {
	p.Version = parcelVersion
	unlock, ok := o.st.disk.Lock(p.File())
	if ok { // or else it is on its way already, and the server counts it once
		defer unlock()
	}
	data, err := json.Marshal(p)
	if err == nil {
		err = o.st.disk.Write(p.File(), append(data, '\n'))
	}
	if send(p, err) {
		o.st.check(o.st.disk.Remove(p.File()))
	} else {
		o.st.check(o.st.disk.Sync())
	}
}

// Flush calls send for each submission that no other process is sending, the oldest first.
func (o Outbox) Flush(send SendFunc) {
	for _, name := range slices.Backward(o.st.disk.List(outboxFolder)) {
		if path.Ext(name) == parcelExtension {
			o.deliver(name, send)
		}
	}
}

func (o Outbox) deliver(name string, send SendFunc) {
	unlock, ok := o.st.disk.Lock(name)
	if !ok {
		return
	}
	defer unlock()
	var p Submission
	switch data, err := o.st.disk.Read(name); {
	case errors.Is(err, fs.ErrNotExist): // another process has just delivered it
	case err != nil:
		o.st.warnf("A score that waits to be sent cannot be read: %v", err)
	case json.Unmarshal([]byte(textfile.Decode(data)), &p) != nil || p.Version != parcelVersion:
		o.st.warnf("A score that waits to be sent is damaged or from a newer version, and was left alone: %s", o.st.disk.Path(name))
	case send(p):
		o.st.check(o.st.disk.Remove(name))
	}
}

// LastName returns the name that was last remembered, or "".
func (o Outbox) LastName() string {
	data, _ := o.st.disk.Read(nameFile) // without it, the player types the name again
	return strings.TrimSpace(textfile.Decode(data))
}

// Remember keeps the name that a score was sent under.
func (o Outbox) Remember(name string) { _ = o.st.disk.Write(nameFile, []byte(name+"\n")) }
