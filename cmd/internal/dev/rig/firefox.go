//go:build !js

package rig

import (
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"image"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

//go:embed firefox.js
var firefoxPreferences string

// Firefox is the one tab of a Firefox with a profile of its own, driven by WebDriver BiDi.
// Its methods do what those of [Tab] do.
type Firefox struct {
	t      testing.TB
	ctx    context.Context
	conn   *websocket.Conn
	tab    string
	calls  int
	errors []string
}

// object is a JSON object.
type object = map[string]any

// NewFirefox starts Firefox for the rest of a test, on a display of its own, which its WebGL
// needs. It takes any certificate. If it asks for any host but loopback, the test fails.
func NewFirefox(t testing.TB) *Firefox {
	t.Helper()
	SkipIfRaced(t, "a browser")
	Need(t, "firefox-esr")
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Minute) // to end a hang
	t.Cleanup(cancel)
	f := &Firefox{t: t, ctx: ctx}
	address := startFirefox(t)
	var err error
	f.conn, _, err = websocket.Dial(ctx, address+"/session", nil) //nolint:bodyclose // the connection owns it
	must(t, err)
	t.Cleanup(func() {
		_ = f.try("browser.close", object{}, nil) // it may end before it answers
		_ = f.conn.CloseNow()
	})
	f.conn.SetReadLimit(-1)
	f.call("session.new", object{"capabilities": object{"alwaysMatch": object{"acceptInsecureCerts": true}}})
	f.call("session.subscribe", object{"events": []string{"log.entryAdded"}})
	var tree struct{ Contexts []struct{ Context string } }
	must(t, f.try("browsingContext.getTree", object{}, &tree))
	f.tab = tree.Contexts[0].Context
	f.Resize(image.Pt(640, 480))
	return f
}

// startFirefox returns the address at which the program takes commands.
func startFirefox(t testing.TB) string {
	t.Helper()
	display := NewBareDisplay(t)
	// All that is not for loopback goes to this proxy, which passes nothing on.
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		t.Errorf("Firefox asked for %s", r.RequestURI)
		w.WriteHeader(http.StatusForbidden)
	}))
	t.Cleanup(proxy.Close)
	preferences := firefoxPreferences + fmt.Sprintf(`user_pref("network.proxy.type", 1);
user_pref("network.proxy.http", "127.0.0.1"); user_pref("network.proxy.http_port", %[1]d);
user_pref("network.proxy.ssl", "127.0.0.1"); user_pref("network.proxy.ssl_port", %[1]d);`, proxy.Listener.Addr().(*net.TCPAddr).Port)
	profile, err := os.MkdirTemp(binDir, "firefox-") //nolint:usetesting // its child processes write here as they end
	must(t, err)
	must(t, os.WriteFile(filepath.Join(profile, "user.js"), []byte(preferences), 0o600))

	cmd := exec.Command("firefox-esr", "--no-remote", "--profile", profile, "--remote-debugging-port", "0", "about:blank")
	cmd.Env = slices.Concat(os.Environ(), Env(t), []string{
		"DISPLAY=" + display.name, "HOME=" + profile, "MOZ_CRASHREPORTER_DISABLE=1",
		"MOZ_DISABLE_NONLOCAL_CONNECTIONS=1", // without which a release ignores services.settings.server
	})
	must(t, cmd.Start())
	t.Cleanup(func() {
		defer time.AfterFunc(10*time.Second, func() { _ = cmd.Process.Kill() }).Stop()
		_ = cmd.Wait() // it has been told to close, unless it never answered
	})
	var listening struct {
		Port int `json:"ws_port"`
	}
	Eventually(t, func() error {
		data, err := os.ReadFile(filepath.Join(profile, "WebDriverBiDiServer.json"))
		if err != nil {
			return fmt.Errorf("no word from Firefox: %w", err)
		}
		return json.Unmarshal(data, &listening)
	})
	return fmt.Sprint("ws://127.0.0.1:", listening.Port)
}

