package store_test

import (
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"
	"syscall"
)

// A memory is a store.Disk whose writes can be made to fail or to wait.
type memory struct {
	mu     sync.Mutex
	files  map[string]string
	order  []string // the latest written first
	locks  map[string]bool
	refuse func(name string) bool // or nil
	stall  sync.RWMutex           // holds writes up while it is locked
}

func newMemory() *memory { return &memory{files: map[string]string{}, locks: map[string]bool{}} }

// afterKill returns the disk as the next process finds it.
func (m *memory) afterKill() *memory {
	m.mu.Lock()
	defer m.mu.Unlock()
	return &memory{files: maps.Clone(m.files), order: slices.Clone(m.order), locks: map[string]bool{}}
}

// fill makes writes fail to names that begin with prefix, until the function it returns is called.
func (m *memory) fill(prefix string) (free func()) {
	set := func(refuse func(string) bool) {
		m.mu.Lock()
		defer m.mu.Unlock()
		m.refuse = refuse
	}
	set(func(name string) bool { return strings.HasPrefix(name, prefix) })
	return func() { set(nil) }
}

// ending returns the files whose names have an extension.
func (m *memory) ending(extension string) map[string]string {
	files := m.afterKill().files
	maps.DeleteFunc(files, func(name, _ string) bool { return path.Ext(name) != extension })
	return files
}

func (m *memory) Read(name string) ([]byte, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if text, ok := m.files[name]; ok {
		return []byte(text), nil
	}
	return nil, fs.ErrNotExist
}

func (m *memory) List(folder string) []string {
	return slices.DeleteFunc(m.afterKill().order, func(name string) bool { return path.Dir(name) != folder })
}

func (m *memory) put(name string, data []byte, adding bool) error {
	m.stall.RLock()
	defer m.stall.RUnlock()
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.refuse != nil && m.refuse(name) {
		return &fs.PathError{Op: "write", Path: name, Err: syscall.ENOSPC}
	}
	if !adding {
		m.files[name] = ""
	}
	m.files[name] += string(data)
	m.order = slices.Insert(m.without(name), 0, name)
	return nil
}

func (m *memory) without(name string) []string {
	return slices.DeleteFunc(m.order, func(other string) bool { return other == name })
}

func (m *memory) Write(name string, data []byte) error  { return m.put(name, data, false) }
func (m *memory) Append(name string, data []byte) error { return m.put(name, data, true) }
func (m *memory) Sync() error                           { return nil }
func (m *memory) Path(name string) string               { return name }

func (m *memory) Remove(name string) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	delete(m.files, name)
	m.order = m.without(name)
	return nil
}

func (m *memory) Lock(name string) (func(), bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.locks[name] {
		return nil, false
	}
	m.locks[name] = true
	return func() {
		m.mu.Lock()
		defer m.mu.Unlock()
		delete(m.locks, name)
	}, true
}
