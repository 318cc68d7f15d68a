package gui

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/puzzles/puzzles/render/art"
	"github.com/puzzles/puzzles/render/internal/widget"
)

// A canvas is an [art.Canvas] that repaints only where a frame differs from the
// one before. Without a graphics card, pixels are what a frame costs.
type canvas struct {
	lens widget.Lens

	stamps, shown []art.Stamp
	screen        *ebiten.Image // what holds the stamps shown
	textures      map[*image.RGBA]*texture
	frame         int
}

type texture struct {
	*ebiten.Image
	used int // the last frame that held it
}

// spareBytes is how much is kept in textures that the last frame had no use for.
const spareBytes = 16 << 20

// Draw implements [art.Canvas].
func (c *canvas) Draw(s art.Stamp) { c.stamps = append(c.stamps, s) }

// Lens implements [widget.LensCanvas].
func (c *canvas) Lens() *widget.Lens { return &c.lens }

// forget makes the next flush repaint everything.
func (c *canvas) forget() { c.screen = nil }

// flush brings the screen up to date with the stamps drawn since the last flush.
func (c *canvas) flush(screen *ebiten.Image) {
	dirty := screen.Bounds()
	if screen == c.screen {
		dirty = art.Damage(c.shown, c.stamps)
	}
	c.frame++
	for _, s := range c.stamps {
		t := c.texture(s.Image)
		if !s.Bounds().Overlaps(dirty) {
			continue
		}
		var op ebiten.DrawImageOptions
		var place ebiten.GeoM
		for i, element := range s.Matrix() {
			place.SetElement(i/3, i%3, element)
		}
		op.GeoM.Translate(float64(s.Image.Rect.Min.X), float64(s.Image.Rect.Min.Y))
		op.GeoM.Concat(place)
		op.ColorScale.ScaleWithColor(s.Tint)
		op.DisableMipmaps = true
		if !s.Aligned() {
			op.Filter = ebiten.FilterLinear
		}
		screen.SubImage(s.Clip.Intersect(dirty)).(*ebiten.Image).DrawImage(t, &op)
	}
	c.screen, c.shown, c.stamps = screen, c.stamps, c.shown[:0]
	c.trim()
}

func (c *canvas) texture(img *image.RGBA) *ebiten.Image {
	t := c.textures[img]
	if t == nil {
		if c.textures == nil {
			c.textures = map[*image.RGBA]*texture{}
		}
		t = &texture{Image: ebiten.NewImage(img.Rect.Dx(), img.Rect.Dy())}
		t.WritePixels(img.Pix)
		c.textures[img] = t
	}
	t.used = c.frame
	return t.Image
}

func (c *canvas) trim() {
	spare := 0
	for img, t := range c.textures {
		if t.used == c.frame {
			continue
		}
		if spare += len(img.Pix); spare > spareBytes {
			t.Deallocate()
			delete(c.textures, img)
		}
	}
}
