package term

import (
	"image"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/internal/widget"
	"github.com/puzzles/puzzles/render/scene"
)

// surrounded returns g with its board's regions, all together at the top left of some room.
func (g geometry) surrounded(b render.Board, room image.Point) geometry {
	if len(b.Regions) == 0 {
		return g
	}
	regionOf := g.regionOf
	around := widget.Surroundings{
		Cells: charactersOf(g.tiles()), Frame: g.area, Gap: image.Pt(2, min(g.rows()-1, 1)), Room: room.Sub(image.Pt(1, 0)),
		Upright: 2*room.Y > room.X,
		SizeOf:  func(r scene.Region) image.Point { return regionOf(r).area.Size() },
	}
	areas, whole := around.Place(b.Regions)
	if g.rows() == 1 && (whole.Dx() > around.Room.X || whole.Dy() > around.Room.Y) {
		regionOf = g.narrowRegionOf
		areas, whole = around.Place(b.Regions)
	}
	for i, r := range b.Regions {
		g.regions = append(g.regions, regionOf(r).moved(areas[i].Min))
	}
	return g.moved(whole.Min.Mul(-1))
}

// regionOf returns the geometry of one of g's regions, at the top left of the screen.
func (g geometry) regionOf(r scene.Region) geometry {
	if r.Clues != nil || r.Key != "" {
		return g.textRegionOf(r)
	}
	rows := max(int(r.Scale*float64(g.rows())+0.25), 1)
	own := geometry{pixels: g.pixels && rows > 1, pitch: image.Pt(4*rows, 2*rows), size: r.Size}
	if r.Pinned && r.Side.Horizontal() {
		own.pitch.Y = g.pitch.Y
	} else if r.Pinned {
		own.pitch.X = g.pitch.X
	}
	if rows > 1 {
		own.gap = g.gap
	}
	own.area = rect(0, 0, r.Size.W*own.pitch.X/2, r.Size.H*own.pitch.Y/2)
	return own
}

// narrowRegionOf is regionOf for the smallest screens, where each cell of a piece gets one column.
func (g geometry) narrowRegionOf(r scene.Region) geometry {
	own := g.regionOf(r)
	if !r.Pinned && r.Size.W > 1 {
		own.pitch.X, own.area.Max.X = 2, r.Size.W
	}
	return own
}

// whole returns the columns and rows around a board and its regions, with one for a mark on their right.
func (g geometry) whole() image.Rectangle {
	area := g.area
	for _, r := range g.regions {
		r.area.Max.X++
		area = area.Union(r.area)
	}
	return area
}

// drawRegions draws the regions of the scene's i-th board.
func (d *display) drawRegions(i int, b render.Board, g geometry) {
	for j, r := range b.Regions {
		d.frame.Regions = append(d.frame.Regions, widget.Region{Board: i, Index: j, Area: g.regions[j].area, Size: r.Size})
		switch {
		case r.Clues != nil && g.narrow: // only those of the lines in sight
			d.within(pixelsOf(g.regions[j].area), func() { d.drawClues(r, b, g, g.regions[j].area) })
		case r.Clues != nil:
			d.drawClues(r, b, g, g.regions[j].area)
		case r.Key != "":
			d.drawKey(r, g.regions[j].area)
		default:
			d.drawRegion(r, b.Field, g.regions[j])
		}
	}
	if g.narrow {
		d.drawCutClues(b, g)
	}
}

func (d *display) drawRegion(r scene.Region, field match.Field, g geometry) {
	board := d.newBoardCanvas(render.Board{Size: r.Size, Field: field}, g)
	sprites := d.opaque(r.Sprites)
	d.palette.claimAll(sprites)
	if !r.Pinned && r.Size.Area() > 1 && d.palette.shades() {
		d.fill(pixelsOf(g.area), board.wellColor())
	}
	if r.Label != "" {
		plate, top := d.plate(d.theme.OnButton, d.theme.Button), rect(g.area.Min.X, g.area.Min.Y+g.rows()-1, g.area.Dx(), 1)
		d.hatch(top, glyph{" ", " "}, plate)
		d.center(top, top.Min.Y, truncate(r.Label, top.Dx()), plate)
	}
	for _, s := range sprites {
		at := charactersOf(g.tile(s.At, 1))
		switch {
		case r.Dim:
			d.hatch(at, plateGlyph, pen{ink: d.theme.Dim})
			d.center(at, middleRow(at), abbreviate(s.Look.Label, at.Dx()), pen{ink: d.theme.Dim})
		case !r.Pinned && s.Scale > 0.5 && (g.rows() == 1 || g.rows() == 2 && field == match.Flat):
			d.drawSmallTile(s, at)
		default:
			board.painter().sprite(s)
		}
	}
	for _, kind := range r.Marks {
		style, ink := markStyles[kind], pen{ink: d.theme.Accent}.bold()
		reach := g.area.Dy() / 4
		for y := middleRow(g.area) - reach; y <= middleRow(g.area)+reach; y++ {
			d.write(g.area.Min.X-1, y, style.left, ink)
			d.write(g.area.Max.X, y, style.right, ink)
		}
	}
}

// drawSmallTile fills a cell that has no room for a gap. Neighbours differ in shade, or have brackets, so that they can be counted.
func (d *display) drawSmallTile(s render.Sprite, at image.Rectangle) {
	face, ink := d.palette.tile(s)
	caption := d.caption(s.Look, at.Dx())
	if cell := s.At.Cell(); (cell.X+cell.Y)%2 == 1 && d.palette.shades() {
		face = lit(face, -0.2)
	}
	if s.Look.Label == "" {
		ink = d.palette.inkOn(face)
	}
	if caption == "" && !d.palette.shades() {
		caption = "[]"
		if at.Dx() == 1 {
			caption = "#"
		}
	}
	d.hatch(at, glyph{" ", " "}, d.plate(ink, face))
	d.center(at, middleRow(at), caption, d.plate(ink, face).bold())
}
