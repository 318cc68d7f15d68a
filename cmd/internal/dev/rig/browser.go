//go:build !js

package rig

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/cdproto/systeminfo"
	"github.com/chromedp/chromedp"

	"github.com/puzzles/puzzles/cmd/internal/browser/wasm"
)

var builtProgram = sync.OnceValues(func() (string, error) {
	checkout, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}", module).Output()
	if err != nil {
		return "", err
	}
	p, err := wasm.Build(strings.TrimSpace(string(checkout)))
	if err != nil {
		return "", err
	}
	return filepath.Join(binDir, wasm.WasmFile), p.Save(binDir)
})

// Program builds the browser program, once for all tests, and returns a path for --player.
func Program(t testing.TB) string {
	t.Helper()
	SkipIfShort(t)
	path, err := builtProgram()
	if err != nil {
		t.Fatal(err)
	}
	return path
}

// insecureHost is a name that the browser maps to loopback.
const insecureHost = "jam.test"

// Insecure returns an address on loopback under a host name, as on a jam's network.
// A browser trusts 127.0.0.1 as it does HTTPS, but withholds much from such a page.
func Insecure(address string) string { return strings.Replace(address, "127.0.0.1", insecureHost, 1) }

// A Tab is one tab of a headless Chromium with a profile of its own.
type Tab struct {
	t   testing.TB
	ctx context.Context

	mu       sync.Mutex
	requests []string
	errors   []string
}

// NewBrowser starts Chromium for the rest of a test, and returns its first tab. It
// can reach nothing but files and the loopback address. Extras are flags such as
// "--disable-3d-apis", and variables such as a [Microphone]'s.
func NewBrowser(t testing.TB, extras ...string) *Tab {
	t.Helper()
	SkipIfRaced(t, "a browser")
	Need(t, "chromium")
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath("chromium"), chromedp.Env(Env(t)...),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // without which it will not start as root
		chromedp.Flag("host-resolver-rules", "MAP "+insecureHost+" 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.Flag("disable-gpu-compositing", true), // which is slow on an emulated card
		chromedp.Flag("mute-audio", false),             // Env keeps it from the speakers
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true), chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("use-angle", "swiftshader"), chromedp.Flag("enable-unsafe-swiftshader", true), // WebGL with no graphics card
	)
	for _, extra := range extras {
		flag, isFlag := strings.CutPrefix(extra, "--")
		switch name, value, hasValue := strings.Cut(flag, "="); {
		case !isFlag:
			options = append(options, chromedp.Env(extra))
		case hasValue:
			options = append(options, chromedp.Flag(name, value))
		default:
			options = append(options, chromedp.Flag(name, true))
		}
	}
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Minute) // to end a hang
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(cancel)
	return newTab(ctx, t)
}

// NewTab opens another tab, which shares this one's storage.
func (b *Tab) NewTab() *Tab { return newTab(b.ctx, b.t) }

func newTab(ctx context.Context, t testing.TB) *Tab {
	t.Helper()
	ctx, cancel := chromedp.NewContext(ctx)
	t.Cleanup(cancel)
	b := &Tab{t: t, ctx: ctx}
	b.must(chromedp.Listen(ctx, b.note))
	b.Resize(image.Pt(640, 480))
	return b
}

func (b *Tab) note(event any) {
	b.mu.Lock()
	defer b.mu.Unlock()
	switch e := event.(type) {
	case *network.EventRequestWillBeSent:
		if url := e.Request.URL; !strings.HasPrefix(url, "data:") && !strings.HasPrefix(url, "blob:") {
			b.requests = append(b.requests, url)
		}
	case *runtime.EventExceptionThrown:
		message := e.ExceptionDetails.Text
		if thrown := e.ExceptionDetails.Exception; thrown != nil {
			message += " " + thrown.Description
		}
		b.errors = append(b.errors, message)
	}
}