// try sends a command and reads its result, unless that is nil.
func (f *Firefox) try(method string, params object, result any) error {
	f.calls++
	if err := wsjson.Write(f.ctx, f.conn, object{"id": f.calls, "method": method, "params": params}); err != nil {
		return err
	}
	for {
		var reply struct {
			Type, Message string
			Result        json.RawMessage
			Params        struct{ Type, Level, Text string } // of an entry in the log
		}
		switch err := wsjson.Read(f.ctx, f.conn, &reply); {
		case err != nil:
			return fmt.Errorf("%s: %w", method, err)
		case reply.Type == "error":
			return fmt.Errorf("%s: %s", method, reply.Message)
		case reply.Type == "success" && result == nil:
			return nil
		case reply.Type == "success":
			return json.Unmarshal(reply.Result, result)
		case reply.Params.Type == "javascript" && reply.Params.Level == "error":
			f.errors = append(f.errors, reply.Params.Text)
		}
	}
}

func (f *Firefox) call(method string, params object) {
	f.t.Helper()
	must(f.t, f.try(method, params, nil))
}

// Errors returns the exceptions that no script has caught.
func (f *Firefox) Errors() []string { return f.errors }

// Open goes to an address.
func (f *Firefox) Open(address string) {
	f.t.Helper()
	f.call("browsingContext.navigate", object{"context": f.tab, "url": address, "wait": "interactive"})
}

// Back presses the browser's Back.
func (f *Firefox) Back() {
	f.call("browsingContext.traverseHistory", object{"context": f.tab, "delta": -1})
}

// Preload has a script run in each page from now on, before the page's own.
func (f *Firefox) Preload(script string) {
	f.call("script.addPreloadScript", object{"functionDeclaration": "() => {" + script + "}"})
}

// Resize sets the size of the page.
func (f *Firefox) Resize(size image.Point) {
	f.call("browsingContext.setViewport", object{"context": f.tab, "viewport": object{"width": size.X, "height": size.Y}})
}

func (f *Firefox) eval(expression string) (string, error) {
	var reply struct {
		Result           struct{ Value string }
		ExceptionDetails struct{ Text string }
	}
	err := f.try("script.evaluate", object{"expression": "String(" + expression + ")", "target": object{"context": f.tab}, "awaitPromise": false}, &reply)
	if thrown := reply.ExceptionDetails.Text; thrown != "" {
		err = fmt.Errorf("%s: %s", expression, thrown)
	}
	return reply.Result.Value, err
}

// Eval returns the value of a JavaScript expression, as a string.
func (f *Firefox) Eval(expression string) string {
	f.t.Helper()
	value, err := f.eval(expression)
	must(f.t, err)
	return value
}

// WaitFor waits until a JavaScript expression, as a string, contains some text.
func (f *Firefox) WaitFor(expression, text string) {
	f.t.Helper()
	Eventually(f.t, func() error {
		got, err := f.eval(expression)
		if err == nil && !strings.Contains(got, text) {
			err = fmt.Errorf("%s is %q, want %q in it; uncaught: %q", expression, got, text, f.errors)
		}
		return err
	})
}

// webDriverKeys are the characters that stand for keys.
var webDriverKeys = map[string]string{
	"left": "\uE012", "up": "\uE013", "right": "\uE014", "down": "\uE015", "space": " ", "enter": "\uE006", "esc": "\uE00C",
}

// Keys presses keys such as "left" and "space", and types any other text.
func (f *Firefox) Keys(keys ...string) {
	var actions []object
	for _, key := range keys {
		if code, named := webDriverKeys[key]; named {
			key = code
		}
		for _, r := range key {
			actions = append(actions, object{"type": "keyDown", "value": string(r)}, object{"type": "keyUp", "value": string(r)})
		}
	}
	f.perform("key", actions...)
}

// Mouse presses at the first point, drags through the others and lets go.
func (f *Firefox) Mouse(path ...image.Point) {
	var actions []object
	for _, at := range path {
		actions = append(actions, object{"type": "pointerMove", "x": at.X, "y": at.Y})
	}
	lookFirst()
	f.perform("pointer", append(slices.Insert(actions, 1, object{"type": "pointerDown", "button": 0}), object{"type": "pointerUp", "button": 0})...)
}

func (f *Firefox) perform(device string, actions ...object) {
	f.call("input.performActions", object{"context": f.tab, "actions": []object{{"type": device, "id": device, "actions": actions}}})
}
