package tune

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// ParseTargets returns the share of games to win at each of so many levels. The text is one
// share for all, a straight line such as 0.9:0.35, or a list with commas.
func ParseTargets(text string, levels int) ([]float64, error) {
	separator := ":"
	if strings.Contains(text, ",") {
		separator = ","
	}
	var shares []float64
	for word := range strings.SplitSeq(text, separator) {
		number, inPercent := strings.CutSuffix(strings.TrimSpace(word), "%")
		share, err := strconv.ParseFloat(number, 64)
		if inPercent {
			share /= 100
		}
		if err != nil || !(share > 0 && share <= 1) {
			return nil, fmt.Errorf("takes shares above 0 and up to 1, such as 0.6, 60%%, 0.9:0.35 or 0.9,0.7,0.8, not %q", word)
		}
		shares = append(shares, share)
	}
	switch {
	case separator == "," && len(shares) != levels:
		return nil, fmt.Errorf("lists %d shares, and needs one for each level to tune: %d", len(shares), levels)
	case separator == ",":
		return shares, nil
	case len(shares) > 2:
		return nil, fmt.Errorf("takes a curve from the first level to the last, such as 0.9:0.35, not %q", text)
	}
	first, last, targets := shares[0], shares[len(shares)-1], make([]float64, levels)
	for i := range targets {
		targets[i] = math.Round(1e9*(first+(last-first)*float64(i)/float64(max(levels-1, 1)))) / 1e9
	}
	return targets, nil
}

// ParseRange reads one whole number, or two as in 5-12 or 5:12.
func ParseRange(text string) (r Range, ok bool) {
	low, high, two := strings.Cut(text, ":")
	if dash := strings.LastIndex(text, "-"); !two && dash > 0 {
		low, high = text[:dash], text[dash+1:]
	} else if !two {
		high = low
	}
	from, lowErr := strconv.ParseInt(strings.TrimSpace(low), 10, 32)
	to, highErr := strconv.ParseInt(strings.TrimSpace(high), 10, 32)
	return Range{int(from), int(to)}, lowErr == nil && highErr == nil && from <= to
}
