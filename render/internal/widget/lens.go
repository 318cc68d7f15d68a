package widget

import "image"

// A Lens is what the window and its painter tell each other about zooming a board.
type Lens struct {
	// The window sets these.
	Handling Handling
	Zooms    []Zoom // that the painter has yet to apply

	// The painter sets these with each frame.
	Active  bool            // whether there is a board to zoom
	Gliding bool            // whether the view of that board is on its way, and needs another frame
	Shown   image.Rectangle // where that board is cut off while it is zoomed in, or empty
}

// Handling says how the player holds and works the device.
type Handling struct {
	Handheld bool // on a phone or a tablet, a board of tiny cells starts zoomed in
	Tips     bool // whether to say that turning or pinching would show the board better
	Pointing bool // whether the mouse or a finger was used last
	Pinching bool // whether two fingers are zooming
}

// A LensCanvas is a canvas of package art that can be zoomed. Going through the
// canvas keeps zooming out of that package's API.
type LensCanvas interface{ Lens() *Lens }
