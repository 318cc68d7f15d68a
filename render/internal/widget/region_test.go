package widget

import (
	"image"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/render/input"
	"github.com/puzzles/puzzles/render/scene"
)

// around returns the surroundings of a board of 8 by 8 cells, each of 10 units.
func around(room image.Point) Surroundings {
	cells := image.Rect(0, 0, 80, 80)
	return Surroundings{
		Cells: cells, Frame: cells.Inset(-2), Gap: image.Pt(2, 2), Room: room, Upright: room.Y > room.X,
		SizeOf: func(r scene.Region) image.Point { return image.Pt(r.Size.W, r.Size.H).Mul(int(10 * r.Scale)) },
	}
}

func TestRegionsStandWhereThereIsRoom(t *testing.T) {
	hand := slices.Repeat([]scene.Region{{Size: grid.Size{W: 5, H: 5}, Scale: 0.5}}, 3)
	keypad := slices.Repeat([]scene.Region{{Size: grid.Size{W: 1, H: 1}, Scale: 1}}, 10)
	for _, c := range []struct {
		regions    []scene.Region
		room, want image.Point
	}{
		{hand, image.Pt(300, 200), image.Pt(111, 84)},
		{hand, image.Pt(200, 300), image.Pt(84, 111)},
		{hand, image.Pt(110, 111), image.Pt(84, 111)},
		{keypad, image.Pt(300, 200), image.Pt(108, 84)},
		{keypad, image.Pt(120, 96), image.Pt(108, 84)},
		{keypad, image.Pt(96, 120), image.Pt(84, 108)},
	} {
		if _, whole := around(c.room).Place(c.regions); whole.Size() != c.want {
			t.Errorf("%d regions take %v of %v, want %v", len(c.regions), whole.Size(), c.room, c.want)
		}
	}
}

func TestRegionsNeverOverlap(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var regions []scene.Region
		for _, side := range rapid.SliceOfDistinct(rapid.SampledFrom([]grid.Dir{grid.Left, grid.Up}), rapid.ID).Draw(t, "pinned") {
			regions = append(regions, scene.Region{Size: grid.Size{W: 8, H: 8}, Scale: 1, Pinned: true, Side: side})
		}
		for _, side := range rapid.SliceOfN(rapid.IntRange(1, 6), 0, 30).Draw(t, "sides") {
			regions = append(regions, scene.Region{Size: grid.Size{W: side, H: side}, Scale: 0.5})
		}
		s := around(image.Pt(rapid.IntRange(0, 400).Draw(t, "width"), rapid.IntRange(0, 400).Draw(t, "height")))
		areas, whole := s.Place(regions)
		for i, area := range areas {
			if !area.In(whole) || area.Overlaps(s.Frame) || slices.ContainsFunc(areas[:i], area.Overlaps) {
				t.Fatalf("region %d of %v, in %v", i, areas, whole)
			}
		}
	})
}

func TestADragGoesFromARegionOntoItsBoard(t *testing.T) {
	f, start := testFrame(0), time.Unix(1000, 0)
	f.Regions = []Region{{Board: 0, Index: 2, Area: image.Rect(170, 0, 190, 20), Size: grid.Size{W: 2, H: 2}}} // nearer the other board
	var p Pointer
	p.Show(f, start.Add(-time.Minute))
	got := p.Read(Event{Kind: Press, At: image.Pt(185, 5), Time: start, Finger: true}, Event{At: image.Pt(50, 50), Time: start, Finger: true})
	press, drag := got[0].(input.Pointer), got[1].(input.Pointer)
	if press.Board != 0 || press.Region != 3 || press.InRegion.Cell() != grid.Pt(1, 0) || !press.Finger {
		t.Errorf("the press is %+v", press)
	}
	if drag.Board != 0 || drag.Region != 0 || drag.Phase != input.Drag {
		t.Errorf("the drag is %+v", drag)
	}
}
