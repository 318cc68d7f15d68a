package art

import (
	"math"
	"math/rand/v2"
)

// noise wanders smoothly between 0 and 1, about once for each step of u.
func noise(seed int, u float64) float64 {
	at := func(i float64) float64 {
		return float64(rand.NewPCG(uint64(seed), uint64(i)).Uint64()>>11) / (1 << 53)
	}
	i := math.Floor(u)
	return at(i) + (at(i+1)-at(i))*smooth(u-i)
}

// speckle wanders between 0 and 1 over the plane, about once for each step.
func speckle(x, y float64) float64 {
	at := func(i, j float64) float64 {
		h := uint32(int32(i))*0x9E3779B1 ^ uint32(int32(j))*0x85EBCA77
		h = (h ^ h>>15) * 0x2C1B3C6D
		return float64((h^h>>13)&0xFFFF) / 0xFFFF
	}
	i, j := math.Floor(x), math.Floor(y)
	u, v := smooth(x-i), smooth(y-j)
	return (at(i, j)*(1-u)+at(i+1, j)*u)*(1-v) + (at(i, j+1)*(1-u)+at(i+1, j+1)*u)*v
}
