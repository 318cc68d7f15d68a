package art

import "image"

// A picture is a comparable value that says all about an image. The image's
// origin is the point that it is placed by, and need not be its corner.
type picture interface{ paint() *image.RGBA }

// cacheBytes is how much a cache keeps besides what the last frame showed.
const cacheBytes = 48 << 20

// A cache paints each picture once.
type cache struct {
	entries map[picture]*entry
	bytes   int
	frame   int
}

type entry struct {
	image *image.RGBA
	used  int // the last frame that asked for it
}

// bytes includes the bookkeeping, so that tiny images count for something too.
func (e *entry) bytes() int { return len(e.image.Pix) + 256 }

// painted is a picture that this frame has got from the cache already, and need not look up again.
type painted struct{ image *image.RGBA }

func (p painted) paint() *image.RGBA { return p.image }

func (c *cache) get(p picture) *image.RGBA {
	if p, ok := p.(painted); ok {
		return p.image
	}
	e := c.entries[p]
	if e == nil {
		if c.entries == nil {
			c.entries = map[picture]*entry{}
		}
		e = &entry{image: p.paint()}
		c.entries[p] = e
		c.bytes += e.bytes()
	}
	e.used = c.frame
	return e.image
}

func (c *cache) endFrame() {
	spare := c.bytes
	if spare > cacheBytes {
		for _, e := range c.entries {
			if e.used == c.frame {
				spare -= e.bytes()
			}
		}
	}
	if spare > cacheBytes {
		for p, e := range c.entries {
			if e.used != c.frame {
				c.bytes -= e.bytes()
				delete(c.entries, p)
			}
		}
	}
	c.frame++
}
