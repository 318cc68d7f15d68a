package term

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"slices"
	"strings"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
)

// picturePalettes gives each picture of the picker a palette of its own. Together they
// would claim all of 256 colours, and leave the game that is then played the worst.
type picturePalettes map[*render.Board]*palette

// drawGamePicture draws the picture of a game in its own theme: as tiles if they have labels or shapes, and else as a thumbnail.
func (d *display) drawGamePicture(b *render.Board, theme render.Theme, room image.Rectangle) {
	const mostKept = 256
	if d.pictures == nil || len(d.pictures) > mostKept {
		d.pictures = picturePalettes{}
	}
	if d.pictures[b] == nil {
		d.pictures[b] = newPalette(d.palette.depth)
	}
	pagePalette, pageTheme := d.palette, d.theme
	defer func() { d.palette, d.theme = pagePalette, pageTheme }()
	d.palette = d.pictures[b]
	d.theme = d.palette.theme(theme)
	d.theme.Auto = pageTheme.Auto || !d.palette.shades()
	if d.palette.shades() {
		d.fill(pixelsOf(room), d.pictureGround(*b, room))
	}
	sprites := d.opaque(b.Sprites)
	d.palette.claimAll(sprites)
	labelled := slices.ContainsFunc(sprites, func(s render.Sprite) bool { return widthOf(s.Look.Label) > 1 })
	shaped := len(b.Outside) == 0 && slices.ContainsFunc(sprites, func(s render.Sprite) bool { return s.Look.Shape != match.Block })
	switch {
	case labelled && d.drawWhole(*b, room):
	case labelled && b.Field != match.Chequer:
		least := 3
		if d.palette.depth == noColor { // only a space keeps two numbers apart
			least++
		}
		d.drawTiles(*b, room, min(max(room.Dx()/b.Size.W, least), 5))
	case shaped:
		d.drawTiles(*b, room, 2)
	default:
		d.drawThumbnail(*b, room)
	}
}

// pictureGround returns the colour around a picture: the game's page where there is room to show it, and else its board's.
func (d *display) pictureGround(b render.Board, room image.Rectangle) color.RGBA {
	switch {
	case d.theme.Styled && room.Dx() > gameColumns:
		return d.palette.textGround(cmp.Or(d.theme.Backdrop.Bottom, d.theme.Page))
	case b.Field == match.Tray:
		return d.theme.Tray
	}
	return d.newBoardCanvas(b, geometry{size: b.Size}).wellColor()
}

// drawWhole draws a board as it is played, if it fits with cells of two rows or more.
func (d *display) drawWhole(b render.Board, room image.Rectangle) bool {
	for rows := room.Dy() / b.Size.H; rows >= 2; rows-- {
		if g := measure(b, rows, d.hasPixels()); g.area.Dx() <= room.Dx() && g.area.Dy() <= room.Dy() {
			d.drawBoard(b, g.moved(room.Min.Add(room.Size().Sub(g.area.Size()).Div(2))))
			return true
		}
	}
	return false
}

// fullestPart returns the cells of some size, in the middle of a board's width, that hold the most tiles.
func fullestPart(b render.Board, size image.Point) (part image.Rectangle) {
	best := math.MinInt
	for y := 0; y+size.Y <= b.Size.H; y++ {
		r := rect((b.Size.W-size.X)/2, y, size.X, size.Y)
		merit := -max(2*y+size.Y-b.Size.H, b.Size.H-size.Y-2*y) // among equals, the nearest the middle
		for _, s := range b.Sprites {
			if image.Point(s.At.Cell()).In(r) {
				merit += b.Size.H
			}
		}
		if merit > best {
			part, best = r, merit
		}
	}
	return part
}

// drawTiles draws a board in the middle of some room, in cells of some columns and one row.
// Of a board that is too large, it shows a part.
func (d *display) drawTiles(b render.Board, room image.Rectangle, columns int) {
	size := image.Pt(min(b.Size.W, room.Dx()/columns), min(b.Size.H, room.Dy()))
	part := fullestPart(b, size)
	corner := room.Min.Add(room.Size().Sub(image.Pt(size.X*columns, size.Y)).Div(2))
	tiles := map[image.Point]render.Sprite{} // the topmost on each cell
	for _, s := range d.opaque(slices.Concat(b.Items, b.Sprites)) {
		tiles[image.Point(s.At.Cell())] = s
	}
	b.Items, b.Sprites = nil, nil // a cover stays as ground, so that the tile beneath it shows
	for i, ground := range d.thumbnailCells(b) {
		p := image.Pt(i%b.Size.W, i/b.Size.W)
		if !p.In(part) {
			continue
		}
		r := rect(corner.X+(p.X-part.Min.X)*columns, corner.Y+p.Y-part.Min.Y, columns, 1)
		painted := d.palette.shades() && ground.paint != unpainted
		if painted {
			d.fill(pixelsOf(r), ground.paint)
		}
		switch tile, ok := tiles[p]; {
		case ok:
			d.drawPictureTile(tile, r)
		case !painted:
			d.write(r.Min.X+(r.Dx()-1)/2, r.Min.Y, ground.text, d.lesserPen())
		case ground.text == d.glyph(emptyGlyph):
			d.write(r.Min.X+(r.Dx()-1)/2, r.Min.Y, ground.text, pen{ink: mix(ground.paint, d.palette.inkOn(ground.paint), 0.35)})
		}
	}
}

// drawPictureTile draws a tile in one row: a shape as its character, and a block or a number as a plate.
func (d *display) drawPictureTile(s render.Sprite, r image.Rectangle) {
	face, ink := d.palette.tile(s)
	label, _ := cut(d.caption(s.Look, r.Dx()), r.Dx())
	g, shaped := gems[s.Look.Shape]
	switch numbered := strings.ContainsAny(s.Look.Label, "0123456789"); {
	case shaped && !numbered && (s.Look.Label == "" || d.palette.shades()):
		d.write(r.Min.X+(r.Dx()-1)/2, r.Min.Y, d.glyph(g.glyph), pen{ink: face})
	case d.palette.depth == noColor:
		label = cmp.Or(label, strings.Repeat(d.glyph(blockGlyph), r.Dx()))
		d.write(r.Min.X+(r.Dx()-widthOf(label))/2, r.Min.Y, label, pen{})
	default:
		d.fill(pixelsOf(r), face)
		d.center(r, r.Min.Y, label, pen{ink: ink}.bold())
	}
}
