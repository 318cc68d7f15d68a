package match

// Tap picks the cell At.
const Tap Gesture = 2

func init() { gestures[Tap] = cellGesture(Tap, "tap") }
