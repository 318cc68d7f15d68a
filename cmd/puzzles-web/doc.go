// Puzzles-web is the browser player, which "puzzles export" puts in a page.
// Build it with GOOS=js GOARCH=wasm.
package main
