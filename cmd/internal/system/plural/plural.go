// Package plural puts a number before its noun.
package plural

import "fmt"

// Count returns a number with a regular noun, as in "1 move" or "2 moves".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}
