// Package gui is a renderer.
package gui
