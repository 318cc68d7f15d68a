package art

import (
	"image"
	"image/color"

	"golang.org/x/image/draw"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/internal/look"
)

// gapOf returns the space on each side of a block in its cell.
func gapOf(cell int) int { return round(0.058 * float64(cell)) }

// blockIn returns the area and the corner radius of a block in a cell.
func blockIn(cell image.Rectangle) (image.Rectangle, int) {
	return cell.Inset(gapOf(cell.Dx())), round(0.06 * float64(cell.Dx()))
}

// cellAround returns a cell with the origin in its middle.
func cellAround(cell int) image.Rectangle { return rectAround(image.Point{}, cell, cell) }

// A tile is a look at the size of a cell, placed by its middle.
type tile struct {
	match.Look
	cell int
}

func (t tile) paint() *image.RGBA {
	if t.Aura == "" {
		img := t.body()
		t.label(img)
		return img
	}
	img := image.NewRGBA(cellAround(round(auraReach*float64(t.cell)) + 2))
	behind, before := lightsOf(t.Look)
	inner := tile{t.Look, t.cell * 82 / 100} // which leaves the aura room
	if t.Shape == match.Block || t.Picture != nil {
		inner.cell = t.cell * 70 / 100
	}
	shine(img, t.cell, behind)
	overlay(img, inner.body(), image.Point{}, white)
	if before != nil && t.Label == "" && t.Picture == nil {
		shine(img, t.cell, before)
	}
	inner.label(img)
	return img
}

// body returns the tile without its label and aura.
func (t tile) body() *image.RGBA {
	if t.Picture != nil {
		return raised(paintPixels(t.Picture, t.cell*92/100), t.cell/64+1)
	}
	if t.Color.A < 0xFF {
		alpha := fade(white, float64(t.Color.A)/0xFF)
		t.Color = opaque(t.Color)
		return tinted(t.body(), alpha)
	}
	if isThing(t.Look) {
		return paintThing(t.Look, t.cell)
	}
	if t.Shape == match.Block {
		img := image.NewRGBA(cellAround(t.cell).Inset(-1))
		r, radius := blockIn(cellAround(t.cell))
		box{radius: radius, fill: t.Color}.on(img, r)
		return img
	}
	if depth, rounding := formOf(t.Shape); rounding > 0 {
		return paintSmooth(depth, rounding, t.Color, t.cell)
	}
	return paintGem(t.Shape, t.Color, t.cell)
}

func (t tile) label(img *image.RGBA) {
	switch {
	case t.Label == "":
	case t.Picture == nil && (t.Shape == match.Block || t.Shape == match.Disc):
		block, _ := blockIn(cellAround(t.cell))
		label := text{t.Label, t.cell / 2}.within(block.Dx() * 82 / 100)
		if t.Shape == match.Disc {
			label = label.within(t.cell * 62 / 100)
			overlay(img, label.paint(), image.Pt(-label.width()/2, t.cell/48+1), fade(contrastingShade(t.Ink, t.Color), 0.5))
		}
		overlay(img, blockLabel{label, t.Ink, t.Color}.paint(), image.Point{}, white)
	default:
		label := text{t.Label, t.cell * 38 / 100}.within(t.cell * 62 / 100)
		overlay(img, edged(label, t.Ink, t.Color), image.Pt(0, round(cutOf(t.Shape).heart.y*gemRadius*float64(t.cell))), white)
	}
}

// A blockLabel is text on a plain body, placed by its middle. It has an outline if its ink is too like the body.
type blockLabel struct {
	text
	ink, body color.RGBA
}

func (l blockLabel) paint() *image.RGBA {
	if edge := look.LabelEdge(l.ink, l.body); edge.A > 0 {
		return outlined{l.text, l.ink, edge}.reaching(max(float64(l.size)/20, 1))
	}
	img := tinted(l.text.paint(), l.ink)
	l.addEmoji(img, image.Point{})
	img.Rect = img.Rect.Sub(image.Pt(l.width()/2, 0))
	return img
}

// contrastingShade returns a shade of body that ink stands out against.
func contrastingShade(ink, body color.RGBA) color.RGBA {
	if isLight(ink) {
		return mix(rampOf(body)[0], black, 0.3)
	}
	return rampOf(body)[4]
}

// edged returns a label that reads on an uneven body, placed by its middle.
func edged(label text, ink, body color.RGBA) *image.RGBA {
	return outlined{label, ink, contrastingShade(ink, body)}.paint()
}

// paintPixels returns a pixel sprite enlarged to fit a square, placed by its middle.
func paintPixels(sprite *image.NRGBA, side int) *image.RGBA {
	size := sprite.Rect.Size()
	long := max(size.X, size.Y, 1)
	zoomed := func(zoom int) *image.RGBA {
		img := image.NewRGBA(rectAround(image.Point{}, size.X*zoom, size.Y*zoom))
		draw.NearestNeighbor.Scale(img, img.Rect, sprite, sprite.Rect, draw.Src, nil)
		return img
	}
	if zoom := side / long; zoom > 0 && zoom*long >= side*85/100 {
		return zoomed(zoom)
	}
	// Whole pixels would leave it too small. Shrunk from a large copy, it stays nearly as crisp.
	large := zoomed(min(3*(side/long+1), ceilDiv(6*side, long)))
	img := image.NewRGBA(rectAround(image.Point{}, max(size.X*side/long, 1), max(size.Y*side/long, 1)))
	draw.CatmullRom.Scale(img, img.Rect, large, large.Rect, draw.Src, nil)
	return img
}

// raised returns a picture with a dark edge and a shadow, which set it off from any ground.
func raised(flat *image.RGBA, edge int) *image.RGBA {
	img := image.NewRGBA(flat.Rect.Inset(-2 * edge))
	dark := tinted(flat, fade(black, 0.22))
	for _, step := range []image.Point{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}, {1, 2}} {
		overlay(img, dark, step.Mul(edge), white)
	}
	overlay(img, flat, image.Point{}, white)
	return img
}

// whitened is a picture in pure white.
type whitened struct{ picture }

func (w whitened) paint() *image.RGBA {
	img := w.picture.paint()
	for i := range img.Pix {
		img.Pix[i] = img.Pix[i|3] // its alpha
	}
	return img
}

// A silhouette is a tile in pure white.
type silhouette struct {
	shape   match.Shape
	picture *image.NRGBA
	cell    int
}

func (s silhouette) paint() *image.RGBA {
	if s.shape == match.Block || s.picture != nil || things[s.shape] != nil {
		return whitened{tile{match.Look{Shape: s.shape, Picture: s.picture, Color: white}, s.cell}}.paint()
	}
	img := image.NewRGBA(cellAround(s.cell).Inset(-s.cell / 5))
	depthAt, _ := formOf(s.shape)
	radius := gemRadius * float64(s.cell)
	shade(img, img.Rect, func(x, y float64) color.RGBA {
		depth := depthAt(point{x / radius, y / radius})
		halo := smooth(1 + depth/0.45)
		return fade(white, max(depth*radius+1, 0.55*halo*halo))
	})
	return img
}

// A spark is a white fleck of light, placed by its middle.
type spark struct{ reach int }

func (s spark) paint() *image.RGBA {
	img := image.NewRGBA(cellAround(2*s.reach + 2))
	shade(img, img.Rect, func(x, y float64) color.RGBA {
		d := point{x, y}.length() / float64(s.reach)
		return fade(white, smooth((0.34-d)/0.14))
	})
	sparkle(img, point{}, float64(s.reach), white)
	return img
}
