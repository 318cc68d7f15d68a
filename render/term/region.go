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
	areas, whole := widget.Surroundings{
		Cells: charactersOf(g.tiles()), Frame: g.area, Gap: image.Pt(2, min(g.rows()-1, 1)), Room: room.Sub(image.Pt(1, 0)),
		Upright: 2*room.Y > room.X,
		SizeOf:  func(r scene.Region) image.Point { return g.regionOf(r).area.Size() },
	}.Place(b.Regions)
	for i, r := range b.Regions {
		g.regions = append(g.regions, g.regionOf(r).moved(areas[i].Min))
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
		case r.Clues != nil:
			d.drawClues(r, b, g, g.regions[j].area)
		case r.Key != "":
			d.drawKey(r, g.regions[j].area)
		default:
			d.drawRegion(r, b.Field, g.regions[j])
		}
	}
}

func (d *display) drawRegion(r scene.Region, field match.Field, g geometry) {
	p := d.newSite(render.Board{Size: r.Size, Field: field}, g).painter()
	sprites := d.opaque(r.Sprites)
	d.palette.admit(sprites)
	for _, s := range sprites {
		if !r.Dim {
			p.sprite(s)
			continue
		}
		at := charactersOf(g.tile(s.At, 1))
		d.hatch(at, plateGlyph, pen{ink: d.theme.Dim})
		d.center(at, middleRow(at), abbreviate(s.Look.Label, at.Dx()), pen{ink: d.theme.Dim})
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
