package match

// A probe is all that the engine wants to know of a turn that it will throw away.
type probe uint8

const (
	noProbe    probe = iota
	ifLegal          // whether the move can be played, or is rejected, or fails
	ifRejected       // only whether it is rejected
)

// probing reports whether the engine only asks if the move is legal, and will throw the turn
// away. [Rules.Play] may then return as soon as it knows.
func (t *Turn) probing() bool { return t.probe != noProbe }

// ignoresFaults reports whether the turn is a probe to which a move that fails is as good
// as a legal one. [Rules.Play] may then return once it knows that it will not reject the move.
func (t *Turn) ignoresFaults() bool { return t.probe == ifRejected }
