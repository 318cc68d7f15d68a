// Pack builds the browser player into cmd/internal/player/packed, from where the
// build tag packedplayer puts it in a program:
//
//	go run ./cmd/internal/player/pack
//	go build -tags packedplayer ./cmd/puzzles
//
// Run it at the top of the checkout.
package main

import (
	"log"

	"github.com/puzzles/puzzles/cmd/internal/player"
)

func main() {
	log.SetFlags(0)
	p, err := player.Build(".")
	if err != nil {
		log.Fatal(err)
	}
	if missing := p.Notices.Missing(); missing != nil {
		log.Fatalf("found no licence of %q", missing)
	}
	if err := p.Save("cmd/internal/player/packed"); err != nil {
		log.Fatal(err)
	}
}
