package wasm

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const mainPackage = "cmd/puzzles-web"

// seldomRun are packages in which a page spends little of its time. Compiling them
// without inlining takes 0.4 MB off its size.
var seldomRun = []string{
	"archive/...", "encoding/...", "fmt", "go/...", "internal/buildcfg", "io/...", "log/...", "path/...", "syscall", "math/big", "net/...", "os/...", "reflect", "regexp/...", "testing/...", "text/...", "time",
	"github.com/hajimehoshi/ebiten/v2/internal/shader...", "github.com/hajimehoshi/ebiten/v2/internal/ui",
	"github.com/hajimehoshi/ebiten/v2", "github.com/hajimehoshi/ebiten/v2/internal/gamepad...", "github.com/hajimehoshi/ebiten/v2/internal/png", "github.com/hajimehoshi/ebiten/v2/internal/vm...",
	"go.starlark.net/syntax", "go.starlark.net/resolve", "go.starlark.net/internal/...", "golang.org/x/text/...", "golang.org/x/image/font/...",
	"./cmd/...", "./match/collection", "./render/gui", "./render/internal/...",
}

// Build builds the browser program of a checkout, with the Go on the PATH.
func Build(checkout string) (*Program, error) {
	temp, err := os.MkdirTemp("", "puzzles-wasm-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(temp)
	file := filepath.Join(temp, "browser.wasm")
	args := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", file}
	for _, pattern := range seldomRun {
		args = append(args, "-gcflags="+pattern+"=-l")
	}
	if _, err := runGo(checkout, append(args, "./"+mainPackage)...); err != nil {
		return nil, err
	}
	wasm, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	support, _, err := installedSupport(checkout)
	if err != nil {
		return nil, err
	}
	return &Program{Wasm: compress(wasm), Support: support, Notices: noticesFor(wasm, checkout)}, nil
}

func runGo(dir string, args ...string) (string, error) {
	var stderr bytes.Buffer
	cmd := exec.Command("go", args...)
	cmd.Dir, cmd.Stderr = dir, &stderr
	cmd.Env = append(cmd.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0", "GOWORK=off")
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s failed: %s", args[0], cmp.Or(lastLine(stderr.String()), err.Error()))
	}
	return strings.TrimSpace(string(out)), nil
}

func lastLine(text string) string {
	text = strings.TrimSpace(text)
	return strings.TrimSpace(text[strings.LastIndexByte(text, '\n')+1:])
}
