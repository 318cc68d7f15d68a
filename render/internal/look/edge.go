package look

import "image/color"

// LabelEdge returns the colour of the outline that a label needs on a plain body: a shade
// of the body that the ink stands out against. It is zero for a label that reads without one.
func LabelEdge(ink, body color.RGBA) color.RGBA {
	const enough, withEdge = 3, 5
	if ink.A < 0xFF || body.A < 0xFF || ink == body || Contrast(ink, body) >= enough {
		return color.RGBA{}
	}
	if Contrast(ink, black) < Contrast(ink, white) {
		return readable(body, white, withEdge, ink)
	}
	return readable(body, black, withEdge, ink)
}
