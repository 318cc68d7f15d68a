// Package render stands between the rules and a screen. Its [Controller] turns
// [Input] into moves, and the events of those moves into a [Scene] for any moment.
//
// A [Renderer] is thin. It passes on what its device reports and draws the
// scenes it is given, so it needs to know nothing about any game:
//
//	for !c.Done() {
//		draw(c.Scene(time.Now()))
//		select {
//		case in := <-inputs:
//			c.Handle(in, time.Now())
//		case <-c.Due():
//		}
//	}
//
// Packages [scene], [input] and [service] hold what a renderer draws, what it sends and what
// a program supplies. This package has aliases for the most common of their names.
package render

import (
	"maps"
	"slices"
	"sync"
)

// A Renderer shows games on one kind of device. If the device outlasts the program, as a
// terminal does, it should also have a method Restore(), which gives the device back
// from another goroutine while Run is [Config.Stuck].
type Renderer interface {
	// Run plays until c is done or the device goes away, and leaves the device as
	// it found it, also after a panic. It is called on the main goroutine.
	Run(c *Controller) error
}

var registry = struct {
	sync.Mutex
	byName map[string]Renderer
}{byName: map[string]Renderer{}}

// Register makes a renderer available to --renderer. It panics if the name is taken.
func Register(name string, r Renderer) {
	registry.Lock()
	defer registry.Unlock()
	if _, taken := registry.byName[name]; taken {
		panic("render: two renderers are named " + name)
	}
	registry.byName[name] = r
}

// Lookup returns the renderer registered under a name.
func Lookup(name string) (Renderer, bool) {
	registry.Lock()
	defer registry.Unlock()
	r, ok := registry.byName[name]
	return r, ok
}

// Names returns the names of all renderers, sorted.
func Names() []string {
	registry.Lock()
	defer registry.Unlock()
	return slices.Sorted(maps.Keys(registry.byName))
}
