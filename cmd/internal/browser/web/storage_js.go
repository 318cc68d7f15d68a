package web

import (
	"errors"
	"syscall/js"
)

var errRefused = errors.New("the browser refuses storage")

// localStorage is the browser's. Where that is refused, it is empty and takes nothing.
type localStorage struct{}

// use runs f on the storage, and turns what the browser throws into an error.
func (localStorage) use(f func(js.Value)) (err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = errRefused
			if e, ok := thrown.(js.Error); ok && e.Get("name").String() == "QuotaExceededError" {
				err = errFull
			}
		}
	}()
	// Merely getting the property may throw, and Go can catch that only in a call.
	f(js.Global().Get("Reflect").Call("get", js.Global(), "localStorage"))
	return nil
}

func (l localStorage) get(key string) (value string, ok bool) {
	_ = l.use(func(s js.Value) {
		if item := s.Call("getItem", key); !item.IsNull() {
			value, ok = item.String(), true
		}
	})
	return value, ok
}

func (l localStorage) set(key, value string) error {
	return l.use(func(s js.Value) { s.Call("setItem", key, value) })
}

func (l localStorage) remove(key string) { _ = l.use(func(s js.Value) { s.Call("removeItem", key) }) }

func (l localStorage) keys() (keys []string) {
	_ = l.use(func(s js.Value) {
		for i := range s.Length() {
			keys = append(keys, s.Call("key", i).String())
		}
	})
	return keys
}
