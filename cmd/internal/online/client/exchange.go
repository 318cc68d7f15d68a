//go:build !js

package client

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"os"
)

var httpClient = &http.Client{CheckRedirect: func(next *http.Request, via []*http.Request) error {
	// Some redirects turn a POST into a GET, whose success would pass for the score's.
	if next.Method != via[0].Method || len(via) > 5 {
		return fmt.Errorf("it redirects to %.100s", next.URL)
	}
	return nil
}}

// exchange posts JSON to an address or, if there is none, gets it.
func exchange(ctx context.Context, address string, body []byte) (r reply, err error) {
	method := http.MethodGet
	if body != nil {
		method = http.MethodPost
	}
	request, err := http.NewRequestWithContext(ctx, method, address, bytes.NewReader(body))
	if err != nil {
		return r, err
	}
	request.Header.Set("Content-Type", "application/json")
	request.Close = true // the next score is minutes away
	response, err := httpClient.Do(request)
	if err != nil {
		return r, cause(err)
	}
	defer response.Body.Close()
	r.status, r.retryAfter = response.StatusCode, response.Header.Get("Retry-After")
	if r.body, err = io.ReadAll(io.LimitReader(response.Body, maxReply+1)); len(r.body) > maxReply {
		err = errTooLong
	}
	return r, err
}

// cause strips an error of the addresses that the player knows already.
func cause(err error) error {
	if e, ok := errors.AsType[*os.SyscallError](err); ok {
		return e.Err
	}
	if e, ok := errors.AsType[*net.DNSError](err); ok {
		return errors.New(e.Err)
	}
	if e, ok := errors.AsType[*url.Error](err); ok {
		return e.Err
	}
	return err
}
