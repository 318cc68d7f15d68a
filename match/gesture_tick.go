package match

// Tick is the move that time makes in a real-time game; see [Info].Tick. It is not counted
// among the player's moves. If the rules reject it, it passes and changes nothing.
const Tick Gesture = 8

func init() {
	gestures[Tick] = gestureRow{
		name: "tick", example: "tick",
		text:       func(Move) string { return "tick" },
		read:       func(*moveReader) Move { return Move{Gesture: Tick} },
		fits:       func(*Game, Move, Board) bool { return true }, // unless ticks are stopped; see [Game.fits]
		candidates: func(_ *Game, _ State, yield func(Move) bool) bool { return yield(Move{Gesture: Tick}) },
	}
}
