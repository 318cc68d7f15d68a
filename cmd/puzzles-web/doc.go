// Puzzles-web is the browser program, which "puzzles export" puts in a page.
// Build it with GOOS=js GOARCH=wasm.
package main