// Requests returns the address of each request so far.
func (b *Tab) Requests() []string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return slices.Clone(b.requests)
}

// Errors returns the exceptions that no script has caught.
func (b *Tab) Errors() []string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return slices.Clone(b.errors)
}

func (b *Tab) must(err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatal(err)
	}
}

func (b *Tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	b.must(chromedp.Do(b.ctx, steps...))
}

func call[P, R any](b *Tab, command cdp.Command[P, R], params P) {
	b.t.Helper()
	_, err := chromedp.Call(b.ctx, command, params)
	b.must(err)
}

// Open goes to an address, or to a file by its absolute path.
func (b *Tab) Open(address string) {
	b.t.Helper()
	if filepath.IsAbs(address) {
		address = "file://" + filepath.ToSlash(address)
	}
	b.do(chromedp.Navigate(address))
}

// Reload loads the page again.
func (b *Tab) Reload() { b.do(chromedp.Reload()) }

// Back presses the browser's Back.
func (b *Tab) Back() {
	b.t.Helper()
	history, err := chromedp.Call(b.ctx, page.GetNavigationHistory, cdp.Empty{})
	b.must(err)
	call(b, page.NavigateToHistoryEntry, page.NavigateToHistoryEntryParams{EntryID: history.Entries[history.CurrentIndex-1].ID})
}

// Raise brings the tab to the front.
func (b *Tab) Raise() { call(b, page.BringToFront, cdp.Empty{}) }

// Preload has a script run in each page from now on, before the page's own.
func (b *Tab) Preload(script string) {
	call(b, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}

// Resize makes the tab a desktop's window.
func (b *Tab) Resize(size image.Point) { b.do(chromedp.EmulateViewport(int64(size.X), int64(size.Y))) }

// Phone makes the tab a touch screen, with scale pixels to each of the page's.
func (b *Tab) Phone(size image.Point, scale float64) {
	b.do(chromedp.EmulateViewport(int64(size.X), int64(size.Y), chromedp.EmulateScale(scale), chromedp.EmulateMobile, chromedp.EmulateTouch))
}

// Eval returns the value of a JavaScript expression, as a string.
func (b *Tab) Eval(expression string) string {
	b.t.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[string]("String("+expression+")"))
	b.must(err)
	return value
}

// WaitFor waits until a JavaScript expression, as a string, contains some text.
func (b *Tab) WaitFor(expression, text string) {
	b.t.Helper()
	Eventually(b.t, func() error {
		got, err := chromedp.Run(b.ctx, chromedp.Evaluate[string]("String("+expression+")"))
		if err == nil && !strings.Contains(got, text) {
			err = fmt.Errorf("%s is %q, want %q in it; uncaught: %q", expression, got, text, b.Errors())
		}
		return err
	})
}

// WaitForGame waits until the page's browser program has started.
func (b *Tab) WaitForGame() {
	b.t.Helper()
	b.WaitFor(`document.body.dataset.state + ": " + document.getElementById("message").textContent`, "playing: ")
}

// CPU returns the processor time so far of each of the browser's processes, by its kind and number.
func (b *Tab) CPU() map[string]time.Duration {
	b.t.Helper()
	info, err := chromedp.CallBrowser(b.ctx, systeminfo.GetProcessInfo, cdp.Empty{})
	b.must(err)
	spent := map[string]time.Duration{}
	for _, p := range info.ProcessInfo {
		spent[fmt.Sprint(p.Type, " ", p.ID)] = time.Duration(p.CPUTime * float64(time.Second))
	}
	return spent
}

// Screenshot returns what the tab shows, in the device's pixels.
func (b *Tab) Screenshot() *image.RGBA {
	b.t.Helper()
	data, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
	b.must(err)
	decoded, err := png.Decode(bytes.NewReader(data))
	b.must(err)
	img := image.NewRGBA(decoded.Bounds())
	draw.Draw(img, img.Rect, decoded, image.Point{}, draw.Src)
	return img
}
