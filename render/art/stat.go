package art

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"strings"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/internal/widget"
)

func (f *frame) statValue(s render.Stat) text { return text{s.Value, f.px(25)} }

// statRows fills r with some rows of stats, of equal widths unless a label is long.
func (f *frame) statRows(stats []render.Stat, r image.Rectangle, rows int) {
	places := f.tiling(r, len(stats), rows)
	for row := range rows {
		from, to := evenPart(len(stats), rows, row)
		widths, total := make([]int, to-from), 0
		for i := range widths {
			widths[i] = places[from+i].Dx()
			total += widths[i]
		}
		f.widenForLabels(stats[from:to], widths, total)
		left := r.Min.X
		for i, width := range widths {
			f.stat(stats[from+i], rectAt(image.Pt(left, places[from+i].Min.Y), width, places[from+i].Dy()))
			left += width + f.px(spacing)
		}
	}
}

// widenForLabels widens the stats whose labels would be cut. It takes first what
// the widths leave of some total, and then what the other stats can spare.
func (f *frame) widenForLabels(stats []render.Stat, widths []int, total int) {
	needs := func(i int) int {
		if stats[i].Goal != nil {
			return 0
		}
		return text{strings.ToUpper(stats[i].Label), f.px(10)}.width() + f.px(12)
	}
	for _, width := range widths {
		total -= width
	}
	for i := range stats {
		lacks := needs(i) - widths[i]
		for j := 0; j < len(stats) && total < lacks; j++ {
			spare := min(max(widths[j]-max(needs(j), f.px(leastStat)), 0), lacks-total)
			widths[j], total = widths[j]-spare, total+spare
		}
		more := max(min(lacks, total), 0)
		widths[i], total = widths[i]+more, total-more
	}
}

func (f *frame) stat(s render.Stat, r image.Rectangle) {
	if widget.IsAbsent(s) {
		return
	}
	plate, ink := panel{box: box{radius: f.px(6), fill: f.theme.Button}}, f.theme.OnButton
	if f.glossy() {
		plate.box, ink = box{radius: f.px(10), fill: f.theme.Card}, f.theme.Text
		plate.edge, plate.edgeWidth = fade(white, 0.22), f.px(1)
		if f.hasScenery() { // whose sun or moon may stand behind it
			plate.fill = fade(f.theme.Page, 0.9)
		} else if f.scenic {
			plate.fill = fade(f.theme.Page, 0.72)
		}
	}
	f.panel(r, plate)
	if s.Gain != "" {
		f.gains = append(f.gains, gain{s.Gain, s.GainAge, image.Pt(middle(r).X, r.Max.Y)})
	}
	if s.Goal != nil {
		f.goal(*s.Goal, s.Value, r, ink)
		return
	}
	label, value := text{strings.ToUpper(s.Label), min(f.px(12), r.Dy()/4)}, f.statValue(s)
	if side := r.Dy() - f.px(8); len(s.Tiles) == 1 && label.width()*3/4+side+f.px(12) <= r.Dx() {
		f.loneTile(label, s.Tiles[0], r.Inset(f.px(4)), ink)
		return
	}
	x, room := middle(r).X, r.Dx()-f.px(12)
	value.size = min(value.size, r.Dy()/2)
	lines, y := []text{label.fitted(room, f.px(9))}, r.Min.Y+r.Dy()*66/100
	if lines[0].string != label.string {
		lines = text{label.string, f.px(9)}.inTwoLines(r.Dx()-f.px(6), f.px(9), f.px(8))
	}
	if len(lines) > 1 {
		y, value.size = r.Min.Y+r.Dy()*74/100, value.size*8/10
	}
	for i, line := range lines {
		f.writeAround(line, lineMiddle(rectAt(r.Min, r.Dx(), r.Dy()*(40+8*len(lines))/100), i, len(lines), line.size), ink)
	}
	if s.Bar != nil {
		f.bar(*s.Bar, s.Value, rectAround(image.Pt(x, y), room, r.Dy()*40/100))
		return
	}
	if len(s.Tiles) == 0 {
		f.writeAround(value.fitted(room, f.px(10)), image.Pt(x, y), ink)
	}
	for i, look := range s.Tiles {
		pitch := min(r.Dy()*64/100, room/len(s.Tiles))
		if len(s.Tiles) == 1 {
			pitch = room
		}
		f.miniature(look, rectAround(image.Pt(x+(2*i+1-len(s.Tiles))*pitch/2, y), pitch, r.Dy()*62/100))
	}
}

// bar draws a meter, with its value in letters that can be read on the full part and on the empty.
func (f *frame) bar(b match.Bar, value string, r image.Rectangle) {
	trough := mix(f.theme.Button, black, 0.72)
	f.panel(r, panel{box: box{radius: f.px(5), fill: trough}})
	inner, whole := r.Inset(f.px(2)), f.clip
	f.clip = rectAt(inner.Min, int(math.Ceil(clamp(b.Share)*float64(inner.Dx()))), inner.Dy()).Intersect(whole)
	paint := cmp.Or(b.Color, f.theme.Accent)
	f.panel(inner, panel{box: box{radius: f.px(3), fill: mix(paint, white, 0.12), bottom: paint}})
	f.clip = whole
	f.put(outlined{text{value, r.Dy() * 68 / 100}.fitted(inner.Dx(), f.px(9)), white, trough}, middle(r))
}

// loneTile gives a lone tile all the height of r, in a well beside its label.
func (f *frame) loneTile(label text, look match.Look, r image.Rectangle, ink color.RGBA) {
	well := image.Rect(r.Max.X-r.Dy(), r.Min.Y, r.Max.X, r.Max.Y)
	f.panel(well, panel{box: box{radius: f.px(5), fill: f.theme.Well}})
	f.miniature(look, well)
	r.Max.X = well.Min.X - f.px(3)
	f.writeAround(label.fitted(r.Dx(), f.px(8)), middle(r), ink)
}

// A gain is a badge of points just won. It hangs from its stat, where it hides neither label nor value.
type gain struct {
	points string
	age    float64
	from   image.Point
}

func (f *frame) gain(g gain) {
	defer func() { f.alpha = 1 }()
	f.alpha = min(3*(1-g.age), 1)
	points := text{g.points, f.px(15)}
	r := rectAround(g.from.Add(image.Pt(0, f.px(5+8*g.age))), points.width()+f.px(16), f.px(20))
	f.panel(r, panel{box: box{radius: f.px(10), fill: f.theme.Accent}})
	f.writeAround(points, middle(r), f.theme.Card)
}

// miniature draws a tile in the middle of r. A plain block grows wide, to keep its label large.
func (f *frame) miniature(look match.Look, r image.Rectangle) {
	if look.Shape != match.Block || look.Picture != nil || look.Aura != "" {
		f.put(tile{look, max(min(r.Dx(), r.Dy()), 1)}, middle(r))
		return
	}
	r = r.Inset(f.px(2))
	label := text{look.Label, r.Dy() * 7 / 10}.within(r.Dx() * 5 / 6)
	r = rectAround(middle(r), min(max(label.width()+r.Dy()/2, r.Dy()), r.Dx()), r.Dy())
	f.panel(r, panel{box: box{radius: f.px(4), fill: look.Color}})
	f.put(blockLabel{label, look.Ink, look.Color}, middle(r))
}
