// Pack builds the browser program into cmd/internal/browser/wasm/packed, from where the
// build tag packedplayer puts it in an executable:
//
//	go run ./cmd/internal/browser/wasm/pack
//	go build -tags packedplayer ./cmd/puzzles
//
// Run it at the top of the checkout.
package main

import (
	"log"

	"github.com/puzzles/puzzles/cmd/internal/browser/wasm"
)

func main() {
	log.SetFlags(0)
	p, err := wasm.Build(".")
	if err != nil {
		log.Fatal(err)
	}
	if missing := p.Notices.Missing(); missing != nil {
		log.Fatalf("found no licence of %q", missing)
	}
	if err := p.Save("cmd/internal/browser/wasm/packed"); err != nil {
		log.Fatal(err)
	}
}
