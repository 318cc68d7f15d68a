package tune

import (
	"math"
	"slices"
)

// estimate returns the value at which the win rate most likely is share. Some pool must lie on each side of that.
//
// Two neighbouring pools may have few games, so it fits S-curves to all that are near, and
// takes the median of where they pass share, weighed by how well each explains the games.
func estimate(pools []pool, share float64) int {
	const placesPerGap, slopes = 8, 12
	pools = near(pools, share)
	span := pools[len(pools)-1].centre - pools[0].centre // below 0 if lower is easier
	type curve struct{ place, weight float64 }
	var curves []curve
	best := math.Inf(-1)
	for i, easy := range pools[1:] {
		step := (easy.centre - pools[i].centre) / placesPerGap
		for j := range placesPerGap {
			place := pools[i].centre + (float64(j)+0.5)*step
			for k := range slopes {
				weight := math.Log(math.Abs(step)) + logLikelihood(pools, share, place, math.Ldexp(1/span, k-1))
				curves, best = append(curves, curve{place, weight}), max(best, weight)
			}
		}
	}
	sums, sum := make([]float64, len(curves)), 0.0
	for i, c := range curves {
		sum += math.Exp(c.weight - best)
		sums[i] = sum
	}
	median, _ := slices.BinarySearch(sums, sum/2)
	return int(math.Round(curves[median].place))
}

// near returns the pools around share, out to where the games clearly miss it. Further out, a curve may have any shape.
func near(pools []pool, share float64) []pool {
	easy := slices.IndexFunc(pools, func(p pool) bool { return p.rate() >= share })
	last := func(i, step int) int {
		for seen := pools[i].tally; i+step >= 0 && i+step < len(pools) && seen.distance(share) <= sure+1; seen = seen.plus(pools[i].tally) {
			i += step
		}
		return i
	}
	return pools[last(easy-1, -1) : last(easy, 1)+1]
}

// logLikelihood says how well the games fit the logistic curve of a slope that passes share at place.
func logLikelihood(pools []pool, share, place, slope float64) (sum float64) {
	logOdds := math.Log(share / (1 - share))
	for _, p := range pools {
		x := logOdds + slope*(p.centre-place)
		sum += float64(p.wins)*x - float64(p.games)*(max(x, 0)+math.Log1p(math.Exp(-math.Abs(x))))
	}
	return sum
}
