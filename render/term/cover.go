package term

import (
	"cmp"
	"image"
	"slices"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
)

// coverPalettes gives each picture of the picker a palette of its own. Together they
// would claim all of 256 colours, and leave the game that is then played the worst.
type coverPalettes map[*render.Board]*palette

// drawCover draws the picture of a game in its own theme: as tiles if they have labels or shapes, and else as a thumbnail.
func (d *display) drawCover(b *render.Board, theme render.Theme, room image.Rectangle) {
	const mostKept = 256
	if d.covers == nil || len(d.covers) > mostKept {
		d.covers = coverPalettes{}
	}
	if d.covers[b] == nil {
		d.covers[b] = newPalette(d.palette.depth)
	}
	pagePalette, pageTheme := d.palette, d.theme
	defer func() { d.palette, d.theme = pagePalette, pageTheme }()
	d.palette = d.covers[b]
	d.theme = d.palette.theme(theme)
	d.theme.Auto = pageTheme.Auto || !d.palette.shades()
	if d.palette.shades() {
		d.fill(pixelsOf(room), d.palette.calm(cmp.Or(d.theme.Backdrop.Bottom, d.theme.Page)))
	}
	sprites := d.opaque(b.Sprites)
	d.palette.admit(sprites)
	labelled := slices.ContainsFunc(sprites, func(s render.Sprite) bool { return len(s.Look.Label) > 1 })
	shaped := len(b.Outside) == 0 && slices.ContainsFunc(sprites, func(s render.Sprite) bool { return s.Look.Shape != match.Block })
	switch {
	case labelled && 3*b.Size.W <= room.Dx() && b.Size.H <= room.Dy():
		d.drawTiles(*b, room, image.Pt(min(room.Dx()/b.Size.W, 4*(room.Dy()/b.Size.H)+1), room.Dy()/b.Size.H))
	case shaped:
		d.drawTiles(*b, room, image.Pt(2, 1))
	default:
		d.drawThumbnail(*b, room)
	}
}

// drawTiles draws a board in the middle of some room, in cells of some columns and rows.
// Of a board that is too large, it shows the middle of the foot, where falling tiles lie.
func (d *display) drawTiles(b render.Board, room image.Rectangle, cell image.Point) {
	size := image.Pt(min(b.Size.W, room.Dx()/cell.X), min(b.Size.H, room.Dy()/cell.Y))
	part := rect((b.Size.W-size.X)/2, b.Size.H-size.Y, size.X, size.Y)
	corner := room.Min.Add(room.Size().Sub(image.Pt(size.X*cell.X, size.Y*cell.Y)).Div(2))
	areaOf := func(p image.Point) image.Rectangle {
		return rect(corner.X+(p.X-part.Min.X)*cell.X, corner.Y+(p.Y-part.Min.Y)*cell.Y, cell.X, cell.Y)
	}
	sprites := d.opaque(b.Sprites)
	b.Sprites = nil
	ground := d.specksOf(b)
	for i, speck := range ground {
		if p := image.Pt(i%b.Size.W, i/b.Size.W); p.In(part) && d.palette.shades() && speck.paint != unpainted {
			d.fill(pixelsOf(areaOf(p)), speck.paint)
		} else if p.In(part) {
			d.center(areaOf(p), middleRow(areaOf(p)), speck.text, d.aside())
		}
	}
	for _, s := range sprites {
		p := image.Pt(s.At.Cell().X, s.At.Cell().Y)
		if !p.In(part) {
			continue
		}
		r := areaOf(p)
		face, ink := d.palette.tile(s)
		if s.Look.Shape != match.Block && s.Look.Label == "" {
			d.write(r.Min.X+(cell.X-1)/2, middleRow(r), d.caption(s.Look, 1), pen{ink: face})
			continue
		}
		label, _ := cut(d.caption(s.Look, cell.X), cell.X)
		if d.palette.depth == noColor {
			d.center(r, middleRow(r), cmp.Or(label, d.glyph(blockGlyph)), pen{})
			continue
		}
		d.fill(pixelsOf(r), face)
		d.center(r, middleRow(r), label, pen{ink: ink}.bold())
	}
}
