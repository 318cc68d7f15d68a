//go:build !js

package main

import (
	"bytes"
	"compress/gzip"
	"image"
	"os"
	"strconv"
	"testing"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/dev/rig"
)

// BenchmarkExport times the whole command with the browser program at hand, and reports the size of the page.
func BenchmarkExport(b *testing.B) {
	w := newWorkDir(b)
	w.run(rig.Build(b, "cmd/puzzles"), "", "new", "mygame")
	page := w.export("mygame.star")
	for b.Loop() {
		page = w.export("mygame.star")
	}
	var gzipped bytes.Buffer
	z := gzip.NewWriter(&gzipped)
	size := must(z.Write(must(os.ReadFile(page))))
	must(0, z.Close())
	b.ReportMetric(float64(size)/1e6, "MB")
	b.ReportMetric(float64(gzipped.Len())/1e6, "MB-gzipped")
}

// BenchmarkPageToPlayable times a page on loopback by the browser's clock, from the start of
// navigation to the frame after the game's first. Each load has a new origin, so nothing is cached.
// The processor time of the whole browser says more on a busy machine.
func BenchmarkPageToPlayable(b *testing.B) {
	for _, game := range []string{"2048", "jewels", "crates"} {
		b.Run(game, func(b *testing.B) {
			page, tab := newWorkDir(b).export(game), rig.NewBrowser(b)
			tab.Resize(image.Pt(960, 640))
			tab.Preload(`new MutationObserver(() => window.playable = performance.now())
				.observe(document, {subtree: true, attributeFilter: ["data-state"]})`)
			time.Sleep(3 * time.Second) // for the browser to finish starting
			var total float64
			var cpu time.Duration
			for b.Loop() {
				before := tab.CPU()
				tab.Open(serve(b, page) + "game/")
				tab.WaitForGame()
				for process, spent := range tab.CPU() {
					cpu += spent - before[process]
				}
				total += must(strconv.ParseFloat(tab.Eval("playable"), 64))
				tab.Open("about:blank")
			}
			b.ReportMetric(total/float64(b.N), "ms-to-playable")
			b.ReportMetric(float64(cpu.Milliseconds())/float64(b.N), "ms-CPU")
			b.ReportMetric(0, "ns/op")
		})
	}
}
