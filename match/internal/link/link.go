// Package link hands unexported functions of package match to package engine, which gives them their types.
// It cannot name those itself, since match imports it.
package link

// Package match sets these as it starts.
var (
	Attempt            any
	AttemptRandom      any
	Settle             any
	Noting             any
	Promising          any
	SamplesRelocations any
	MustWait           any
	Timeless           any
	Visible            any
	Watcher            any
	Probing            any
	IgnoresFaults      any
	ShowVar            any
	CheckLayers        any
	CheckAlphabet      any
	CheckButtonKeys    any
	ReservedOptions    any
)
