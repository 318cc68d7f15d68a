//go:build !android

package gui

import (
	"math"
	"testing"
	"time"
)

func TestAQueuedEventKeepsItsOwnTime(t *testing.T) {
	var clock deviceClock
	start, first := time.Unix(1000, 0), uint32(math.MaxUint32-50)
	for _, e := range []struct{ stamp, read, want int }{{0, 0, 0}, {100, 900, 100}, {1000, 1000, 1000}, {1100, 60000, 60000}} {
		got := clock.timeOf(first+uint32(e.stamp), start.Add(time.Duration(e.read)*time.Millisecond))
		if ms := int(got.Sub(start).Milliseconds()); ms != e.want {
			t.Errorf("%+v: got %d", e, ms)
		}
	}
}
