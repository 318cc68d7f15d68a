package match

// A Refusal is an [ErrIllegal] that tells the player why.
type Refusal struct {
	Why string // such as "Not enough gold"
}

func (r *Refusal) Error() string { return ErrIllegal.Error() + ": " + r.Why }

// Unwrap returns [ErrIllegal].
func (r *Refusal) Unwrap() error { return ErrIllegal }
