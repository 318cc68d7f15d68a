package anim

import (
	"math"
	"time"
)

// Progress returns how much of length has elapsed, from 0 to 1.
func Progress(elapsed, length time.Duration) float64 {
	if elapsed >= length {
		return 1
	}
	return max(float64(elapsed)/float64(length), 0)
}

// EaseOut starts at full speed, so that a move answers its key at once.
func EaseOut(t float64) float64 { return 1 - (1-t)*(1-t) }

func easeInOut(t float64) float64 { return t * t * (3 - 2*t) }

// overshoot passes 1 by a little before it settles there.
func overshoot(t float64) float64 {
	const pull = 1.4
	t--
	return 1 + t*t*((pull+1)*t+pull)
}

// hump rises from 0 to 1 and falls back.
func hump(t float64) float64 {
	if t <= 0 || t >= 1 {
		return 0
	}
	return math.Sin(math.Pi * t)
}
