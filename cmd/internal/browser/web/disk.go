package web

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
)

// A storage is a browser's localStorage. Each call is whole and final, so a tab may close between any two.
type storage interface {
	get(key string) (value string, ok bool)
	set(key, value string) error
	remove(key string)
	keys() []string
}

var errFull = errors.New("the browser's storage is full")

// keyPrefix and a file's name make its key. The value is the time of writing on a
// line of its own, and then the text.
const keyPrefix = "puzzles/1/"

// A disk is a [store.Disk] in a storage.
//
// No lock reaches another tab, so two tabs may resume one save. The second to
// change it finds that it is no longer as it was, and goes on in a copy of its own.
type disk struct {
	mu      sync.Mutex
	storage storage
	claims  map[string]*claim // by the name that was locked
	clock   int64             // the latest time of writing seen, in milliseconds
}

// A claim is a locked file as this tab knows it.
type claim struct {
	name string // where it is now
	text string
}

func newDisk(s storage) *disk { return &disk{storage: s, claims: map[string]*claim{}} }

func (d *disk) load(name string) (text string, written int64, ok bool) {
	value, ok := d.storage.get(keyPrefix + name)
	stamp, text, _ := strings.Cut(value, "\n")
	written, _ = strconv.ParseInt(stamp, 10, 64) // without a time, it counts as the oldest
	d.clock = max(d.clock, written)
	return text, written, ok
}

// save makes room, if it must, by removing the oldest records. Scores and saves stay.
func (d *disk) save(name, text string) error {
	d.clock = max(d.clock+1, time.Now().UnixMilli())
	value := strconv.FormatInt(d.clock, 10) + "\n" + text
	err := d.storage.set(keyPrefix+name, value)
	if !errors.Is(err, errFull) {
		return err
	}
	for _, record := range slices.Backward(d.list(isRecord)) {
		d.storage.remove(keyPrefix + record)
		if err = d.storage.set(keyPrefix+name, value); err == nil {
			break
		}
	}
	if isRecord(name) {
		return nil // one that cannot fit must not hold up the score that follows it
	}
	return err
}

func isRecord(name string) bool { return strings.HasPrefix(name, "records/") }

// list returns the files that match, the latest written first.
func (d *disk) list(matches func(name string) bool) []string {
	var names []string
	times := map[string]int64{}
	for _, key := range d.storage.keys() {
		if name, ours := strings.CutPrefix(key, keyPrefix); ours && matches(name) {
			_, times[name], _ = d.load(name)
			names = append(names, name)
		}
	}
	slices.SortFunc(names, func(a, b string) int { return cmp.Compare(times[b], times[a]) })
	return names
}

func (d *disk) List(folder string) []string {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.list(func(name string) bool { return path.Dir(name) == folder })
}

func (d *disk) Read(name string) ([]byte, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	text, _, ok := d.load(name)
	if c := d.claims[name]; c != nil {
		text, ok = c.text, c.text != ""
	}
	if !ok {
		return nil, fs.ErrNotExist
	}
	return []byte(text), nil
}

func (d *disk) Write(name string, data []byte) error {
	return d.change(name, func(string) string { return string(data) })
}

func (d *disk) Append(name string, data []byte) error {
	return d.change(name, func(old string) string { return old + string(data) })
}

func (d *disk) change(name string, edit func(old string) string) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	c := d.claims[name]
	if c == nil {
		old, _, _ := d.load(name)
		return d.save(name, edit(old))
	}
	next := claim{c.name, edit(c.text)}
	if !d.intact(c) {
		next.name = fmt.Sprintf("%s/%08x%s", path.Dir(name), rand.Uint32(), path.Ext(name))
	}
	err := d.save(next.name, next.text)
	if err == nil {
		*c = next
	}
	return err
}

// intact reports whether other tabs have left a claimed file alone.
func (d *disk) intact(c *claim) bool {
	text, _, _ := d.load(c.name)
	return text == c.text
}

func (d *disk) Remove(name string) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	if c := d.claims[name]; c == nil {
		d.storage.remove(keyPrefix + name)
	} else if d.intact(c) {
		d.storage.remove(keyPrefix + c.name)
	}
	return nil
}

func (d *disk) Lock(name string) (unlock func(), ok bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.claims[name] != nil {
		return nil, false
	}
	text, _, _ := d.load(name)
	d.claims[name] = &claim{name, text}
	return func() {
		d.mu.Lock()
		defer d.mu.Unlock()
		delete(d.claims, name)
	}, true
}

func (*disk) Sync() error { return nil }

func (*disk) Path(name string) string { return keyPrefix + name }
