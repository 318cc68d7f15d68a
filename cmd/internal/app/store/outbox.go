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

// A Parcel is a score on its way to a server. It is a file of JSON in the outbox.
type Parcel struct {
	Version int    `json:"version"`
	Server  string `json:"server"`
	Name    string `json:"name"`
	Record  string `json:"record"`
}

// file is the same for one record and server, so a score that is sent twice waits once.
func (p Parcel) file() string {
	id := sha256.Sum256([]byte(p.Server + "\n" + p.Record))
	return fmt.Sprintf("%s/%x%s", outboxFolder, id[:8], parcelExtension)
}

// An Outbox holds parcels until their servers have answered. Any goroutine may use it.
type Outbox struct{ st *Store }

// Outbox returns the store's outbox.
func (st *Store) Outbox() Outbox { return Outbox{st} }

// A Courier tries to deliver a parcel, and reports whether it is settled: taken, or refused for good.
type Courier func(Parcel) (settled bool)

// Send keeps a parcel and then hands it to a courier, which is told if it could not be kept.
func (o Outbox) Send(p Parcel, courier func(p Parcel, notKept error) (settled bool)) {
	p.Version = parcelVersion
	unlock, ok := o.st.disk.Lock(p.file())
	if ok { // or else it is on its way already, and the server counts it once
		defer unlock()
	}
	data, err := json.Marshal(p)
	if err == nil {
		err = o.st.disk.Write(p.file(), append(data, '\n'))
	}
	if courier(p, err) {
		o.st.check(o.st.disk.Remove(p.file()))
	} else {
		o.st.check(o.st.disk.Sync())
	}
}

// Flush hands a courier each parcel that no other process is delivering, the oldest first.
func (o Outbox) Flush(courier Courier) {
	for _, name := range slices.Backward(o.st.disk.List(outboxFolder)) {
		if path.Ext(name) == parcelExtension {
			o.deliver(name, courier)
		}
	}
}

func (o Outbox) deliver(name string, courier Courier) {
	unlock, ok := o.st.disk.Lock(name)
	if !ok {
		return
	}
	defer unlock()
	var p Parcel
	switch data, err := o.st.disk.Read(name); {
	case errors.Is(err, fs.ErrNotExist): // another process has just delivered it
	case err != nil:
		o.st.warnf("A score that waits to be sent cannot be read: %v", err)
	case json.Unmarshal([]byte(textfile.Decode(data)), &p) != nil || p.Version != parcelVersion:
		o.st.warnf("A score that waits to be sent is damaged or from a newer version, and was left alone: %s", o.st.disk.Path(name))
	case courier(p):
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
