// Package term is a renderer.
package term
