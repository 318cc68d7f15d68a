package input

// A Hold comes from a device that can tell when a key is let go. A renderer sends one with Down
// just before the [Key] or [Action] of a new press, and one without at the release. What it sends
// between them is taken for the system's repeats, which a real-time game replaces with its own.
type Hold struct {
	Of   Input // a Key or an Action
	Down bool
}

func (Hold) input() {}
