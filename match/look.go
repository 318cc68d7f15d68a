package match

import (
	"image"
	"image/color"
	"time"
)

// A Stylist says how its tiles look. Without one, numbers and kinds still get
// distinct looks.
type Stylist interface {
	// Look describes a tile. Fields left zero are chosen by the renderer.
	Look(tile Tile) (Look, error)
}

// A Look describes a tile to every renderer at once.
type Look struct {
	Shape Shape
	Color color.RGBA
	Label string     // a few characters on the tile
	Ink   color.RGBA // the label's colour
	// Picture is a small pixel sprite, drawn in place of the shape wherever there is room.
	Picture *image.NRGBA
	Aura    Aura
	Thick   bool    // gives [Jelly] or [Ice] a second coat
	Frames  *Frames // shown in place of Picture, unless it is nil
	// Flip mirrors the pictures from left to right, and Turn then gives them some
	// quarter turns clockwise.
	Flip bool
	Turn int
}

// Fills reports whether a look is a block or a picture, which reach the edges of a [Flat] field's cell.
func (l Look) Fills() bool { return l.Shape == Block || l.Picture != nil }

// Invisible reports whether nothing of a look is to be seen but its label and its aura.
func (l Look) Invisible() bool { return l.Picture == nil && l.Color == Transparent() }

// Frames are pictures that are shown in turn, for ever.
type Frames struct {
	Pictures []*image.NRGBA
	Each     time.Duration // or 0 for a quarter of a second
}

// Transparent returns the colour of what is not to be seen. The zero colour will not do
// in a [Look] or a [Style], where it leaves the choice to the renderer.
func Transparent() color.RGBA { return color.RGBA{A: 1} }

// An Aura marks a tile as special. Each can be told from the others without colour.
type Aura string

// The auras. A special that is named like one gets it, and any other glows.
const (
	Flame Aura = "flame" // burns
	Spark Aura = "star"  // shines along its row and column
	Nova  Aura = "nova"  // blazes in all directions
	Hyper Aura = "hyper" // swirls with every colour
	Glow  Aura = "glow"
)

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

// These shapes are smooth. A Disc leaves most room for a label, and the open two
// suit the floor, where they show around a tile.
const (
	Disc  Shape = "disc"
	Ring  Shape = "ring"
	Cross Shape = "cross"
)

// These shapes are things. Jelly and an Exit suit the floor, and Ice, which is clear, suits a cover.
const (
	Jelly Shape = "jelly"
	Exit  Shape = "exit"
	Ice   Shape = "ice"
	Crate Shape = "crate"
	Stone Shape = "stone"
	Moss  Shape = "moss"
	Urn   Shape = "urn"
)

// A Field is the surface that a game's tiles lie on.
type Field uint8

const (
	// AutoField is whichever suits the opening position.
	AutoField Field = iota
	// Tray has a rounded well for each cell, and suits blocks.
	Tray
	// Chequer is a chequered field over a backdrop, and suits gems.
	Chequer
	// Flat has cells that touch. Blocks and pictures fill them, and join without a seam.
	Flat
)
