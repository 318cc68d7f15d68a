package api

import (
	"errors"
	"fmt"
	"time"
)

// Seconds returns d as the API gives times: to the millisecond, like a record.
func Seconds(d time.Duration) float64 { return float64(d.Milliseconds()) / 1000 }

// Clock returns a playing time as tables show it: "1:05".
func Clock(seconds float64) string {
	whole := int(seconds + 0.5)
	return fmt.Sprintf("%d:%02d", whole/60, whole%60)
}

// CheckTimed says what is wrong with a game's time limit, in seconds. Zero is no limit.
func CheckTimed(seconds float64) error {
	if seconds != 0 && (seconds < 1 || seconds > (24*time.Hour).Seconds()) {
		return errors.New("a timed game lasts from 1 second to 24 hours")
	}
	return nil
}
