package match

// Mark makes a note on the cell At, such as a flag. See [Info].Mark.
const Mark Gesture = 9

func init() { gestures[Mark] = cellGesture(Mark, "mark") }
