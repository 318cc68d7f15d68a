package art

import "image"

func middle(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }

func rectAt(corner image.Point, w, h int) image.Rectangle {
	return image.Rectangle{corner, corner.Add(image.Pt(w, h))}
}

func rectAround(mid image.Point, w, h int) image.Rectangle {
	return rectAt(mid.Sub(image.Pt(w/2, h/2)), w, h)
}

func inset(r image.Rectangle, x, y int) image.Rectangle {
	return image.Rectangle{r.Min.Add(image.Pt(x, y)), r.Max.Sub(image.Pt(x, y))}
}

// movedInside moves r the least way that brings it inside room.
func movedInside(r, room image.Rectangle) image.Rectangle {
	r = r.Add(image.Pt(min(room.Max.X-r.Max.X, 0), min(room.Max.Y-r.Max.Y, 0)))
	return r.Add(image.Pt(max(room.Min.X-r.Min.X, 0), max(room.Min.Y-r.Min.Y, 0)))
}

func ceilDiv(a, b int) int { return (a + b - 1) / b }

// evenPart splits n things evenly into parts, and returns the range of the i-th.
func evenPart(n, parts, i int) (from, to int) { return ceilDiv(n*i, parts), ceilDiv(n*(i+1), parts) }

// stack returns the height of some rows with spacing between them.
func (u unit) stack(rows int, height float64) int {
	return max(rows*(u.px(height)+u.px(spacing))-u.px(spacing), 0)
}

// tiling divides r into n places in some rows, with spacing between them.
func (u unit) tiling(r image.Rectangle, n, rows int) []image.Rectangle {
	gap := u.px(spacing)
	span := r.Size().Add(image.Pt(gap, gap))
	places := make([]image.Rectangle, 0, n)
	for row := range rows {
		top, bottom := evenPart(span.Y, rows, row)
		from, to := evenPart(n, rows, row)
		for i := range to - from {
			left, right := evenPart(span.X, to-from, i)
			places = append(places, image.Rect(left, top, right-gap, bottom-gap).Add(r.Min))
		}
	}
	return places
}
