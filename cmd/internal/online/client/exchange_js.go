package client

import (
	"context"
	"errors"
	"syscall/js"
)

// exchange posts JSON to an address or, if there is none, gets it. It uses the
// browser's fetch, since net/http would add megabytes to the browser program.
func exchange(ctx context.Context, address string, body []byte) (r reply, err error) {
	aborter := js.Global().Get("AbortController").New()
	defer context.AfterFunc(ctx, func() { aborter.Call("abort") })()
	options := map[string]any{"signal": aborter.Get("signal"), "redirect": "error"}
	if body != nil {
		options["method"], options["body"] = "POST", string(body)
		options["headers"] = map[string]any{"Content-Type": "application/json"}
	}
	response, err := await(js.Global().Call("fetch", address, options))
	if err != nil {
		return r, err
	}
	r.status = response.Get("status").Int()
	if header := response.Get("headers").Call("get", "Retry-After"); !header.IsNull() {
		r.retryAfter = header.String()
	}
	if response.Get("body").IsNull() {
		return r, nil
	}
	for reader := response.Get("body").Call("getReader"); len(r.body) <= maxReply; {
		chunk, err := await(reader.Call("read"))
		if err != nil || chunk.Get("done").Bool() {
			return r, err
		}
		part := make([]byte, chunk.Get("value").Length())
		js.CopyBytesToGo(part, chunk.Get("value"))
		r.body = append(r.body, part...)
	}
	aborter.Call("abort")
	return r, errTooLong
}

// await waits for a promise. A browser does not say why a fetch has failed.
func await(promise js.Value) (js.Value, error) {
	settled := make(chan js.Value, 1)
	listener := js.FuncOf(func(_ js.Value, args []js.Value) any {
		settled <- args[0].Index(0)
		return nil
	})
	defer listener.Release()
	js.Global().Get("Promise").Call("allSettled", []any{promise}).Call("then", listener)
	outcome := <-settled
	if outcome.Get("status").String() != "fulfilled" {
		return js.Undefined(), errors.New("no connection")
	}
	return outcome.Get("value"), nil
}
