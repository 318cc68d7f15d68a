package match

import "image/color"

// A Stylist says how its tiles look. Without one, numbers and kinds still get
// distinct looks.
type Stylist interface {
	// Look describes a tile. Fields left zero are chosen by the renderer.
	Look(tile Tile) Look
}

// A Look describes a tile to every renderer at once.
type Look struct {
	Shape Shape
	Color color.RGBA
	Label string     // a few characters on the tile
	Ink   color.RGBA // the label's colour
}

// A Shape is a tile's outline. Shapes tell tiles apart where colours cannot.
type Shape string

// Block is a flat, rounded tile that fills its cell. The others are cut gems.
const (
	Block    Shape = "block"
	Circle   Shape = "circle"
	Square   Shape = "square"
	Diamond  Shape = "diamond"
	Triangle Shape = "triangle"
	Hexagon  Shape = "hexagon"
	Star     Shape = "star"
	Heart    Shape = "heart"
)

// A Field is the surface that a game's tiles lie on.
type Field uint8

const (
	// Tray has a rounded well for each cell, and suits blocks.
	Tray Field = iota
	// Chequer is a chequered field over a backdrop, and suits gems.
	Chequer
)
