package match

import "github.com/puzzles/puzzles/match/internal/link"

// The bots and the script host call these through package engine, so that they need not be exported.
func init() {
	link.Match = link.Calls[Game, State, Move, Rand, Turn]{
		Attempt: (*Game).attempt, AttemptRandom: (*Game).attemptRandom, Settle: (*Game).settle,
		Noting: (*Game).noting, Promising: (*Game).promising, SamplesRelocations: (*Game).samplesRelocations,
		MustWait: (*Game).mustWait, Timeless: State.timeless, Visible: (*Game).visible,
		Watcher: (*Turn).watcher, Probing: (*Turn).probing, IgnoresFaults: (*Turn).ignoresFaults, ShowVar: (*Turn).showVar,
		CheckLayers: checkLayers, CheckAlphabet: checkAlphabet, CheckButtonKeys: checkButtonKeys, ReservedOptions: reservedOptions,
	}
}
