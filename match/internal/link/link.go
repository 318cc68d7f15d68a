// Package link hands unexported functions of package match to package engine, which gives them their types.
// It cannot name those itself, since match imports it.
package link

// Package match sets these as it starts.
var (
	Attempt, AttemptRandom, Settle, Noting                       any
	Promising, SamplesCarries, MustWait, Timeless, Visible       any
	Watcher, Probing, IgnoresFaults, ShowVar                     any
	CheckLayers, CheckAlphabet, CheckButtonKeys, ReservedOptions any
)
