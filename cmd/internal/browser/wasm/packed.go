//go:build packedplayer

package wasm

import (
	"embed"
	"io/fs"
)

// These files are made by: go run ./cmd/internal/browser/wasm/pack
//
//go:embed packed/browser.wasm.gz packed/wasm_exec.js packed/NOTICES.txt
var packedFiles embed.FS

func init() { packed, _ = fs.Sub(packedFiles, "packed") }
