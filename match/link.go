package match

import "github.com/puzzles/puzzles/match/internal/link"

// The bots and the script host call these through package engine, so that they need not be exported.
func init() {
	link.Attempt, link.AttemptRandom, link.Settle = (*Game).attempt, (*Game).attemptRandom, (*Game).settle
	link.Noting, link.Promising, link.SamplesRelocations = (*Game).noting, (*Game).promising, (*Game).samplesRelocations
	link.MustWait, link.Timeless, link.Visible = (*Game).mustWait, State.timeless, (*Game).visible
	link.Watcher, link.ShowVar = (*Turn).watcher, (*Turn).showVar
	link.Probing, link.IgnoresFaults = (*Turn).probing, (*Turn).ignoresFaults
	link.CheckLayers, link.CheckAlphabet, link.CheckButtonKeys = checkLayers, checkAlphabet, checkButtonKeys
	link.ReservedOptions = reservedOptions
}
